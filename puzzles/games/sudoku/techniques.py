"""The techniques that people use, as patterns among the candidates, and the grade that they give.

Every pattern is one argument. Its `base` is some rules that must each be met, and its `cover` is as
many other rules that hold all of the base's candidates. The base then uses the cover up, so the
cover's other candidates go. For example, if a box's 7s (the base) all lie in row 3 (the cover), no
other cell of row 3 is a 7.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from puzzles.games.sudoku.grid import COLUMNS, ROWS, UNITS
from puzzles.games.sudoku.options import EACH_CELL, EACH_DIGIT, bits_of, take_singles

UNIT_BITS = {name: bits_of(cells) for name, cells in UNITS.items()}
GRADES = ("singles", "locked candidates", "pairs", "triples and X-wings")
HARDEST = len(GRADES) - 1
_DIGIT_SHIFTS = range(0, 729, 81)


class Reason(StrEnum):
    """Why a step holds. Stored hints name these values."""

    HIDDEN_SINGLE = "hidden single"
    NAKED_SINGLE = "naked single"
    LOCKED = "locked"
    NAKED_SET = "naked set"
    HIDDEN_SET = "hidden set"
    X_WING = "x-wing"
    WRONG_ENTRY = "wrong entry"
    WRONG_CROSSING = "wrong crossing"


class Pattern(NamedTuple):
    reason: Reason
    units: tuple[str, ...]  # The base's, and then the cover's if they differ.
    base: int
    cover: int

    @property
    def needs_gone(self) -> int:
        """The pattern holds once none of these options is a candidate."""
        return self.base & ~self.cover

    @property
    def rules_out(self) -> int:
        return self.cover & ~self.base


def singles(candidates: int) -> Iterator[Pattern]:
    """Rules with one candidate left, which is their cover. The easiest to see come first."""
    for name, unit in UNIT_BITS.items():
        for shift in _DIGIT_SHIFTS:
            if (places := candidates & unit << shift).bit_count() == 1:
                yield Pattern(Reason.HIDDEN_SINGLE, (name,), unit << shift, places)
    for cell in range(81):
        if (digits := candidates & EACH_DIGIT << cell).bit_count() == 1:
            yield Pattern(Reason.NAKED_SINGLE, (), EACH_DIGIT << cell, digits)


@cache
def _crossings() -> list[tuple[tuple[str, str], int, int, int]]:
    """Each box and line that meet: their names, their overlap, and the rest of each."""
    units = list(UNIT_BITS.items())
    return [
        ((box_name, line_name), box & line, box & ~line, line & ~box)
        for box_name, box in units[:9]
        for line_name, line in units[9:]
        if box & line
    ]


def _locked(candidates: int) -> Iterator[Pattern]:
    """A digit that a box or a line can only place where they cross leaves the rest of the other."""
    for shift in _DIGIT_SHIFTS:
        places = candidates >> shift & EACH_CELL
        for names, overlap, box, line in _crossings() if places else ():
            if places & overlap and bool(places & box) != bool(places & line):
                units = names[::-1] if places & box else names
                base, cover = (UNIT_BITS[name] << shift for name in units)
                yield Pattern(Reason.LOCKED, units, base, cover)


def _covers(lines: Sequence[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Sets of `size` lines whose bits lie in only `size` places, which other lines also want."""
    short = [index for index, line in enumerate(lines) if line and line.bit_count() <= size]
    for chosen in combinations(short, size):
        places = 0
        for index in chosen:
            places |= lines[index]
        if places.bit_count() == size and sum(bool(line & places) for line in lines) > size:
            yield chosen, places


def _sets(size: int, candidates: int) -> Iterator[Pattern]:
    """Cells of a unit that hold only as many digits, and digits that have only as many cells."""
    by_cell = [candidates >> cell & EACH_DIGIT for cell in range(81)]
    by_digit = [candidates >> shift & EACH_CELL for shift in _DIGIT_SHIFTS]
    for name, cells in UNITS.items():
        unit, held = UNIT_BITS[name], [by_cell[cell] for cell in cells]
        # Among fewer open cells, the rest of any set is a smaller set, which would have been found.
        if 9 - held.count(0) < 2 * size:
            continue
        for chosen, digits in _covers(held, size):
            base = bits_of(cells[index] for index in chosen) * EACH_DIGIT
            yield Pattern(Reason.NAKED_SET, (name,), base, unit * digits)
        for chosen, places in _covers([places & unit for places in by_digit], size):
            base = sum(unit << _DIGIT_SHIFTS[index] for index in chosen)
            yield Pattern(Reason.HIDDEN_SET, (name,), base, places * EACH_DIGIT)


def _units_within(cells: int) -> list[str]:
    return [name for name, unit in UNIT_BITS.items() if unit & cells == unit]


def _x_wings(candidates: int) -> Iterator[Pattern]:
    """Two lines that can only place a digit where the same two lines cross them."""
    for lines, across in ((ROWS, COLUMNS), (COLUMNS, ROWS)):
        first, first_across = bits_of(lines[0]), bits_of(across[0])
        for shift in _DIGIT_SHIFTS:
            places = [candidates >> shift + line[0] & first for line in lines]
            for chosen, shared in _covers(places, 2):
                base, cover = sum(bits_of(lines[index]) for index in chosen), shared * first_across
                units = (*_units_within(base), *_units_within(cover))
                yield Pattern(Reason.X_WING, units, base << shift, cover << shift)


# Each technique's rank in GRADES, and what finds it.
_TECHNIQUES: Sequence[tuple[int, Callable[[int], Iterator[Pattern]]]] = (
    (1, _locked),
    (2, partial(_sets, 2)),
    (3, partial(_sets, 3)),
    (3, _x_wings),
)


def eliminations(candidates: int, hardest: int = HARDEST) -> Iterator[tuple[int, Pattern]]:
    """Each pattern that rules out a candidate, with its rank, easiest first."""
    for rank, find in _TECHNIQUES:
        if rank <= hardest:
            for pattern in find(candidates):
                yield rank, pattern


def grade(options: int, hardest: int = HARDEST) -> int | None:
    """The rank in GRADES of the hardest technique needed, or None if those allowed fall short."""
    needed = taken = 0
    while True:
        options, taken = take_singles(options, taken)
        if options == taken:
            return needed if options else None
        if not (found := next(eliminations(options ^ taken, hardest), None)):
            return None
        rank, pattern = found
        needed, options = max(needed, rank), options & ~pattern.rules_out
