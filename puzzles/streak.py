"""Runs of consecutive winning days.

An excused day is one that a change of time zone cut short: missing it breaks no streak.
"""

from collections.abc import Container, Iterable
from typing import NamedTuple


def day_before(day: int, excused: Container[int] = ()) -> int:
    """The last day before this one that needed a win. A streak lives if it reaches that far."""
    day -= 1
    while day in excused:
        day -= 1
    return day


class Streak(NamedTuple):
    length: int = 0
    best: int = 0
    last_win: int = -1

    @classmethod
    def of(cls, wins: Iterable[int], excused: Container[int] = ()) -> "Streak":
        streak = cls()
        for day in sorted(wins):
            streak = streak.after_win(day, excused)
        return streak

    def current(self, today: int, excused: Container[int] = ()) -> int:
        return self.length if self.last_win >= day_before(today, excused) else 0

    def after_win(self, day: int, excused: Container[int] = ()) -> "Streak":
        """Only for wins in order; `of` takes them in any."""
        if day == self.last_win:
            return self
        length = self.current(day, excused) + 1
        return Streak(length, max(self.best, length), day)
