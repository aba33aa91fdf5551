"""An exhaustive search over subsets of the tiles, smallest first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise, product
from math import prod

from puzzles.games.sumfold.tiles import SIGNS, Fold, Piece

Subset = tuple[int, ...]  # Positions among the tiles.
Solution = tuple[Fold, ...]


def _halves(subset: Subset) -> Iterator[tuple[Subset, Subset]]:
    """Each way to split a subset in two, the smaller half first."""
    for size in range(1, len(subset) // 2 + 1):
        for few in combinations(subset, size):
            if 2 * size < len(subset) or few[0] == subset[0]:
                yield few, tuple(place for place in subset if place not in few)


def ease(solution: Solution) -> float:
    """How readily a person thinks of all these folds."""
    return prod(fold.ease for fold in solution)


def _neatness(solution: Solution) -> tuple[float, int]:
    """Its ease, and then how many folds carry on from the last, as someone tapping would."""
    carried = sum(last.value == fold.left for last, fold in pairwise(solution))
    return round(ease(solution), 12), carried


class Solver:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self._reach: dict[Subset, set[int]] = {
            (place,): {piece.value} for place, piece in enumerate(pieces)
        }
        places = range(len(pieces))
        subsets = [subset for size in places for subset in combinations(places, size + 1)]
        # Of equal tiles it makes no difference which is taken.
        unlike = {tuple(sorted(pieces[place] for place in subset)): subset for subset in subsets}
        self._subsets = sorted(unlike.values(), key=self._weight)

    def solve(self, target: int) -> Solution | None:
        """Of the solutions with the fewest of the first six tiles, the easiest."""
        for _, subsets in groupby(self._subsets, self._weight):
            found = [each for subset in subsets for each in self._solutions(subset, target)]
            if found:
                return max(found, key=_neatness)
        return None

    def solutions(self, target: int) -> Iterator[Solution]:
        """Every solution, those with the fewest tiles first."""
        for subset in self._subsets:
            yield from self._solutions(subset, target)

    def _weight(self, subset: Subset) -> int:
        return sum(self._pieces[place].weight for place in subset)

    def _values(self, subset: Subset) -> set[int]:
        """All that can be made from exactly these tiles."""
        if subset not in self._reach:
            made: set[int] = set()
            for few, rest in _halves(subset):
                for a, b in product(self._values(few), self._values(rest)):
                    low, high = (a, b) if a < b else (b, a)
                    made.update((a + b, a * b, high - low, 0 if high % low else high // low))
            self._reach[subset] = made - {0}
        return self._reach[subset]

    def _solutions(self, subset: Subset, target: int) -> Iterator[Solution]:
        """Works back from the target, so the largest set of values is never built."""
        if len(subset) == 1:
            if target in self._values(subset):
                yield ()
            return
        for few, rest in _halves(subset):
            others = self._values(rest)
            for a in sorted(self._values(few)):
                partners = {target + a, abs(target - a), target * a, target // a, a // target}
                for b in sorted(partners & others):
                    if last := _joining(a, b, target):
                        for first, second in product(
                            self._solutions(rest, b), self._solutions(few, a)
                        ):
                            yield (*first, *second, last)


def _joining(a: int, b: int, target: int) -> Fold | None:
    folds = (Fold(max(a, b), sign, min(a, b)) for sign in SIGNS)
    return next((fold for fold in folds if fold.value == target and not fold.fault), None)
