"""Making the edits that are owed to cards, the public messages that follow stored state."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

import discord

from bot.discord_io.adapter import as_edit
from bot.discord_io.clock import Clock
from bot.discord_io.custom_ids import Control
from bot.discord_io.edit_pace import EditPace
from bot.discord_io.errors import UNREACHABLE, MessageGone, refusals_explained, retried_next_pass
from bot.discord_io.outlet import ChannelOutlet
from bot.discord_io.permissions import may_send, visible_channel
from bot.discord_io.rate_limit import RateLimit
from bot.discord_io.screen import Delivered, Screen
from bot.discord_io.sender import PacedSender
from bot.records.cards import LIVE, MATCH, OUT_OF_REACH, Card, CardKey
from bot.records.servers import Shards
from bot.services.calendar import HOUR
from bot.services.cards import Cards
from bot.services.delivery import ChannelClosed, NotSent, Sent
from puzzles.typed import Rejected

log = logging.getLogger(__name__)

# Discord allows a channel only a few edits of messages over an hour old, in 6 to 20 seconds.
OLD_AFTER, OLD_EDITS, OLD_SECONDS = HOUR - 60, 3, 20
CHECK_AGAIN = 60  # Seconds until a channel that the bot can't see is looked at again.


class _Original:
    """What a token calls the message that its interaction drew.

    It is not a string, because discord.py would escape the @ in one.
    """

    def __str__(self) -> str:
        return "@original"


ORIGINAL = cast(int, _Original())


class CardKind(NamedTuple):
    """How one kind of card is drawn, and a control by which its message can be found."""

    draw: Callable[[Card], Awaitable[Screen]]
    marker: Callable[[CardKey], Control]


class CardEditor:
    def __init__(
        self, bot: discord.Client, cards: Cards, sender: PacedSender, clock: Clock
    ) -> None:
        self._bot, self._cards, self._sender, self._clock = bot, cards, sender, clock
        self.kinds: dict[str, CardKind] = {}
        self._in_hand: set[CardKey] = set()
        self._pace = EditPace(sender.share)
        self._old_edits = RateLimit(OLD_EDITS, OLD_SECONDS)

    async def catch_up(self, shards: Shards) -> None:
        """Take on the cards that have waited longest. Passes overlap, to keep the sender busy."""
        room = 2 * self._sender.width - len(self._in_hand)
        if self._must_hold_back or room <= 0:
            return
        owed = await self._cards.owed(shards, self._clock.now(), room + len(self._in_hand))
        taken = [
            card for card in owed if card.key not in self._in_hand and card.key.kind in self.kinds
        ][:room]
        self._in_hand.update(card.key for card in taken)
        await asyncio.gather(*map(self._take_on, taken))

    @property
    def _must_hold_back(self) -> bool:
        sender = self._sender
        return bool(sender.urgent_waiting) or sender.is_paused or sender.closing

    async def _take_on(self, card: Card) -> None:
        try:
            await self._pace.wait_turn()
            if self._must_hold_back:
                return
            with retried_next_pass(f"A card in channel {card.key.channel}"):
                if claimed := await self._cards.claim(card, self._clock.now()):
                    await self._refresh(claimed)
        finally:
            self._in_hand.discard(card.key)

    async def refresh_now(self, card: Card) -> bool:
        """Out of turn, and even if nothing has changed, which shows whether it is still there."""
        if card.key in self._in_hand:
            return True
        self._in_hand.add(card.key)
        try:
            return await self._refresh(card, even_if_unchanged=True)
        except (NotSent, *UNREACHABLE):
            raise Rejected(
                "Discord isn't letting me update your card. Try again shortly."
            ) from None
        finally:
            self._in_hand.discard(card.key)

    async def _refresh(self, card: Card, even_if_unchanged: bool = False) -> bool:
        """Bring a card's message up to date, posting it if need be. False if that can't be done."""
        try:
            if not self._has_token(card) and not self.can_edit_any_time(card):
                return await self._out_of_sight(card)
            if card.message is None:
                return await self._post(card)
            await self._edit(card, card.message, even_if_unchanged)
        except ChannelClosed as refusal:
            log.info("Leaving a card in channel %s alone: %s", card.key.channel, refusal)
            await self._cards.give_up(card, deleted=isinstance(refusal, MessageGone))
            return False
        return True

    def can_edit_any_time(self, card: Card) -> bool:
        """Otherwise only an interaction's token can, as under a user install."""
        return card.state == LIVE and bool(
            visible_channel(self._bot, card.server, card.key.channel)
        )

    def can_edit_now(self, card: Card) -> bool:
        return (card.state == LIVE and self._has_token(card)) or self.can_edit_any_time(card)

    def as_reply(self, interaction: discord.Interaction, card: Card, screen: Screen) -> Screen:
        """Make an interaction's reply the card's message. Read the card before what it shows."""

        async def on_sent(delivered: Delivered) -> None:
            if not delivered.private:
                token = interaction.token if delivered.is_original else None
                sent = Sent(delivered.message, screen.digest())
                await self._cards.replied(card, sent, token, self._clock.now())

        screen.public, screen.on_sent = True, on_sent
        return screen

    async def remove(self, card: Card) -> None:
        """Delete a card's message, if that can be done, because a new one takes its place."""
        with suppress(NotSent, *UNREACHABLE):
            if self._has_token(card):
                await self._webhook(card).delete_message(ORIGINAL)
            elif card.message and self.can_edit_any_time(card):
                await self._sender.call(self._message(card, card.message).delete)

    async def notice_deletion(self, key: CardKey) -> None:
        """Ask whether a card's message is still there: by reading it, or else by editing it."""
        card = await self._cards.get(key)
        if card is None or card.message is None or card.state not in (LIVE, OUT_OF_REACH):
            return
        channel = visible_channel(self._bot, card.server, key.channel)
        if channel is None:
            return
        try:
            if channel.permissions_for(channel.guild.me).read_message_history:
                await self._sender.call(self._message(card, card.message).fetch)
            else:
                await self.refresh_now(card)
        except discord.NotFound:
            await self._cards.give_up(card, deleted=True)
        except (Rejected, NotSent, *UNREACHABLE):
            log.info("Couldn't look for a card in channel %s", key.channel)

    def _has_token(self, card: Card) -> bool:
        return card.token is not None and self._clock.now() < card.token_until

    def _webhook(self, card: Card) -> discord.Webhook:
        return discord.Webhook.partial(
            self._bot.application_id or 0, card.token or "", client=self._bot
        )

    def _message(self, card: Card, message: int) -> discord.PartialMessage:
        return self._bot.get_partial_messageable(card.key.channel).get_partial_message(message)

    async def _out_of_sight(self, card: Card) -> bool:
        """A tap brings a match's card back. Any other waits for its channel to be seen again."""
        if card.key.kind == MATCH or not self._bot.get_guild(card.server):
            await self._cards.give_up(card, deleted=False)
        else:
            await self._cards.postpone(card, self._clock.now() + CHECK_AGAIN)
        return False

    async def _draw(self, card: Card, by_token: bool) -> Screen:
        screen = await self.kinds[card.key.kind].draw(card)
        channel = visible_channel(self._bot, card.server, card.key.channel)
        may_attach = channel and channel.permissions_for(channel.guild.me).attach_files
        if screen.without_picture and not by_token and not may_attach:
            return screen.without_picture()
        return screen

    async def _post(self, card: Card) -> bool:
        channel = visible_channel(self._bot, card.server, card.key.channel)
        if channel is None or not may_send(channel):
            raise ChannelClosed("I may not send messages there")
        outlet = ChannelOutlet(
            self._bot,
            self._sender,
            channel.id,
            self.kinds[card.key.kind].marker(card.key),
            partial(self._draw, card, by_token=False),
            channel.permissions_for(channel.guild.me).read_message_history,
            silent=True,
        )
        sent = await self._cards.send(card, outlet, self._clock.now())
        if sent is None:
            raise ChannelClosed("it may have been posted already")
        if sent.digest:
            await self._cards.edited(card, sent, self._clock.now())
        else:
            await self._cards.found(card, sent.message)
        return True

    async def _edit(self, card: Card, message: int, even_if_unchanged: bool) -> None:
        by_token = self._has_token(card)
        screen = await self._draw(card, by_token)
        if screen.digest() == card.digest and not even_if_unchanged:
            return await self._cards.unchanged(card)
        now = self._clock.now()
        is_old = now - discord.utils.snowflake_time(message).timestamp() > OLD_AFTER
        if is_old and (wait := self._old_edits.wait(card.key.channel, now)):
            return await self._cards.postpone(card, now + wait)

        async def edit() -> None:
            # discord.py leaves the client's default for mentions out of some edits.
            changes = as_edit(screen)
            changes["allowed_mentions"] = discord.AllowedMentions.none()
            if by_token:
                await self._webhook(card).edit_message(ORIGINAL, **changes)
            else:
                await self._message(card, message).edit(**changes)

        with refusals_explained():
            # A token's requests are outside the limit that the sender keeps to.
            await (edit() if by_token else self._sender.call(edit))
        return await self._cards.edited(card, Sent(message, screen.digest()), self._clock.now())
