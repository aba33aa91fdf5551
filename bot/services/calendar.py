"""Which day it is for the whole bot, and days as people type them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo

import orjson

from bot.store import meta
from bot.store.database import Database
from puzzles.seed import DAY_ZERO, date_of, day_of
from puzzles.streak import day_before
from puzzles.typed import Rejected, quoted, tidy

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


def read_day(typed: str, today: int) -> int:
    """A puzzle number, an ISO date, `today` or `yesterday`, from day 0 on."""
    text = tidy(typed)
    if text in ("today", "yesterday"):
        day = today - (text == "yesterday")
    elif number := re.fullmatch(r"#? ?(-?[0-9]{1,6}|[0-9]{1,3},[0-9]{3})", text):
        day = int(number[1].replace(",", ""))
    elif parts := re.fullmatch(r"([0-9]{4})[-/.–‐ ]?([0-9]{1,2})[-/.–‐ ]?([0-9]{1,2})", text):
        try:
            day = day_of(date(*map(int, parts.groups())))
        except ValueError:
            raise Rejected(
                f"There is no such date as {quoted(text)}. Give year, month, day."
            ) from None
    else:
        forms = f"a number ({today}), a date with the year first ({date_of(today)}) or “yesterday”"
        raise Rejected(f"{quoted(typed.strip())} isn't a day. Give {forms}.")
    if day < 0:
        raise Rejected(f"The first puzzle is #0, from {DAY_ZERO}.")
    return day


@lru_cache(maxsize=512)
def _day_name(day: int) -> str:
    return f"#{day} · {date_of(day):%a} {date_of(day)}"


def suggest_days(typed: str, today: int) -> list[tuple[int, str]]:
    """The day that was typed, then those of the last year whose names hold what was typed."""
    names = {day: _day_name(day) for day in range(today, max(-1, today - 366), -1)}
    names |= {today: f"{names[today]} · today", today - 1: f"{_day_name(today - 1)} · yesterday"}
    found = {day: name for day, name in names.items() if typed.strip().lower() in name.lower()}
    with suppress(Rejected):
        if (exact := read_day(typed, today)) <= today:
            found = {exact: _day_name(exact)} | found
    return list(found.items())[:25]
