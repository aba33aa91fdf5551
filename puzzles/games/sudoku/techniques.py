"""The techniques that people use, for grading a puzzle and for hints that teach."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from puzzles.games.sudoku.grid import COLUMNS, DIGITS, EMPTY, NAMES, ROWS, UNITS
from puzzles.games.sudoku.options import (
    EACH_DIGIT,
    bits_of,
    each_bit,
    options_of,
    take_singles,
)

UNIT_BITS = {name: bits_of(cells) for name, cells in UNITS.items()}
GRADES = ("singles", "locked candidates", "pairs", "triples and X-wings")


class Elimination(NamedTuple):
    """Options that a technique rules out, and the options that show why."""

    technique: str
    where: str
    pattern: int
    ruled_out: int

    def __str__(self) -> str:
        why = f"{_digits(self.pattern)} at {_cells(self.pattern)}"
        what = f"{_digits(self.ruled_out)} from {_cells(self.ruled_out)}"
        return f"{self.technique} in {self.where} ({why}) removes {what}."


def _digits(options: int) -> str:
    return ", ".join(sorted({DIGITS[bit // 81] for bit in each_bit(options)}))


def _cells(options: int) -> str:
    return " ".join(sorted({NAMES[bit % 81] for bit in each_bit(options)}))


@cache
def _crossings() -> list[tuple[str, int, int, int]]:
    """Where each box meets each line, for every digit: the overlap, and the rest of each."""
    names = list(UNIT_BITS)
    pairs = [(box, UNIT_BITS[box], UNIT_BITS[line]) for box in names[:9] for line in names[9:]]
    return [(name, box & line, box & ~line, line & ~box) for name, box, line in pairs if box & line]


def _locked(undecided: int) -> Iterator[Elimination]:
    """A digit that a box or a line can only place where they cross leaves the rest of the other."""
    for digit in range(9):
        plane = undecided >> 81 * digit & (1 << 81) - 1
        for name, overlap, box, line in _crossings() if plane else ():
            if plane & overlap and bool(plane & box) != bool(plane & line):
                pattern, ruled_out = plane & overlap, plane & (box | line)
                yield Elimination(
                    "Locked candidates", name, pattern << 81 * digit, ruled_out << 81 * digit
                )


def _covers(lines: Sequence[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Sets of `size` lines whose bits lie in only `size` places, which other lines also want."""
    short = [index for index, line in enumerate(lines) if line and line.bit_count() <= size]
    for chosen in combinations(short, size):
        places = 0
        for index in chosen:
            places |= lines[index]
        if places.bit_count() == size and sum(bool(line & places) for line in lines) > size:
            yield chosen, places


def _step(
    name: str, where: str, lines: Sequence[int], shifts: Sequence[int], size: int
) -> Iterator[Elimination]:
    """Naked sets, hidden sets and X-wings are one pattern, seen along different lines."""
    for chosen, places in _covers(lines, size):
        inside = [(line & places) << shift for line, shift in zip(lines, shifts, strict=True)]
        pattern = sum(inside[index] for index in chosen)
        yield Elimination(name, where, pattern, sum(inside) - pattern)


def _sets(size: int, undecided: int) -> Iterator[Elimination]:
    name, planes = "pair" if size == 2 else "triple", range(0, 729, 81)
    by_cell = [undecided >> cell & EACH_DIGIT for cell in range(81)]
    by_digit = [undecided >> shift & (1 << 81) - 1 for shift in planes]
    for where, cells in UNITS.items():
        digits = [by_cell[cell] for cell in cells]
        # Among fewer open cells, the rest of any set is a smaller set, which would have been found.
        if 9 - digits.count(0) >= 2 * size:
            yield from _step(f"A naked {name}", where, digits, cells, size)
            places = [plane & UNIT_BITS[where] for plane in by_digit]
            yield from _step(f"A hidden {name}", where, places, planes, size)


def _x_wings(undecided: int) -> Iterator[Elimination]:
    for digit in range(9):
        for where, lines in (("two rows", ROWS), ("two columns", COLUMNS)):
            shifts, first = [81 * digit + line[0] for line in lines], bits_of(lines[0])
            yield from _step(
                "An X-wing", where, [undecided >> s & first for s in shifts], shifts, 2
            )


_LADDER: Sequence[tuple[int, Callable[[int], Iterator[Elimination]]]] = (
    (1, _locked),
    (2, partial(_sets, 2)),
    (3, partial(_sets, 3)),
    (3, _x_wings),
)


def _easiest(undecided: int, hardest: int) -> tuple[int, Elimination] | None:
    steps = ((rank, step) for rank, find in _LADDER if rank <= hardest for step in find(undecided))
    return next(steps, None)


def grade(options: int, hardest: int = 3) -> int | None:
    """The rank in GRADES of the hardest technique needed, or None if those allowed fall short."""
    needed = taken = 0
    while True:
        options, taken = take_singles(options, taken)
        if options == taken:
            return needed if options else None
        if not (found := _easiest(options ^ taken, hardest)):
            return None
        needed, options = max(needed, found[0]), options ^ found[1].ruled_out


def _single(undecided: int) -> tuple[int, str] | None:
    for where, cells in UNIT_BITS.items():
        for digit in range(9):
            if (places := undecided >> 81 * digit & cells).bit_count() == 1:
                cell = places.bit_length() - 1
                return (
                    cell,
                    f"Hidden single: {NAMES[cell]} is the only place for {digit + 1} in {where}.",
                )
    for cell in range(81):
        if (undecided >> cell & EACH_DIGIT).bit_count() == 1:
            return cell, f"Naked single: only one digit fits {NAMES[cell]}."
    return None


def next_cell(grid: str) -> tuple[int, list[Elimination], str]:
    """For a right but unfinished grid: the easiest cell, the steps that open it, and its single."""
    empty = bits_of([cell for cell, digit in enumerate(grid) if digit == EMPTY])
    undecided, steps = options_of(grid) & empty * EACH_DIGIT, []
    while not (single := _single(undecided)):
        found = _easiest(undecided, 3)
        assert found, "every puzzle is graded as solvable by these techniques"
        steps.append(found[1])
        undecided ^= found[1].ruled_out
    return single[0], steps, single[1]
