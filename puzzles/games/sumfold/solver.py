"""An exhaustive search over subsets of the tiles, smallest first."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from puzzles.games.sumfold.tiles import Fold, Piece

Subset = tuple[int, ...]  # Positions among the tiles.


def _halves(subset: Subset) -> Iterator[tuple[Subset, Subset]]:
    """Each way to split a subset in two, the smaller half first."""
    for size in range(1, len(subset) // 2 + 1):
        for few in combinations(subset, size):
            if 2 * size < len(subset) or few[0] == subset[0]:
                yield few, tuple(place for place in subset if place not in few)


class Solver:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self._reach: dict[Subset, set[int]] = {
            (place,): {piece.value} for place, piece in enumerate(pieces)
        }

    def solve(self, target: int, most: int = 6) -> list[Fold] | None:
        """Folds that reach the target with the fewest of the first six tiles, up to `most`."""
        places = range(len(self._pieces))
        subsets = [subset for size in places for subset in combinations(places, size + 1)]
        for subset in sorted(subsets, key=self._weight):
            if self._weight(subset) <= most and (folds := self._folds(subset, target)) is not None:
                return folds
        return None

    def _weight(self, subset: Subset) -> int:
        return sum(self._pieces[place].weight for place in subset)

    def _values(self, subset: Subset) -> set[int]:
        """All that can be made from exactly these tiles."""
        if subset not in self._reach:
            made: set[int] = set()
            for few, rest in _halves(subset):
                others = self._values(rest)
                for a in self._values(few):
                    for b in others:
                        low, high = (a, b) if a < b else (b, a)
                        made.update((a + b, a * b, high - low, 0 if high % low else high // low))
            self._reach[subset] = made - {0}
        return self._reach[subset]

    def _folds(self, subset: Subset, target: int) -> list[Fold] | None:
        """Works back from the target, so the largest set of values is never built."""
        if len(subset) == 1:
            return [] if target in self._values(subset) else None
        for few, rest in _halves(subset):
            others = self._values(rest)
            for a in sorted(self._values(few)):
                for b in (target - a, target + a, a - target, target // a, target * a, a // target):
                    if b in others and (last := _joining(a, b, target)):
                        return [*(self._folds(rest, b) or ()), *(self._folds(few, a) or ()), last]
        return None


def _joining(a: int, b: int, target: int) -> Fold | None:
    folds = (Fold(max(a, b), sign, min(a, b)) for sign in "+-*/")
    return next((fold for fold in folds if fold.value == target and not fold.fault), None)
