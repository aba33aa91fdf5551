"""The streak rule, a day at a time, sharing no code with the bot."""

from typing import NamedTuple


class Recount(NamedTuple):
    length: int
    best: int
    freezes: int


def recount(wins, excused, today):
    length = best = freezes = 0
    for day in range(today + 1):
        if day in wins:
            length += 1
            best = max(best, length)
            if length % 7 == 0 and freezes < 2:
                freezes += 1
        elif day in excused or day == today:
            continue
        elif freezes:
            freezes -= 1
        else:
            length = 0
    return Recount(length, best, freezes)
