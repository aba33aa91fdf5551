"""Every option still open in a grid as one 729-bit integer, and a solver on it.

Bit `81·digit + cell` says that the digit (0 to 8) may go in the cell. Sudoku has four kinds of
rule: a cell takes one digit, and a row, a column and a box take each digit once. Each rule covers
nine bits, laid out as three groups of three at fixed strides, so a few shifts test all 81 rules of
a kind at once. That is what makes generating in Python quick.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import and_, getitem

from puzzles.games.sudoku.grid import BOXES, DIGITS, EMPTY, PEERS

ALL = (1 << 729) - 1
EACH_CELL = (1 << 81) - 1
EACH_DIGIT = sum(1 << 81 * digit for digit in range(9))


def bits_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def _kind(near: int, far: int, firsts: int) -> tuple[int, int, int, int]:
    """Strides within and between groups, each rule's first bit, and one rule's nine bits."""
    return near, far, firsts, sum(1 << i * near + j * far for i in range(3) for j in range(3))


_KINDS = (
    _kind(81, 243, EACH_CELL),
    _kind(1, 9, bits_of([box[0] for box in BOXES]) * EACH_DIGIT),
    _kind(1, 3, bits_of(range(0, 81, 9)) * EACH_DIGIT),
    _kind(9, 27, bits_of(range(9)) * EACH_DIGIT),
)
# What is still open once each option is taken.
KEPT = [
    ALL ^ (bits_of(PEERS[cell]) << 81 * digit | EACH_DIGIT << cell ^ 1 << 81 * digit + cell)
    for digit in range(9)
    for cell in range(81)
]


def option(cell: int, digit: str) -> int:
    return 81 * DIGITS.index(digit) + cell


def cell_of(bit: int) -> int:
    return bit % 81


def digit_of(bit: int) -> str:
    return DIGITS[bit // 81]


def cells_in(options: int) -> int:
    """The cells that have any of these options, as 81 bits."""
    options |= options >> 81 | options >> 162
    return (options | options >> 243 | options >> 486) & EACH_CELL


def places_for(digit: str, options: int) -> int:
    """The cells that have this digit among these options, as 81 bits."""
    return options >> option(0, digit) & EACH_CELL


def digits_at(cell: int, options: int) -> str:
    return _digits_of(options >> cell & EACH_DIGIT)


@lru_cache(maxsize=512)
def _digits_of(first_cell_options: int) -> str:
    return "".join(map(digit_of, each_bit(first_cell_options)))


# For each cell, the candidates that each sign there leaves in the grid.
_LEFT_BY = [
    {EMPTY: ALL} | {d: KEPT[option(cell, d)] ^ 1 << option(cell, d) for d in DIGITS}
    for cell in range(81)
]
_TAKEN_BY = [{EMPTY: 0} | {d: 1 << option(cell, d) for d in DIGITS} for cell in range(81)]


def options_taken(grid: str) -> int:
    """The options that the grid's digits stand for."""
    return sum(map(getitem, _TAKEN_BY, grid))


@lru_cache(maxsize=16)
def candidates_of(grid: str) -> int:
    """The options in empty cells that clash with no digit in the grid."""
    candidates: int = reduce(and_, map(getitem, _LEFT_BY, grid))
    return candidates


def grid_of(solved: int) -> str:
    return "".join(map(digit_of, sorted(each_bit(solved), key=cell_of)))


def take_singles(options: int, taken: int = 0) -> tuple[int, int]:
    """Take every option that is some rule's last, until none is new.

    Returns what is open and what is taken; nothing is open if some rule can no longer be met.
    """
    while True:
        forced = 0
        for near, far, firsts, rule in _KINDS:
            b, c = options >> near, options >> 2 * near
            some, many = options | b | c, options & (b | c) | b & c
            b, c = some >> far, some >> 2 * far
            if (some | b | c) & firsts != firsts:
                return 0, 0
            many = many | many >> far | many >> 2 * far | some & (b | c) | b & c
            forced |= (firsts ^ firsts & many) * rule
        new = forced & options ^ taken
        if not new:
            return options, taken
        taken |= new
        while new:
            bit = new.bit_length() - 1
            options &= KEPT[bit]
            new ^= 1 << bit


def solutions(options: int, taken: int = 0) -> Iterator[int]:
    options, taken = take_singles(options, taken)
    if options == taken:
        if options:
            yield options
        return
    for bit in each_bit(options & EACH_DIGIT << _tightest_cell(options ^ taken)):
        yield from solutions(options & KEPT[bit], taken | 1 << bit)


def _tightest_cell(undecided: int) -> int:
    """A cell with two options if there is one, and otherwise any open cell."""
    once = twice = thrice = 0
    for digit in range(9):
        plane = undecided >> 81 * digit & EACH_CELL
        once, twice, thrice = once | plane, twice | once & plane, thrice | twice & plane
    return (twice ^ thrice or once).bit_length() - 1
