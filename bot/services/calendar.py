"""Which day it is for the whole bot."""

from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

import orjson

from bot.store import meta
from bot.store.database import Database
from puzzles.seed import date_of, day_of
from puzzles.streak import day_before

HOUR = 3600


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo
    floor: int = 0  # A change of zone never turns the day back past this.
    excused: frozenset[int] = frozenset()  # Days that a change of zone cut short.

    @classmethod
    async def kept_in(cls, db: Database, zone: ZoneInfo, now: float) -> "Calendar":
        """The database's calendar, moved to this zone if the host has changed it."""
        while True:
            stored = await meta.get(db, "calendar")
            name, floor, excused = orjson.loads(stored) if stored else (zone.key, 0, [])
            calendar = cls(ZoneInfo(name), floor, frozenset(excused))._moved_to(zone, now)
            text = orjson.dumps([zone.key, calendar.floor, sorted(calendar.excused)]).decode()
            if text == stored or await meta.swap(db, "calendar", stored, text):
                return calendar

    def _moved_to(self, zone: ZoneInfo, now: float) -> "Calendar":
        if zone.key == self.zone.key:
            return self
        today = self.day(now)
        moved = Calendar(zone, today)
        cut_short = range(today, moved.day(now) + 1) if moved.end(today) < self.end(today) else ()
        return Calendar(zone, today, self.excused.union(cut_short))

    def day(self, at: float) -> int:
        return max(self.floor, day_of(datetime.fromtimestamp(at, self.zone).date()))

    def end(self, day: int) -> int:
        return int(datetime.combine(date_of(day + 1), time(), self.zone).timestamp())

    def in_grace(self, day: int, at: float) -> bool:
        """A past day's board still counts for an hour, or longer if the day was cut short."""
        return self.day(at - HOUR) <= day or {day, self.day(at)} <= self.excused

    def alive_from(self, today: int) -> int:
        """A streak lives if its last win is on or after this day."""
        return day_before(today, self.excused)


def first_days(day: int) -> dict[str, int]:
    """Where each leaderboard period that holds this day begins. Weeks begin on Monday."""
    return {"today": day, "week": day - day % 7, "month": day + 1 - date_of(day).day, "all": 0}
