"""Runs of winning days.

Every seventh day of a streak earns a freeze, and a missed day spends one. Missing an excused day
costs nothing. With wins on days 1 to 7 and 9, the streak on day 9 is 8, with no freeze left.
"""

from collections.abc import Container, Iterable
from typing import NamedTuple

FREEZE_EVERY, MOST_FREEZES = 7, 2
MILESTONES = (7, 30, 100, 365)


def _needed_day(after: int, nth: int, excused: Container[int]) -> int:
    """The nth day after this one that isn't excused."""
    day = after
    while nth:
        day += 1
        nth -= day not in excused
    return day


class Streak(NamedTuple):
    """A streak as its last win left it."""

    length: int = 0
    best: int = 0
    last_win: int = -1
    freezes: int = 0
    alive_until: int = -1  # The last day on which a win still continues it.
    earlier_best: int = 0  # The longest run before this one.

    @classmethod
    def of(cls, wins: Iterable[int], excused: Container[int] = ()) -> "Streak":
        streak = cls()
        for day in sorted(wins):
            streak = streak.after_win(day, excused)
        return streak

    def current(self, today: int) -> int:
        return self.length if today <= self.alive_until else 0

    def freezes_held(self, today: int, excused: Container[int] = ()) -> int:
        if today > self.alive_until:
            return 0
        return self.freezes - sum(day not in excused for day in range(self.last_win + 1, today))

    def after_win(self, day: int, excused: Container[int] = ()) -> "Streak":
        """Only for wins in order; `of` takes them in any."""
        if day == self.last_win:
            return self
        length = self.current(day) + 1
        freezes = self.freezes_held(day, excused)
        if length % FREEZE_EVERY == 0:
            freezes = min(MOST_FREEZES, freezes + 1)
        return Streak(
            length=length,
            best=max(self.best, length),
            last_win=day,
            freezes=freezes,
            alive_until=_needed_day(day, freezes + 1, excused),
            earlier_best=self.best if length == 1 else self.earlier_best,
        )


def unbroken_run(wins: Container[int], last_day: int, excused: Container[int] = ()) -> int:
    """How many days up to this one were won in a row, with no freezes: a server's runs."""
    length, day = 0, last_day
    while day in wins or day in excused:
        length += day in wins
        day -= 1
    return length
