"""Choosing a hint, and what the board shows of the one that was last paid for."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from puzzles.games.sudoku.deduction import next_cell
from puzzles.games.sudoku.grid import EMPTY, NAMES, UNITS
from puzzles.games.sudoku.options import candidates_of, cells_in, each_bit, options_taken
from puzzles.games.sudoku.state import HINT_STEPS, HINT_WORDS, Hint, SudokuState
from puzzles.games.sudoku.steps import Step, decode, encode, listed, names_of
from puzzles.games.sudoku.techniques import Reason
from puzzles.typed import Rejected

MOST_STEPS = 2  # More would not fit on a phone, so a longer chain comes an elimination at a time.
MISTAKES = (Reason.WRONG_ENTRY, Reason.WRONG_CROSSING)


class ShownHint(NamedTuple):
    cell: int
    lines: list[str]
    steps: list[Step]  # Those that the lines put into words.
    taken_back: int  # Cells whose entry or crossing has gone since, so the hint may not follow.

    @property
    def next_crossing(self) -> int:
        """The options that its first line rules out."""
        return self.steps[0].ruled_out if self.steps else 0

    @property
    def digit(self) -> str:
        """The one in its last line. A hint that was stored as words has none."""
        return self.steps[-1].digit if self.steps else ""

    @property
    def pattern_cells(self) -> int:
        return cells_in(reduce(or_, (step.options for step in self.steps), 0))

    def cells_concerned(self) -> list[int]:
        """Its goal, the units that its lines name, and wherever they cross something out."""
        cells = {self.cell}
        for step in self.steps:
            cells.update(each_bit(cells_in(step.ruled_out)), *(UNITS[name] for name in step.units))
        return sorted(cells)


def choose_hint(state: SudokuState) -> str:
    """A mistake if there is one, and otherwise the way to the next cell, as a stored move."""
    mistake, shown = _mistake(state), shown_hint(state)
    if shown and _still_serves(shown, mistake):
        raise Rejected("Your last hint is still on the board.")
    steps = [mistake] if mistake else next_cell(state.candidates)
    return f"{HINT_STEPS}{steps[-1].cell:02}{encode(steps)}"


def _still_serves(shown: ShownHint, mistake: Step | None) -> bool:
    if not mistake:
        return not shown.taken_back
    return any(step.reason in MISTAKES for step in shown.steps) or mistake.sentence() in shown.lines


def _mistake(state: SudokuState) -> Step | None:
    right = options_taken(state.puzzle.digits)
    wrong_entries = options_taken(state.grid) & ~right
    wrong_crossings = state.crossed & right & candidates_of(state.grid)
    if wrong_entries:
        return Step(Reason.WRONG_ENTRY, (), wrong_entries & -wrong_entries)
    if wrong_crossings:
        return Step(Reason.WRONG_CROSSING, (), wrong_crossings & -wrong_crossings)
    return None


def shown_hint(state: SudokuState) -> ShownHint | None:
    """A hint shows whenever its cell is as it was, less the steps that are already crossed out."""
    hint = state.hint
    if not hint or state.grid[hint.cell] != hint.grid[hint.cell]:
        return None
    if hint.move[0] == HINT_WORDS:
        taken_back = _taken_back(hint, state) if state.grid[hint.cell] == EMPTY else 0
        return ShownHint(hint.cell, [hint.content, *_warning(taken_back)], [], taken_back)
    *eliminations, last = decode(hint.content)
    if last.reason == Reason.WRONG_CROSSING and not state.crossed & last.options:
        return None
    taken_back = 0 if last.reason in MISTAKES else _taken_back(hint, state)
    steps = [*(step for step in eliminations if step.ruled_out & state.candidates), last]
    if len(steps) > MOST_STEPS:
        progress = [f"{len(steps) - 1} more steps lead to {NAMES[hint.cell]}. Next step is free."]
        steps = steps[:1]
    else:
        progress = []
    lines = [*(step.sentence() for step in steps), *progress, *_warning(taken_back)]
    return ShownHint(hint.cell, lines, steps, taken_back)


def _taken_back(hint: Hint, state: SudokuState) -> int:
    entries = options_taken(hint.grid) & ~options_taken(state.grid)
    return cells_in(entries | hint.crossed & state.candidates)


def _warning(taken_back: int) -> list[str]:
    if not taken_back:
        return []
    return [f"This hint is from before you changed {listed(names_of(taken_back))}."]
