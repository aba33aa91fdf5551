"""Opt-in reminders: one DM, at a clock time, on a day when the player hasn't won yet."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import NamedTuple

from bot.records.players import Reminder
from bot.services.calendars import Calendars
from bot.services.caller import Caller
from bot.services.delivery import ChannelClosed, Outlet, send_unless_found
from bot.store import attempts, players, reminders
from bot.store.database import Database


class DmsClosed(ChannelClosed):
    """The player accepts no DMs from the bot."""


class DueReminder(NamedTuple):
    reminder: Reminder
    day: int
    due_at: int
    day_ends_at: int


class Reminders:
    def __init__(self, db: Database, calendars: Calendars) -> None:
        self._db, self._calendars = db, calendars

    async def switch(self, caller: Caller, on: bool) -> None:
        player = caller.player
        statements = [
            players.change(player, "reminder", int(on)),
            players.change(player, "reminder_set_at", caller.at),
            players.change(player, "dms_closed", 0),
        ]
        if caller.server is not None:
            statements.append(reminders.adopt_home(player, caller.server))
        await self._db.commit(*statements)

    async def set_hour(self, caller: Caller, hour: int) -> None:
        player = caller.player
        await self._db.commit(
            players.change(player, "remind_hour", hour),
            players.change(player, "reminder_set_at", caller.at),
        )

    async def due(self, now: float) -> list[DueReminder]:
        """Those whose time has come today, and came after the player chose it."""

        @cache
        def times(zone: str | None, floor: int | None, hour: int) -> tuple[int, int, int]:
            calendar = self._calendars.of_zone(zone, floor)
            today = calendar.day(now)
            return today, calendar.moment(today, hour), calendar.end(today)

        due = []
        for reminder in await reminders.wanted(self._db):
            today, moment, ends_at = times(reminder.zone, reminder.floor_day, reminder.hour)
            # Tomorrow's was sent if the player has since gone to a server that is a day behind.
            if reminder.set_at <= moment <= now and reminder.reminded_on not in (today, today + 1):
                due.append(DueReminder(reminder, today, moment, ends_at))
        return due

    async def deliver(
        self,
        due: DueReminder,
        now: float,
        open_dm: Callable[[], Awaitable[int]],
        outlet_to: Callable[[int], Outlet],
        look_first: bool = False,
    ) -> None:
        """Send it unless the player has won. A failure that may pass leaves it for the next pass.

        `look_first` is for one that may have gone out unrecorded, as before a restored backup.
        """
        reminder, player = due.reminder, due.reminder.player
        if await self._has_won(player, due.day):
            return await reminders.settle(self._db, player, due.day)
        if reminder.claimed_at is None and not await reminders.claim(self._db, reminder, int(now)):
            return None
        try:
            outlet = outlet_to(await self._channel(reminder, open_dm))
            if look_first or reminder.claimed_at is not None:
                await send_unless_found(outlet, due.due_at, since=due.due_at)
            else:
                await outlet.send(due.due_at)
        except DmsClosed:
            return await reminders.close(self._db, player)
        except ChannelClosed:
            await reminders.keep_channel(self._db, player, None)
            if reminder.claimed_at is None:  # It gets one more try, in a channel opened afresh.
                return None
        return await reminders.settle(self._db, player, due.day)

    async def _has_won(self, player: int, day: int) -> bool:
        endings = await attempts.of_day(self._db, player, day)
        return any(each and each.counted and each.outcome.won for each in endings.values())

    async def _channel(self, reminder: Reminder, open_dm: Callable[[], Awaitable[int]]) -> int:
        if reminder.dm_channel is not None:
            return reminder.dm_channel
        channel = await open_dm()
        await reminders.keep_channel(self._db, reminder.player, channel)
        return channel
