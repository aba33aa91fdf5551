"""Opt-in reminders: one DM, at a clock time, on a day when the player hasn't won yet."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import NamedTuple

from bot.records.players import Reminder
from bot.services.calendars import Calendars
from bot.services.caller import Caller
from bot.services.delivery import ChannelClosed, Outlet, resume
from bot.store import attempts, players, reminders
from bot.store.database import Database


class DmsClosed(ChannelClosed):
    """The player accepts no DMs from the bot."""


class DueReminder(NamedTuple):
    reminder: Reminder
    day: int
    day_ends_at: int


class Reminders:
    def __init__(self, db: Database, calendars: Calendars) -> None:
        self._db, self._calendars = db, calendars

    async def switch(self, caller: Caller, on: bool) -> None:
        player = caller.player
        await self._db.commit(
            players.change(player, "reminder", int(on)),
            players.change(player, "reminder_set_at", caller.at),
            players.change(player, "dms_closed", 0),
            # Someone who hasn't played yet means the time zone of the server that they are in.
            *([players.change(player, "home", caller.server)] if caller.server else []),
        )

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
                due.append(DueReminder(reminder, today, ends_at))
        return due

    async def deliver(
        self,
        due: DueReminder,
        now: float,
        open_dm: Callable[[], Awaitable[int]],
        outlet_to: Callable[[int], Outlet],
    ) -> None:
        """Any other failure leaves the reminder for the next pass."""
        reminder, player = due.reminder, due.reminder.player
        endings = await attempts.of_day(self._db, player, due.day)
        if not any(each and each.counted and each.outcome.won for each in endings.values()):
            try:
                channel = reminder.dm_channel or await open_dm()
                if channel != reminder.dm_channel:
                    await reminders.keep_channel(self._db, player, channel)
                if reminder.claimed_at is not None:
                    await resume(outlet_to(channel), reminder.claimed_at, now)
                elif await reminders.claim(self._db, reminder, int(now)):
                    await outlet_to(channel).send(int(now))
                else:
                    return None
            except DmsClosed:
                return await reminders.close(self._db, player)
            except ChannelClosed:  # Tomorrow's will open the channel afresh.
                await reminders.keep_channel(self._db, player, None)
        return await reminders.settle(self._db, player, due.day)
