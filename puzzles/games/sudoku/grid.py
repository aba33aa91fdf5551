"""Sudoku's geometry and its stored puzzle.

A cell is 0 to 80 in reading order; a unit is a row, column or box; a cell's peers share a unit with
it; a grid is 81 characters, with `.` for an empty cell.
"""

from dataclasses import dataclass

from puzzles.game import Puzzle

DIGITS, EMPTY = "123456789", "."
BOX_OF = [cell // 27 * 3 + cell % 9 // 3 for cell in range(81)]
ROWS = [tuple(range(9 * row, 9 * row + 9)) for row in range(9)]
COLUMNS = [tuple(range(column, 81, 9)) for column in range(9)]
BOXES = [tuple(cell for cell in range(81) if BOX_OF[cell] == box) for box in range(9)]
NAMES = [f"{column}{row}" for row in DIGITS for column in "abcdefghi"]
CELL_NAMED = {name: cell for cell, name in enumerate(NAMES)}
BOX_NAMES = [
    f"{row} {column}".replace("middle centre", "centre")
    for row in ("top", "middle", "bottom")
    for column in ("left", "centre", "right")
]
UNITS = {
    **{f"the {name} box": box for name, box in zip(BOX_NAMES, BOXES, strict=True)},
    **{f"row {name}": row for name, row in zip(DIGITS, ROWS, strict=True)},
    **{f"column {name}": column for name, column in zip("abcdefghi", COLUMNS, strict=True)},
}
PEERS = [
    sorted({*ROWS[cell // 9], *COLUMNS[cell % 9], *BOXES[BOX_OF[cell]]} - {cell})
    for cell in range(81)
]
PAR_MINUTES = {"Easy": 10, "Medium": 15, "Hard": 20, "Expert": 30}


@dataclass(frozen=True, kw_only=True)
class SudokuPuzzle(Puzzle):
    givens: str
    grade: str
    digits: str  # The solved grid.
