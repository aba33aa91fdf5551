"""Tiles, and the folds that turn two of them into one."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.game import Puzzle

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_BRACKETED_AFTER = {"+": "", "-": "+-", "*": "+-/", "/": "+-*/"}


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
        if self.sign == "/" and (not self.right or self.left % self.right):
            return "is not a whole number"
        return "is not above zero" if self.value <= 0 else None

    @property
    def ease(self) -> float:
        """How readily a person thinks of this fold. One that changes nothing counts for nothing."""
        low, high = sorted((self.left, self.right))
        if self.value in (low, high):
            return 0
        if max(high, self.value) > 1100:
            return 0.02
        if self.sign == "/":
            return 0.1
        if self.sign != "*" or high <= 12 or (low <= 12 and high % 25 == 0) or low == 10:
            return 0.3
        return 0.1 if low <= 12 or high % 25 == 0 or low == 25 else 0.03

    @property
    def typed(self) -> str:
        return f"{self.left}{self.sign}{self.right}"

    @property
    def shown(self) -> str:
        return f"{self.left} {SIGNS[self.sign]} {self.right}"

    @property
    def worked(self) -> str:
        return f"{self.shown} = {self.value}"


def as_one_sum(folds: Sequence[Fold]) -> str:
    """100 + 3 and then 103 × 7 are "(100+3)×7"."""
    return _written(folds[-1], list(folds[:-1]))


def _written(fold: Fold, earlier: list[Fold]) -> str:
    """Takes from `earlier` the folds that made this one's two numbers."""

    def side(value: int, bracketed_signs: str) -> str:
        source = next((each for each in reversed(earlier) if each.value == value), None)
        if source is None:
            return str(value)
        earlier.remove(source)
        text = _written(source, earlier)
        return f"({text})" if source.sign in bracketed_signs else text

    right = side(fold.right, _BRACKETED_AFTER[fold.sign])
    left = side(fold.left, "+-" if fold.sign in "*/" else "")
    return f"{left}{SIGNS[fold.sign]}{right}"


class Piece(NamedTuple):
    """A tile on the table, and how many of the first six went into it."""

    value: int
    weight: int = 1


class SumFoldState(NamedTuple):
    puzzle: SumFoldPuzzle
    pieces: tuple[Piece, ...]
    folds: tuple[Fold, ...] = ()
    earlier: "SumFoldState | None" = None  # Before the last move, which may be several folds.
    closest: int = 1000  # The nearest that any fold has come to the target.
    undos: int = 0

    def after(self, folds: Sequence[Fold]) -> "SumFoldState":
        pieces, closest = list(self.pieces), self.closest
        for fold in folds:
            value = fold.value
            pieces.append(Piece(value, _take(pieces, fold.left) + _take(pieces, fold.right)))
            closest = min(closest, abs(value - self.puzzle.target))
        made = (*self.folds, *folds)
        return SumFoldState(self.puzzle, tuple(pieces), made, self, closest, self.undos)


def _take(pieces: list[Piece], value: int) -> int:
    """Of equal tiles take the lightest, which is the one that scores best."""
    lightest = min([piece for piece in pieces if piece.value == value])
    pieces.remove(lightest)
    return lightest.weight
