"""The grid as a picture."""

from functools import cache
from operator import getitem

from puzzles.games.sudoku.grid import DIGITS, EMPTY, PEERS, UNITS
from puzzles.games.sudoku.hints import ShownHint
from puzzles.games.sudoku.options import digits_at, each_bit, places_for
from puzzles.games.sudoku.state import SudokuState
from puzzles.games.sudoku.techniques import Reason
from puzzles.picture import STRUCK, Mark, Picture, Shape, Tile, label

CELL = 46
OFFSETS = [30 + line * (CELL + 1) + line // 3 * 7 for line in range(9)]
_XS, _YS = OFFSETS * 9, [y for y in OFFSETS for _ in range(9)]


@cache
def _tile(text: str, mark: Mark, shape: Shape = Shape.SQUARE) -> Tile:
    return Tile(text.strip(EMPTY), mark, CELL, CELL, shape)


@cache
def _edges() -> list[tuple[int, int, Tile]]:
    columns = [(x, 2, label(name, CELL, 28)) for x, name in zip(OFFSETS, "abcdefghi", strict=True)]
    rows = [(2, y + 9, label(name, 26, 28)) for y, name in zip(OFFSETS, DIGITS, strict=True)]
    return columns + rows


@cache
def _tiles_by_sign(lit_digit: str) -> dict[str, dict[str, Tile]]:
    """A cell's tile, by its sign among the givens and then its sign in the grid."""

    def tile(sign: str, mark: Mark) -> Tile:
        return _tile(sign, Mark.FOCUS if sign == lit_digit else mark)

    givens = {digit: {digit: tile(digit, Mark.GIVEN)} for digit in DIGITS}
    return givens | {EMPTY: {sign: tile(sign, Mark.PENNED) for sign in DIGITS + EMPTY}}


def _tiles(state: SudokuState, lit_digit: str) -> list[Tile]:
    by_given = map(_tiles_by_sign(lit_digit).__getitem__, state.puzzle.givens)
    return list(map(getitem, by_given, state.grid))


def _picture(tiles: list[Tile]) -> Picture:
    picture = Picture()
    picture.pieces += _edges()
    picture.pieces += zip(_XS, _YS, tiles, strict=True)
    picture.bottom = OFFSETS[-1] + CELL
    return picture


def finished(state: SudokuState) -> Picture:
    """The solution, showing what was left empty and what was wrong."""
    tiles = _tiles(state, "")
    for cell, (entered, right) in enumerate(zip(state.grid, state.puzzle.digits, strict=True)):
        if entered == EMPTY:
            tiles[cell] = _tile(right, Mark.MISS)
        elif entered != right:
            tiles[cell] = _tile(right, Mark.WRONG, Shape.BADGED)
    return _picture(tiles)


def in_play(state: SudokuState, lit_digit: str, notes: bool, hint: ShownHint | None) -> Picture:
    tiles, candidates = _tiles(state, lit_digit), state.candidates
    marks, struck = {}, 0
    if hint:
        marks = _hint_marks(hint)
        for step in hint.steps:
            struck |= step.ruled_out & candidates
    elif notes and lit_digit:
        marks = dict.fromkeys(each_bit(places_for(lit_digit, candidates)), Mark.SHADED)
    for cell in range(81) if notes else marks:
        if state.grid[cell] == EMPTY:
            text = _notes_text(cell, candidates, struck) if notes else ""
            tiles[cell] = _tile(text, marks.get(cell, Mark.PENNED), Shape.NOTES)
    if hint and state.grid[hint.cell] != EMPTY:
        tiles[hint.cell] = _tile(state.grid[hint.cell], Mark.WRONG, Shape.BADGED)
    return _picture(tiles)


def _notes_text(cell: int, candidates: int, struck: int) -> str:
    if struck and (gone := digits_at(cell, struck)):
        return digits_at(cell, candidates ^ struck) + STRUCK + gone
    return digits_at(cell, candidates)


def _hint_marks(hint: ShownHint) -> dict[int, Mark]:
    """Where to look first is shaded, the patterns are lit, and the goal most of all."""
    shaded: list[int] = []
    if hint.steps and hint.steps[0].reason == Reason.NAKED_SINGLE:
        shaded = PEERS[hint.cell]
    elif hint.steps:
        shaded = [cell for name in hint.steps[0].units for cell in UNITS[name]]
    patterns = dict.fromkeys(each_bit(hint.pattern_cells), Mark.HIT)
    return dict.fromkeys(shaded, Mark.SHADED) | patterns | {hint.cell: Mark.NEAR}
