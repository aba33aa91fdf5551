"""Tiles and a target for each level, graded by how readily a solution is found.

A target's ease is the sum of its solutions' ease. So it falls when they are few, when they are
long, and when they need large products or division.
"""

from collections.abc import Iterator
from itertools import combinations
from math import inf, prod
from typing import NamedTuple

from puzzles.games.sumfold.solver import Solver, ease
from puzzles.games.sumfold.tiles import SIGNS, Fold, Piece, SumFoldPuzzle
from puzzles.seed import Seed

LARGE, SMALL = (25, 50, 75, 100), (*range(1, 11), *range(1, 11))
TARGETS = range(101, 1000)
TARGETS_TRIED = 25  # On one set of tiles.
LEAST_PAR = 4


class Level(NamedTuple):
    least_ease: float
    most_ease: float
    large_tiles: tuple[int, ...]
    has_no_plain_answer: bool = False


LEVELS = {
    "Easy": Level(0.25, inf, (1, 2)),
    "Medium": Level(0.02, 0.07, (1, 2, 3)),
    "Hard": Level(0.004, 0.012, (1, 2, 3), has_no_plain_answer=True),
    "Expert": Level(0.0002, 0.001, (1, 2, 3), has_no_plain_answer=True),
}


def deal(seed: Seed) -> SumFoldPuzzle:
    dice, level = seed.dice(), LEVELS[seed.level]
    while True:
        large = dice.pick(level.large_tiles)
        tiles = sorted(dice.shuffled(LARGE)[:large] + dice.shuffled(SMALL)[large:6], reverse=True)
        solver = Solver([Piece(value) for value in tiles])
        plain = _without_brackets(tiles) if level.has_no_plain_answer else set()
        for _ in range(TARGETS_TRIED):
            target = dice.pick(TARGETS)
            if target in plain or not _has_ease_of(level, solver, target):
                continue
            if level.has_no_plain_answer and _falls_to_greed(tiles, target):
                continue
            solution = [fold.typed for fold in solver.solve(target) or ()]
            par = len(solution) + 1
            return SumFoldPuzzle(
                tiles=tiles, target=target, par=par, solution=solution, level=seed.level
            )


def _has_ease_of(level: Level, solver: Solver, target: int) -> bool:
    total = 0.0
    for solution in solver.solutions(target):
        total += ease(solution)
        if len(solution) + 1 < LEAST_PAR or total > level.most_ease:
            return False
    return total >= level.least_ease


def _without_brackets(tiles: list[int]) -> set[int]:
    """All that adding and subtracting products of tiles can make, such as 100×4 + 9×5 − 1."""
    if not tiles:
        return {0}
    first, others = tiles[0], tiles[1:]
    made = _without_brackets(others)
    for size in range(len(tiles)):
        for factors in combinations(others, size):
            term = first * prod(factors)
            for rest in _without_brackets(_without(others, factors)):
                made.update((rest + term, rest - term))
    return made


def _without(tiles: list[int], taken: tuple[int, ...]) -> list[int]:
    left = list(tiles)
    for tile in taken:
        left.remove(tile)
    return left


def _falls_to_greed(tiles: list[int], target: int) -> bool:
    """Whether always folding to nearest the target can reach it, from any tile or from none."""
    return any(_greed_wins(tiles, target, start) for start in (None, *tiles))


def _greed_wins(tiles: list[int], target: int, carried: int | None) -> bool:
    """With a tile `carried`, each fold must use the last one's result. Every tie is tried."""
    folds = [fold for fold in _folds(tiles) if carried in (None, fold.left, fold.right)]
    nearest = min((abs(fold.value - target) for fold in folds), default=inf)
    for fold in folds:
        if abs(fold.value - target) == nearest:
            after = [*_without(tiles, (fold.left, fold.right)), fold.value]
            if not nearest or _greed_wins(after, target, carried and fold.value):
                return True
    return False


def _folds(tiles: list[int]) -> Iterator[Fold]:
    for high, low in combinations(sorted(tiles, reverse=True), 2):
        yield from (fold for sign in SIGNS if not (fold := Fold(high, sign, low)).fault)
