"""Days as people type them."""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from puzzles.seed import DAY_ZERO, date_of, day_of
from puzzles.typed import Rejected, quoted, tidy

MOST_SUGGESTIONS = 25  # Discord's limit.
_DAYS_AGO = {"today": 0, "yesterday": 1, "tomorrow": -1}
# 730, #730, "puzzle 1,000", or a suggestion's whole label, which Discord sometimes sends.
_NUMBER = re.compile(
    r"(?:day|puzzle|no\.?)? ?#? ?(?P<digits>-?[0-9]{1,6}|[0-9]{1,3}[,. ][0-9]{3})(?: ·.*)?"
)
_LONGEST_GAP = 8 * 366  # Days between one 29 February and the next, at most.


class _Parts(NamedTuple):
    """One reading of a typed date. A part that wasn't typed is None."""

    year: int | None
    month: int | None
    day: int | None

    def fits(self, when: date) -> bool:
        return (
            self.year in (None, when.year)
            and self.month in (None, when.month)
            and self.day in (None, when.day)
        )


def _parse(text: str, day_first: bool, year_first: bool) -> _Parts:
    """dateutil fills in what is missing, so a part was typed only if two defaults agree on it."""
    from dateutil.parser import parse  # Only here, since importing it slows start-up.

    one, other = (
        parse(text, default=default, dayfirst=day_first, yearfirst=year_first, ignoretz=True)
        for default in map(datetime.fromisoformat, ("2000-01-01", "2004-03-20"))
    )
    return _Parts(
        year=one.year if one.year == other.year else None,
        month=one.month if one.month == other.month else None,
        day=one.day if one.day == other.day else None,
    )


def _readings(text: str) -> set[_Parts]:
    """Every date that the text can mean. With the year first, the month is always second."""
    text = re.sub(r"(?<=[0-9])[.–‐](?=[0-9])", "/", text)
    day_first = [False] if re.match("[^0-9]*[0-9]{4}", text) else [False, True]
    year_first = [False] if re.search("[a-z]", text) else [False, True]
    readings = set()
    for orders in set(product(day_first, year_first)) - {(True, True)}:
        with suppress(ValueError, ArithmeticError):
            readings.add(_parse(text, *orders))
    return readings


def _day_meant(parts: _Parts, today: int) -> int | None:
    """With no year, the latest such day so far. None if the parts name no single day."""
    if not parts.month or not parts.day:
        return None
    if parts.year:
        return day_of(date(parts.year, parts.month, parts.day))
    return next(day for day in range(today, today - _LONGEST_GAP, -1) if parts.fits(date_of(day)))


def _read_weekday(text: str, today: int) -> int | None:
    """The latest day of that name. "Last Friday" is never today."""
    name = text.removeprefix("last ")
    latest = today if name == text else today - 1
    for day in range(latest, latest - 7, -1):
        if len(name) >= 3 and f"{date_of(day):%A}".lower().startswith(name):
            return day
    return None


def _read_date(text: str, today: int) -> int:
    readings = _readings(text)
    days = sorted({day for parts in readings if (day := _day_meant(parts, today)) is not None})
    days = [day for day in days if day >= 0] or days[:1]
    if len(days) == 1:
        return days[0]
    if days:
        choices = " or ".join(f"{date_of(day)} ({date_of(day):%d %B})" for day in days)
        raise Rejected(f"{quoted(text)} could be {choices}. Which? Give it with the year first.")
    if month := next((parts for parts in readings if parts.month), None):
        first = _day_meant(month._replace(day=1), today) or 0
        raise Rejected(f"{quoted(text)} is a whole month. Give a day, such as {date_of(first)}.")
    if re.fullmatch(r"[0-9]{1,4}(\W[0-9]{1,4}){2}|[0-9]{8}", text):
        raise Rejected(f"There is no such date as {quoted(text)}. Give year, month, day.")
    forms = f"a number ({today}), a date ({date_of(today)}), a weekday or “yesterday”"
    raise Rejected(f"{quoted(text)} isn't a day. Give {forms}.")


def _read(text: str, today: int) -> int:
    if text in _DAYS_AGO:
        return today - _DAYS_AGO[text]
    if number := _NUMBER.fullmatch(text):
        return int(re.sub("[,. ]", "", number["digits"]))
    if ago := re.fullmatch("([0-9]{1,5}) days? ago", text):
        return today - int(ago[1])
    weekday = _read_weekday(text, today)
    return _read_date(text, today) if weekday is None else weekday


def _plain(typed: str) -> str:
    return " ".join(tidy(typed).split())


def read_day(typed: str, today: int) -> int:
    """A puzzle's number, from any text that can mean only one day. It may be a day to come."""
    day = _read(_plain(typed), today)
    if day < 0:
        raise Rejected(f"The first puzzle is #0, from {DAY_ZERO}.")
    return day


@lru_cache(maxsize=512)
def _dated(day: int) -> str:
    return f"#{day} · {date_of(day):%a} {date_of(day)}"


def _label(day: int, today: int) -> str:
    return _dated(day) + {today: " · today", today - 1: " · yesterday"}.get(day, "")


def _days_meant(text: str, today: int) -> list[int]:
    """The day that the text names, or else each day that it could be, or a whole month's."""
    with suppress(Rejected):
        return [read_day(text, today)]
    days: list[int] = []
    for parts in _readings(text):
        first = _day_meant(parts._replace(day=parts.day or 1), today)
        if first is not None and 0 <= first <= today:
            days += [day for day in range(first, first + 31) if parts.fits(date_of(day))]
    return sorted(days, reverse=True)


def suggest_days(typed: str, today: int) -> list[tuple[int, str]]:
    """The days that the text can mean, then those of the last year whose labels hold it."""
    text = _plain(typed)
    recent = [day for day in range(today, today - 366, -1) if text in _label(day, today).lower()]
    days = dict.fromkeys([*_days_meant(text, today), *recent] if text else recent)
    return [(day, _label(day, today)) for day in days if 0 <= day <= today][:MOST_SUGGESTIONS]
