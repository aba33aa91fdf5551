"""Fill a grid at random, then dig symmetric pairs out of it until it has the grade wanted."""

from functools import reduce
from operator import and_

from puzzles.games.sudoku.grid import BOXES, EMPTY
from puzzles.games.sudoku.options import ALL, KEPT, grid_of, option, solutions
from puzzles.games.sudoku.techniques import grade
from puzzles.seed import Dice

PAIRS = range(41)  # Pair n is the cells n and 80 - n.
EASY_PAIRS = 18  # A grid of singles keeps this many, so that it is quick to fill in on a phone.
ROUNDS, RESTORED = 200, 3


def fill(dice: Dice) -> str:
    options = ALL
    for box in BOXES[::4]:  # The diagonal's boxes share no line, so any order in each will do.
        for cell, digit in zip(box, dice.shuffled(range(9)), strict=True):
            options &= KEPT[81 * digit + cell]
    # The solver tries low digits first, which relabelling hides.
    relabel = str.maketrans("123456789", "".join(dice.shuffled("123456789")))
    return grid_of(next(solutions(options))).translate(relabel)


class Dig:
    def __init__(self, digits: str) -> None:
        self.digits = digits
        self.kept = list(PAIRS)
        self._options = [{option(c, digits[c]) for c in (pair, 80 - pair)} for pair in PAIRS]
        self._open = [reduce(and_, (KEPT[bit] for bit in bits)) for bits in self._options]
        self._taken = [sum(1 << bit for bit in bits) for bits in self._options]
        self._swaps: list[int] = []  # Parts of the solution that another solution does without.

    @property
    def options(self) -> int:
        return reduce(and_, map(self._open.__getitem__, self.kept))

    @property
    def givens(self) -> str:
        cells = enumerate(self.digits)
        return "".join(digit if min(c, 80 - c) in self.kept else EMPTY for c, digit in cells)

    def remove(self, order: list[int], fewest: int) -> None:
        """Take out each pair in turn, unless that allows a second solution."""
        for pair in order:
            if len(self.kept) <= fewest:
                return
            self.kept.remove(pair)
            if self._is_ambiguous(pair):
                self.kept.append(pair)

    def _is_ambiguous(self, removed: int) -> bool:
        taken = sum(map(self._taken.__getitem__, self.kept))
        if not all(map(taken.__and__, self._swaps)):  # Most are settled by a swap found before.
            return True
        options = self.options
        for bit in self._options[removed]:
            if other := next(solutions(options ^ 1 << bit, taken), 0):
                self._swaps.append(sum(self._taken) & ~other)
                return True
            options &= KEPT[bit]
        return False


def generate(dice: Dice, wanted: int) -> tuple[str, str]:
    """The givens and the solved grid of a puzzle with this rank in GRADES."""
    while True:
        dig = Dig(fill(dice))
        restored: list[int] = []
        for _ in range(ROUNDS):
            # Putting a few pairs back and digging others is far cheaper than starting again.
            order = dice.shuffled(dig.kept) + restored
            dig.kept += restored
            dig.remove(order, 0 if wanted else EASY_PAIRS)
            if grade(dig.options, wanted) == wanted:
                return dig.givens, dig.digits
            restored = dice.shuffled(pair for pair in PAIRS if pair not in dig.kept)[:RESTORED]
