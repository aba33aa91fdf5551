"""The sheet and its folds.

A square is 4 units wide. Its diagonals cut it into four quarters, each named by a point inside it,
so that any crease leaves every quarter wholly on one side.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from puzzles.game import Puzzle

SIDE = 20
CELLS = [f"{column}{row}" for row in "12345" for column in "abcde"]
_READING_ORDER = {cell: place for place, cell in enumerate(CELLS)}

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

    def flap(self, paper: frozenset[Point]) -> frozenset[Point]:
        return frozenset(point for point in paper if self.depth(point) > 0)

    def mirror(self, point: Point) -> Point:
        stride = self.depth(point) * (1 if self.is_diagonal else 2)
        return point[0] + self.a * stride, point[1] + self.b * stride


def _named_folds() -> Iterator[tuple[str, Fold]]:
    """A straight crease lies between two lines of squares, and a diagonal one runs through some."""
    for n in range(1, 5):
        columns, rows = f"{'abcde'[n - 1]}|{'abcde'[n]}", f"{n}|{n + 1}"
        yield f"left over {columns}", Fold(1, 0, 4 * n)
        yield f"right over {columns}", Fold(-1, 0, -4 * n)
        yield f"top over {rows}", Fold(0, 1, 4 * n)
        yield f"bottom over {rows}", Fold(0, -1, -4 * n)
    for n in range(3, 6):  # The squares that the crease runs through.
        early, late = "abcde"[n - 1], "abcde"[5 - n]
        yield f"top left over a{n}-{early}1", Fold(1, 1, 4 * n)
        yield f"bottom right over {late}5-e{6 - n}", Fold(-1, -1, 4 * n - 2 * SIDE)
        yield f"bottom left over a{6 - n}-{early}5", Fold(1, -1, 4 * n - SIDE)
        yield f"top right over {late}1-e{n}", Fold(-1, 1, 4 * n - SIDE)


FOLDS = dict(_named_folds())
CENTRES = {cell: (4 * (n % 5) + 2, 4 * (n // 5) + 2) for n, cell in enumerate(CELLS)}
QUARTERS = {
    cell: ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) for cell, (x, y) in CENTRES.items()
}
FLAT_SHEET = frozenset(point for quarters in QUARTERS.values() for point in quarters)


def in_order(cells: Iterable[str]) -> list[str]:
    """Row by row, with no repeats."""
    return sorted(set(cells), key=_READING_ORDER.__getitem__)


@lru_cache(maxsize=4)
def paper_after(*folds: str) -> frozenset[Point]:
    """The quarters that have paper on them; none if a fold misses the paper or leaves the grid.

    A second flap may land where the first fold left no paper.
    """
    if not folds:
        return FLAT_SHEET
    paper, fold = paper_after(*folds[:-1]), FOLDS[folds[-1]]
    flap = fold.flap(paper)
    rest, landed = paper - flap, frozenset(map(fold.mirror, flap))
    return rest | landed if flap and rest and landed <= FLAT_SHEET else frozenset()


def fold_pairs(diagonal: bool) -> Iterator[tuple[str, str]]:
    """Every two folds that can be made in turn: those with a diagonal crease, or those without."""
    for first in filter(paper_after, FOLDS):
        for second in FOLDS:
            has_diagonal = FOLDS[first].is_diagonal or FOLDS[second].is_diagonal
            if has_diagonal == diagonal and paper_after(first, second):
                yield first, second


def holes_of(punch: str, folds: Sequence[str], opened: int = 2) -> list[str]:
    """Reflect a punch back out through the last `opened` folds."""
    points = {CENTRES[punch]}
    for done in reversed(range(len(folds) - opened, len(folds))):
        fold, paper = FOLDS[folds[done]], paper_after(*folds[:done])
        points.update([fold.mirror(point) for point in points])
        # Half a square is enough. It lies on the first crease, so its half hole opens out whole.
        points = {(x, y) for x, y in points if (x - 1, y) in paper or (x + 1, y) in paper}
    return in_order(CELLS[y // 4 * 5 + x // 4] for x, y in points)


def punchable(folds: Sequence[str]) -> dict[str, list[str]]:
    """Each whole square of the folded sheet that makes at least two holes, with those holes."""
    paper = paper_after(*folds)
    whole = [cell for cell in CELLS if paper.issuperset(QUARTERS[cell])]
    return {cell: holes for cell in whole if len(holes := holes_of(cell, folds)) >= 2}


class UnfoldState(NamedTuple):
    """The player's opened sheet."""

    puzzle: UnfoldPuzzle
    marks: frozenset[str] = frozenset()
    checks: tuple[frozenset[str], ...] = ()
    shown: frozenset[str] = frozenset()  # Holes that hints have given away.
