"""Days as people type them."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache

from puzzles.seed import DAY_ZERO, date_of, day_of
from puzzles.typed import Rejected, quoted, tidy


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
