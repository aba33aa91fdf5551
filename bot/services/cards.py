"""Cards: public messages that follow stored state. This keeps account of the edits owed to them."""

from math import ceil

from bot.records.cards import DELETED, LIVE, OUT_OF_REACH, Card, CardKey
from bot.records.servers import Shards
from bot.services.delivery import NotSent, Outlet, Sent, resume
from bot.store import cards
from bot.store.database import Database

EDIT_GAP = 15  # Seconds between two edits of one message.
REPLY_GAP = 3  # After a reply has drawn a card, long enough for others in flight to land.
TOKEN_SECONDS = 14 * 60  # An interaction's token lasts fifteen minutes.


class Cards:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, key: CardKey) -> Card | None:
        return await cards.get(self._db, key)

    async def owed(self, shards: Shards, now: float, limit: int) -> list[Card]:
        return await cards.owed(self._db, shards, int(now), limit)

    async def claim(self, card: Card, now: float) -> Card | None:
        """The card as it is now, unless another editor has it. A failed edit is retried later."""
        if not await self._db.commit(cards.claim(card, ceil(now) + EDIT_GAP)):
            return None
        return await self.get(card.key)

    async def postpone(self, card: Card, until: float) -> None:
        await self._db.commit(cards.claim(card, ceil(until)))

    async def unchanged(self, card: Card) -> None:
        """Nothing that the card shows has changed, so the next change needn't wait."""
        await self._db.commit(
            cards.record_shown(card.key, card.version, card.digest),
            cards.change(card.key, due_at=0),
        )

    async def edited(self, card: Card, sent: Sent, now: float) -> None:
        await self._db.commit(
            cards.record_shown(card.key, card.version, sent.digest),
            cards.change(card.key, message=sent.message, due_at=ceil(now) + EDIT_GAP),
        )

    async def replied(self, card: Card, sent: Sent, token: str | None, now: float) -> None:
        """An interaction's reply has drawn the card, and its token can edit it for a while."""
        await self._db.commit(
            cards.record_shown(card.key, card.version, sent.digest),
            cards.change(
                card.key,
                message=sent.message,
                token=token,
                token_until=int(now) + TOKEN_SECONDS,
                due_at=ceil(now) + REPLY_GAP,
            ),
        )

    async def send(self, card: Card, outlet: Outlet, now: float) -> Sent | None:
        """Post a card that has no message yet, once."""
        if card.claimed_at is not None:
            return await resume(outlet, card.claimed_at, now)
        await self._db.commit(cards.change(card.key, claimed_at=int(now)))
        try:
            return await outlet.send(int(now))
        except NotSent:
            await self._db.commit(cards.change(card.key, claimed_at=None))
            raise

    async def found(self, card: Card, message: int) -> None:
        """Its message was posted before a crash, and may be outdated."""
        await self._db.commit(cards.change(card.key, message=message, state=LIVE))

    async def give_up(self, card: Card, deleted: bool) -> None:
        state = DELETED if deleted else OUT_OF_REACH
        await self._db.commit(cards.change(card.key, state=state, token=None))
