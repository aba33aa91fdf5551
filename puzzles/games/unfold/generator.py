"""Lists every puzzle of a level, and deals them out so that none repeats before the rest."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from puzzles.games.unfold.paper import UnfoldPuzzle, fold_pairs, holes_of, in_order, punchable
from puzzles.seed import Seed

DEEP = 3  # A punch that makes this many holes has gone through both folds.


class Level(NamedTuple):
    diagonal: bool  # Whether a crease is diagonal.
    punches: int
    deep_punches: int  # At least.
    days_a_week: int = 2


LEVELS = {
    "Easy": Level(diagonal=False, punches=2, deep_punches=1),
    "Medium": Level(diagonal=False, punches=3, deep_punches=2),
    "Hard": Level(diagonal=True, punches=2, deep_punches=2),
    "Expert": Level(diagonal=True, punches=3, deep_punches=3, days_a_week=1),
}


def _punch_sets(level: Level, folds: Sequence[str]) -> list[tuple[str, ...]]:
    holes = punchable(folds)
    deep = {punch for punch in holes if len(holes[punch]) >= DEEP}
    return [
        punches
        for punches in combinations(holes, level.punches)
        if len(deep.intersection(punches)) >= level.deep_punches
    ]


@cache
def stock(level: Level) -> list[tuple[str, str]]:
    """The folds of each puzzle: a pair is listed once for each of its sets of punches.

    The punches are worked out when a puzzle is dealt, so that a stock takes little memory.
    """
    return [folds for folds in fold_pairs(level.diagonal) for _ in _punch_sets(level, folds)]


def sheet_for(seed: Seed) -> UnfoldPuzzle:
    level = LEVELS[seed.level]
    puzzles = stock(level)
    (place,) = seed.level_cycle(range(len(puzzles)), level.days_a_week)
    folds = puzzles[place]
    punches = _punch_sets(level, folds)[place - puzzles.index(folds)]
    holes = in_order(hole for punch in punches for hole in holes_of(punch, folds))
    return UnfoldPuzzle(
        folds=list(folds),
        punches=list(punches),
        holes=holes,
        solution=[" ".join(holes)],
        level=seed.level,
    )
