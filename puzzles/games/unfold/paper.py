"""The sheet and its folds.

A square is 4 units wide. Its diagonals cut it into four quarters, each named by a point inside it,
so that any crease leaves every quarter wholly on one side.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from puzzles.game import Puzzle

SIDE = 20
CELLS = [f"{column}{row}" for row in "12345" for column in "abcde"]

Point = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class UnfoldPuzzle(Puzzle):
    folds: list[str]
    punches: list[str]
    holes: list[str]


class Fold(NamedTuple):
    """The crease is the line `a·x + b·y = c`, and the flap is the side where that sum is less."""

    a: int
    b: int
    c: int

    @property
    def is_diagonal(self) -> bool:
        return bool(self.a and self.b)

    def depth(self, point: Point) -> int:
        """Positive on the flap, zero on the crease."""
        return self.c - self.a * point[0] - self.b * point[1]

    def mirror(self, point: Point) -> Point:
        stride = self.depth(point) * (1 if self.is_diagonal else 2)
        return point[0] + self.a * stride, point[1] + self.b * stride


FOLDS = {
    **{f"left over {'abcde'[n - 1]}|{'abcde'[n]}": Fold(1, 0, 4 * n) for n in range(1, 5)},
    **{f"right over {'abcde'[n - 1]}|{'abcde'[n]}": Fold(-1, 0, -4 * n) for n in range(1, 5)},
    **{f"top over {n}|{n + 1}": Fold(0, 1, 4 * n) for n in range(1, 5)},
    **{f"bottom over {n}|{n + 1}": Fold(0, -1, -4 * n) for n in range(1, 5)},
    "top left over a5-e1": Fold(1, 1, SIDE),
    "bottom right over a5-e1": Fold(-1, -1, -SIDE),
    "bottom left over a1-e5": Fold(1, -1, 0),
    "top right over a1-e5": Fold(-1, 1, 0),
}


def centre(cell: str) -> Point:
    row, column = divmod(CELLS.index(cell), 5)
    return 4 * column + 2, 4 * row + 2


def quarters(cell: str) -> list[Point]:
    x, y = centre(cell)
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def in_order(cells: Iterable[str]) -> list[str]:
    return sorted(set(cells), key=CELLS.index)


@cache
def paper_after(*folds: str) -> frozenset[Point]:
    """The quarters that still have paper on them; none if a flap is empty or would overhang."""
    if not folds:
        return frozenset(point for cell in CELLS for point in quarters(cell))
    paper, fold = paper_after(*folds[:-1]), FOLDS[folds[-1]]
    flap = {point for point in paper if fold.depth(point) > 0}
    rest = paper - flap
    return rest if flap and all(fold.mirror(point) in rest for point in flap) else frozenset()


@cache
def fold_pairs() -> list[tuple[str, str]]:
    return [(first, second) for first in FOLDS for second in FOLDS if paper_after(first, second)]


def holes_of(punch: str, folds: Sequence[str], opened: int = 2) -> list[str]:
    """Reflect a punch back out through the last `opened` folds. Empty if it meets a crease."""
    points = [centre(punch)]
    for done in reversed(range(len(folds) - opened, len(folds))):
        fold, paper = FOLDS[folds[done]], paper_after(*folds[:done])
        if any(fold.depth(point) == 0 for point in points):
            return []
        # An image counts where any of its square had paper; a half square then meets its crease.
        images = map(fold.mirror, points)
        points += [(x, y) for x, y in images if {(x - 1, y), (x + 1, y)} & paper]
    return in_order(CELLS[y // 4 * 5 + x // 4] for x, y in points)


def punchable(folds: Sequence[str]) -> dict[str, list[str]]:
    """Each whole square of the folded sheet that is at least two layers deep, with its holes."""
    whole = [cell for cell in CELLS if paper_after(*folds).issuperset(quarters(cell))]
    return {cell: holes for cell in whole if len(holes := holes_of(cell, folds)) >= 2}


class UnfoldState(NamedTuple):
    """The player's opened sheet."""

    puzzle: UnfoldPuzzle
    marks: frozenset[str] = frozenset()
    checks: tuple[frozenset[str], ...] = ()
    shown: frozenset[str] = frozenset()  # Holes that hints have given away.
