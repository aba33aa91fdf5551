"""The daily post goes out once per channel per day, whatever crashes or reconnects come between."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.records.cards import DELETED, LIVE, OUT_OF_REACH, POST, POSTING, CardKey
from bot.records.servers import POSTED, REFUSED, SENDING, LedgerEntry, ServerSettings, Shards
from bot.services.calendar import EARLIEST
from bot.services.calendars import Calendars
from bot.services.cards import EDIT_GAP
from bot.services.delivery import ChannelClosed, NotSent, Outlet, Sent, resume, send_unless_found
from bot.services.shared_boards import SharedBoards
from bot.store import cards, ledger, servers
from bot.store.database import Database
from bot.store.ledger import Slot

log = logging.getLogger(__name__)

# Given a post's message, the id of the thread under it, if one could be opened.
OpenThread = Callable[[int], Awaitable[int | None]]


class OwedPost(NamedTuple):
    server: int
    channel: int
    due_at: int
    has_posted_before: bool


class DuePost(NamedTuple):
    server: int
    day: int
    channel: int
    settings: ServerSettings
    day_began: int
    due_at: int

    @property
    def slot(self) -> Slot:
        return Slot(self.server, self.day, self.channel)

    @property
    def card_key(self) -> CardKey:
        return CardKey(POST, self.server, self.day, self.channel)


class Announcements:
    def __init__(self, db: Database, calendars: Calendars, shared_boards: SharedBoards) -> None:
        self._db, self._calendars, self._shared_boards = db, calendars, shared_boards

    async def owed(self, shards: Shards, now: float) -> list[OwedPost]:
        """The posts that should be out by now and aren't."""
        owed = []
        for schedule in await ledger.schedules(self._db, shards, EARLIEST.day(now)):
            calendar = self._calendars.of_zone(schedule.zone, schedule.floor_day)
            today, settled = calendar.day(now), schedule.settled_day
            if settled is None or settled < today:
                due_at = calendar.moment(today, schedule.hour)
                owed.append(
                    OwedPost(schedule.server, schedule.channel, due_at, settled is not None)
                )
        return [post for post in owed if post.due_at <= now]

    async def todays(self, server: int, now: float) -> DuePost | None:
        """Where and when today's post goes, unless posting is off."""
        settings = await servers.settings(self._db, server)
        if settings.channel is None:
            return None
        calendar = self._calendars.of_zone(settings.zone, settings.floor_day)
        day = calendar.day(now)
        # The zone may have changed since the post went out, so any zone's midnight may be its own.
        began, due_at = EARLIEST.moment(day), calendar.moment(day, settings.hour)
        return DuePost(server, day, settings.channel, settings, began, due_at)

    async def entry(self, post: DuePost) -> LedgerEntry | None:
        return await ledger.entry(self._db, post.slot)

    async def was_deleted(self, post: DuePost) -> bool:
        card = await cards.get(self._db, post.card_key)
        return card is not None and card.state == DELETED

    async def thread_of(self, server: int, day: int) -> int | None:
        """The thread for that day's share grids, if the server still wants one."""
        settings = await servers.settings(self._db, server)
        if not settings.thread or settings.channel is None:
            return None
        entry = await ledger.entry(self._db, Slot(server, day, settings.channel))
        return entry.thread if entry else None

    async def reopen(self, post: DuePost) -> None:
        """Owe the post again if it was refused or deleted, and resume edits that were refused."""
        entry, card = await self.entry(post), await cards.get(self._db, post.card_key)
        if not entry or entry.status == SENDING:
            return
        if entry.status == REFUSED or (card and card.state == DELETED):
            await self._db.commit(ledger.release(post.slot))
        elif card and card.state == OUT_OF_REACH:
            await self._db.commit(cards.change(card.key, state=LIVE))

    async def deliver(
        self, post: DuePost, now: float, outlet: Outlet, open_thread: OpenThread, look_first: bool
    ) -> None:
        """Claim the post or resume it, then settle it.

        `look_first` is for a post that the ledger may not know of, as after a restored backup.
        """
        entry = await self.entry(post)
        if entry and entry.status != SENDING:
            return None
        if not entry and not await self._claim(post, int(now)):
            return None
        try:
            if entry:
                sent = await resume(outlet, entry.claimed_at, now)
            elif look_first:
                sent = await send_unless_found(outlet, int(now), post.day_began)
            else:
                sent = await outlet.send(int(now))
        except ChannelClosed as refusal:
            return await self._give_up(post, str(refusal))
        except NotSent:
            if not entry:
                await self._db.commit(ledger.release(post.slot))
            raise
        if sent is None:
            return await self._give_up(post, "it may have gone out already")
        return await self._settle(post, sent, now, open_thread)

    async def add_extras(self, post: DuePost, now: float, open_thread: OpenThread) -> None:
        """Give a post that is already out the thread or shared board that is now wanted."""
        entry, card = await self.entry(post), await cards.get(self._db, post.card_key)
        if entry and entry.status == POSTED and card and card.message and card.state == LIVE:
            thread = await self._extras(post, card.message, now, open_thread, entry.thread)
            await self._db.commit(ledger.settle(post.slot, POSTED, thread))

    async def _claim(self, post: DuePost, now: int) -> bool:
        # The card comes before the message, so that a finish in between is not missed.
        return await self._db.commit(
            ledger.claim(post.slot, now),
            cards.add(post.card_key, post.server, POSTING, now),
            cards.change(post.card_key, state=POSTING, version=1, shown=0, digest=""),
        )

    async def _give_up(self, post: DuePost, reason: str) -> None:
        log.warning("No announcement in server %s until tomorrow: %s", post.server, reason)
        await self._db.commit(ledger.settle(post.slot, REFUSED))

    async def _extras(
        self, post: DuePost, message: int, now: float, open_thread: OpenThread, thread: int | None
    ) -> int | None:
        if post.settings.coop:
            await self._shared_boards.start_daily(post.server, post.settings, post.day, int(now))
        if post.settings.thread and thread is None:
            return await open_thread(message)
        return thread

    async def _settle(self, post: DuePost, sent: Sent, now: float, open_thread: OpenThread) -> None:
        thread = await self._extras(post, sent.message, now, open_thread, None)
        key, due_at = post.card_key, int(now) + EDIT_GAP
        statements = [
            ledger.settle(post.slot, POSTED, thread),
            cards.change(key, message=sent.message, state=LIVE, due_at=due_at),
        ]
        if sent.digest:
            statements += [
                cards.change(key, created_at=int(now)),
                cards.record_shown(key, 1, sent.digest),
            ]
        await self._db.commit(*statements)
