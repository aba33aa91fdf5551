"""How a server's members compare."""

from typing import NamedTuple

from puzzles.game import Outcome

POINT = 100_000  # A point's worth of merit: more than any time in seconds that is told apart.


def merit(points: int, seconds: int) -> int:
    """One number that ranks results by points, and then by time. More is better."""
    return (points + 1) * POINT - 1 - min(seconds, POINT - 1)


class Place(NamedTuple):
    rank: int
    player: int
    name: str
    score: int  # The current streak, points, or one result's merit.
    detail: int  # The best streak, or wins.
    outcome: Outcome | None = None  # Where the board is of one game's day.


class Ranking(NamedTuple):
    places: list[Place]
    mine: Place | None
    size: int


class NamedResult(NamedTuple):
    name: str
    outcome: Outcome
    merit: int


class Placing(NamedTuple):
    """One result among a server's finishers."""

    rank: int
    finishers: int
    level: int  # How many others tie with it.
    near: list[NamedResult]  # A few others on either side, best first.


class PuzzleStats(NamedTuple):
    played: int
    solved: int
