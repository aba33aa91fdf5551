"""A Sudoku in play, and the stored moves that change it.

An entry is a two-figure cell and a digit, such as `227`; `22.` erases. A stored move is one of:

    227 004     entries                 x227 237    candidates crossed out
    =227 004    entries made by Finish  +227        candidates brought back
    notes       candidates on or off    !22[...]    a hint's cell, and its steps
    ?22Words    a hint from database format 1, which stored it as text
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from puzzles.games.sudoku.grid import BOX_OF, DIGITS, EMPTY, SudokuPuzzle
from puzzles.games.sudoku.options import (
    bits_of,
    candidates_of,
    cell_of,
    digit_of,
    each_bit,
    option,
    options_taken,
    take_singles,
)

FINISH, CROSS_OUT, BRING_BACK, NOTES, HINT_STEPS, HINT_WORDS = "=", "x", "+", "notes", "!", "?"
FINISH_WITHIN = 18  # Empty cells. With no limit an Easy grid, all singles, would play itself.
_ENTRIES = {f"{cell:02}{sign}": (cell, sign) for cell in range(81) for sign in DIGITS + EMPTY}


class Hint(NamedTuple):
    """A stored hint, and the board that it was given on."""

    move: str
    grid: str
    crossed: int

    @property
    def cell(self) -> int:
        return int(self.move[1:3])

    @property
    def content(self) -> str:
        return self.move[3:]


@dataclass(slots=True)
class SudokuState:
    """Never changed. It is not frozen only because a frozen one takes far longer to make."""

    puzzle: SudokuPuzzle
    grid: str
    crossed: int = 0  # The options that the player has crossed out.
    history: tuple[tuple[str, int], ...] = ()  # The grid and the crossings before each change.
    corrections: int = 0
    blotted: frozenset[int] = frozenset()  # Boxes that took a hint or a correction.
    notes: bool = False  # Whether candidates are shown.
    hint: Hint | None = None  # The latest.

    @property
    def candidates(self) -> int:
        return candidates_of(self.grid) & ~self.crossed

    @property
    def can_finish(self) -> bool:
        """Whether few cells are left, and singles alone fill them."""
        return 0 < self.grid.count(EMPTY) <= FINISH_WITHIN and _singles_fill(self.grid)


@lru_cache(maxsize=16)
def _singles_fill(grid: str) -> bool:
    filled = options_taken(grid)
    options, taken = take_singles(candidates_of(grid) | filled, filled)
    return options == taken != 0


def write_entries(entries: Iterable[tuple[int, str]]) -> str:
    return " ".join(f"{cell:02}{digit}" for cell, digit in entries)


def write_options(options: int) -> str:
    return write_entries((cell_of(bit), digit_of(bit)) for bit in each_bit(options))


def read_entries(move: str) -> list[tuple[int, str]]:
    entries = move.lstrip(FINISH + CROSS_OUT + BRING_BACK).split()
    return [_ENTRIES[entry] for entry in entries]


def apply(state: SudokuState, move: str) -> SudokuState:
    """Every request replays every move, so the commonest, one digit in an empty cell, is quick."""
    if entry := _ENTRIES.get(move):
        cell, sign = entry
        grid = state.grid
        if grid[cell] == EMPTY:
            return _changed(state, f"{grid[:cell]}{sign}{grid[cell + 1 :]}", state.crossed)
    if move == NOTES:
        return replace(state, notes=not state.notes)
    if move[0] in (HINT_STEPS, HINT_WORDS):
        hint = Hint(move, state.grid, state.crossed)
        return replace(state, hint=hint, blotted=state.blotted | {BOX_OF[hint.cell]})
    if move[0] in (CROSS_OUT, BRING_BACK):
        return _change_candidates(state, move)
    return _enter(state, move)


def _changed(state: SudokuState, grid: str, crossed: int) -> SudokuState:
    """The state after a change that Undo can take back. A crossing turns the notes on."""
    history = (*state.history, (state.grid, state.crossed))
    notes = state.notes or crossed != state.crossed
    # Not `replace`, which is several times slower.
    return SudokuState(
        state.puzzle, grid, crossed, history, state.corrections, state.blotted, notes, state.hint
    )


def _change_candidates(state: SudokuState, move: str) -> SudokuState:
    options = bits_of(option(cell, digit) for cell, digit in read_entries(move))
    crossed = state.crossed | options if move[0] == CROSS_OUT else state.crossed & ~options
    return _changed(state, state.grid, crossed)


def _enter(state: SudokuState, move: str) -> SudokuState:
    """Each digit that is changed or erased is a correction."""
    signs, corrected = list(state.grid), []
    for cell, sign in read_entries(move):
        if signs[cell] != EMPTY:
            corrected.append(BOX_OF[cell])
        signs[cell] = sign
    return replace(
        _changed(state, "".join(signs), state.crossed),
        corrections=state.corrections + len(corrected),
        blotted=state.blotted.union(corrected),
    )


def undo(state: SudokuState) -> SudokuState | None:
    """Taking digits back is one correction. Taking a crossing back is free."""
    if not state.history:
        return None
    grid, crossed = state.history[-1]
    boxes = {BOX_OF[cell] for cell, now in enumerate(state.grid) if EMPTY != now != grid[cell]}
    return replace(
        state,
        grid=grid,
        crossed=crossed,
        history=state.history[:-1],
        corrections=state.corrections + bool(boxes),
        blotted=state.blotted | boxes,
    )
