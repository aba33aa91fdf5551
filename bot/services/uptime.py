"""Noticing when the bot was down, and excusing the days that it mostly missed."""

from collections import Counter
from collections.abc import Iterable

from bot.records.servers import Shards
from bot.services.calendar import DAY, HOUR, LATEST, Calendar
from bot.services.calendars import Calendars
from bot.services.streaks import Streaks
from bot.store import meta, streaks, uptime
from bot.store.database import Database

GAP = 300  # A longer wait between two heartbeats is an outage, or a jump of the clock.
MOST_OF_A_DAY = 12 * HOUR
STEADY_SECONDS = 50
SET_BACK_FROM = "clock set back from"  # In `meta`: the last heartbeat before that happened.


def lost_days(outages: Iterable[tuple[int, int]], calendar: Calendar) -> set[int]:
    """The days that outages, in order of their starts, took over twelve hours from."""
    lost: Counter[int] = Counter()
    counted_to = 0  # The outages of two processes may overlap.
    for began, ended in outages:
        start = max(began, counted_to)
        while start < ended:
            day = calendar.day(start)
            counted_to = min(ended, calendar.end(day))
            lost[day] += counted_to - start
            start = counted_to
    return {day for day, seconds in lost.items() if seconds > MOST_OF_A_DAY}


class Uptime:
    def __init__(self, db: Database, calendars: Calendars, streaks: Streaks) -> None:
        self._db, self._calendars, self._streaks = db, calendars, streaks
        self._last_beat = self._steady_since = 0.0

    @property
    def clock_is_steady(self) -> bool:
        """Work that can't be undone waits for this, so that a passing wrong time harms nothing."""
        return self._last_beat - self._steady_since >= STEADY_SECONDS

    async def beat(self, shards: Shards, now: float) -> None:
        """Note that these shards are connected."""
        if not 0 <= now - self._last_beat <= GAP:
            self._steady_since = now
        self._last_beat = now
        await self.note_gap(shards, now)
        await uptime.beat(self._db, shards, int(now))

    async def note_gap(self, shards: Shards, now: float) -> None:
        """Record any outage up to now, or take note that the clock has gone back."""
        last_seen, at = await uptime.last_seen(self._db, shards), int(now)
        if last_seen is None or abs(at - last_seen) <= GAP:
            return
        if at > last_seen:
            await self._went_forward(last_seen, at)
        else:
            await self._went_back(last_seen, at)

    async def _went_forward(self, last_seen: int, at: int) -> None:
        """A clock that was behind is no outage as far as it only returns to where it had been."""
        had_been = int(await meta.get(self._db, SET_BACK_FROM) or 0)
        began = max(last_seen, had_been) if at >= had_been - GAP else last_seen
        if at - began > GAP:
            await self._record(began, at)

    async def _went_back(self, last_seen: int, at: int) -> None:
        """Either time may be the wrong one, so heartbeats follow the new, and the old is kept."""
        # An outage that hasn't ended yet was made by a clock that was ahead.
        false = [began for began, _ in await uptime.outages(self._db, at) if began <= at]
        for began in false:
            await self._cut_short(began, at)
        if not false:
            earlier = await meta.get(self._db, SET_BACK_FROM)
            await meta.swap(self._db, SET_BACK_FROM, earlier, str(last_seen))

    async def _record(self, began: int, ended: int) -> None:
        lost = await self._lost_with(began, ended)
        new = lost - await streaks.excused_for_all(self._db)
        excuses = streaks.excuse(new, streaks.OUTAGE) if new else []
        await self._db.commit(uptime.record_outage(began, ended), *excuses)
        await self._streaks.refresh()

    async def _cut_short(self, began: int, ended: int) -> None:
        """End an outage earlier than was recorded, and take back the days excused in error."""
        lost, first_day = await self._lost_with(began, ended), LATEST.day(began)
        given = await streaks.excused_for_all(self._db, streaks.OUTAGE)
        mistaken = {day for day in given - lost if day >= first_day}
        withdrawal = streaks.withdraw_outage(mistaken) if mistaken else []
        await self._db.commit(uptime.record_outage(began, ended), *withdrawal)
        await self._streaks.refresh()

    async def _lost_with(self, began: int, ended: int) -> set[int]:
        """The days lost, in any zone in use, to this outage and those just before it."""
        outages = dict(await uptime.outages(self._db, began - 3 * DAY)) | {began: ended}
        calendars = await self._calendars.in_use()
        return {day for each in calendars for day in lost_days(sorted(outages.items()), each)}
