"""The grid and its candidates as text: for a fixed-width font, and to be read aloud."""

from collections.abc import Iterable
from operator import getitem

from puzzles.board import in_rows
from puzzles.games.sudoku.grid import DIGITS, EMPTY, NAMES
from puzzles.games.sudoku.hints import ShownHint
from puzzles.games.sudoku.options import digits_at, each_bit, places_for
from puzzles.games.sudoku.state import SudokuState

_LINE = "%s%s%s| %s%s%s| %s%s%s"
_BANDS = ["\n".join(f"{row} {_LINE}" for row in band) for band in ("123", "456", "789")]
_GRID = "  a b c   d e f   g h i\n" + "\n  ------+-------+------\n".join(_BANDS)
_SPOKEN_GRID = "; ".join(f"Row {row}: {'%s' * 9}" for row in DIGITS)
_LEGEND = {
    "'": "your entries",
    "!": "what you had wrong",
    "?": "the hint",
    "*": "its pattern",
    "~": "the digit's places",
}
# A cell's sign and mark, by its sign among the givens and then its sign in the grid.
_CELL_BY_SIGN = {digit: {digit: f"{digit} "} for digit in DIGITS} | {
    EMPTY: {digit: f"{digit}'" for digit in DIGITS} | {EMPTY: f"{EMPTY} "}
}

Cells = list[str]  # Two characters for each: its sign, then a space or a mark in the legend.


def _cells(grid: str, givens: str) -> Cells:
    return list(map(getitem, map(_CELL_BY_SIGN.__getitem__, givens), grid))


def solved(state: SudokuState) -> str:
    """The solution, with what was empty at the start marked `'`."""
    return _GRID % tuple(_cells(state.puzzle.digits, state.puzzle.givens))


def finished(state: SudokuState) -> Cells:
    """The solution, showing what was entered and what was wrong."""
    cells = _cells(state.grid, state.puzzle.givens)
    for cell, right in enumerate(state.puzzle.digits):
        if state.grid[cell] != right:
            cells[cell] = right + (" " if state.grid[cell] == EMPTY else "!")
    return cells


def in_play(state: SudokuState, lit_digit: str, notes: bool, hint: ShownHint | None) -> Cells:
    cells = _cells(state.grid, state.puzzle.givens)
    if hint:
        for cell in each_bit(hint.pattern_cells):
            cells[cell] = state.grid[cell] + "*"
        cells[hint.cell] = state.grid[hint.cell] + "?"
    elif notes and lit_digit:
        for cell in each_bit(places_for(lit_digit, state.candidates)):
            cells[cell] = EMPTY + "~"
    return cells


def notes(state: SudokuState, cells: Iterable[int]) -> list[str]:
    """The candidates of those that are empty, in lines that fit a phone: `c1:124 d1:26 f1:2468`."""
    grid, candidates = state.grid, state.candidates
    each = [f"{NAMES[cell]}:{digits_at(cell, candidates)}" for cell in cells if grid[cell] == EMPTY]
    return [" ".join(line) for line in in_rows(each, 3)]


def written(cells: Cells, note_lines: list[str]) -> str:
    """The notes go first, since under the grid they would push its controls off the screen."""
    grid = _GRID % tuple(cells)
    legend = [f"{mark} marks {meaning}" for mark, meaning in _LEGEND.items() if mark in grid]
    above = [*note_lines, ""] if note_lines else []
    return "\n".join([*above, grid, *legend])


def spoken(cells: Cells, note_lines: list[str]) -> str:
    grid = (_SPOKEN_GRID % tuple(cells)).replace(EMPTY, "_").replace("~", " ").replace("'", "' ")
    return ". ".join([grid.replace(" ;", ";").rstrip(), *note_lines])
