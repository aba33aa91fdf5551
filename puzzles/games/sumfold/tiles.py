"""Tiles, and the folds that turn two of them into one."""

import operator
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.game import Puzzle

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


@dataclass(frozen=True, kw_only=True)
class SumFoldPuzzle(Puzzle):
    tiles: list[int]
    target: int
    par: int


class Fold(NamedTuple):
    left: int
    sign: str
    right: int

    @property
    def value(self) -> int:
        result: int = _OPERATIONS[self.sign](self.left, self.right)
        return result

    @property
    def fault(self) -> str | None:
        if self.sign == "/" and self.left % self.right:
            return "is not a whole number"
        return "is not above zero" if self.value <= 0 else None

    @property
    def typed(self) -> str:
        return f"{self.left}{self.sign}{self.right}"

    @property
    def shown(self) -> str:
        return f"{self.left} {SIGNS[self.sign]} {self.right}"

    @property
    def worked(self) -> str:
        return f"{self.shown} = {self.value}"


class Piece(NamedTuple):
    """A tile on the table, and how many of the first six went into it."""

    value: int
    weight: int = 1


class SumFoldState(NamedTuple):
    puzzle: SumFoldPuzzle
    pieces: tuple[Piece, ...]
    folds: tuple[Fold, ...] = ()
    earlier: "SumFoldState | None" = (
        None  # Before the last move, which may have been several folds.
    )
    closest: int = 1000  # The nearest that any fold has come to the target.

    def after(self, folds: list[Fold]) -> "SumFoldState":
        pieces, closest = list(self.pieces), self.closest
        for fold in folds:
            value = fold.value
            pieces.append(Piece(value, _take(pieces, fold.left) + _take(pieces, fold.right)))
            closest = min(closest, abs(value - self.puzzle.target))
        return SumFoldState(self.puzzle, tuple(pieces), (*self.folds, *folds), self, closest)


def _take(pieces: list[Piece], value: int) -> int:
    """Of equal tiles take the lightest, which is the one that scores best."""
    lightest = min(piece for piece in pieces if piece.value == value)
    pieces.remove(lightest)
    return lightest.weight
