"""Sudoku's board: its status, and which drawing and controls it shows.

A hint takes the keypad's place, so that its words fit a phone. Choosing a digit puts it away.
"""

from puzzles.board import Board, Choice, Row
from puzzles.formats import count
from puzzles.games.sudoku import controls, drawing, writing
from puzzles.games.sudoku.controls import Draft
from puzzles.games.sudoku.grid import EMPTY, NAMES, PAR_MINUTES
from puzzles.games.sudoku.hints import ShownHint, shown_hint
from puzzles.games.sudoku.options import cells_in
from puzzles.games.sudoku.state import SudokuState
from puzzles.games.sudoku.techniques import GRADES
from puzzles.picture import Picture

_NEEDED = {GRADES[2]: "a pair", GRADES[3]: "a triple or an X-wing"}


class SudokuBoard(Board[SudokuState]):
    def __init__(self, state: SudokuState, draft: str = "", over: bool = False) -> None:
        super().__init__(state, draft, over)
        self._chosen = Draft.read(draft)
        hint = None if over else shown_hint(state)
        self._hint_is_put_away = bool(hint and str(self._chosen))
        self._hint: ShownHint | None = None if self._hint_is_put_away else hint
        self._offers_finish = not over and not self._hint and state.can_finish

    def _lit_digit(self) -> str:
        if self._hint:
            return self._hint.digit
        return "" if self._offers_finish else self._chosen.digit

    def _shows_notes(self) -> bool:
        if self.over:
            return False
        if self._hint and (self._hint.next_crossing or self.state.crossed):
            return True
        return self.state.notes or (self._chosen.removing and not self._offers_finish)

    def status(self) -> str:
        state = self.state
        if self.over:
            return f"It needed {_NEEDED.get(state.puzzle.grade, state.puzzle.grade)}"
        if self._hint:
            return "\n".join(self._hint.lines)
        parts = [f"{state.grid.count(EMPTY)} to fill", f"par {PAR_MINUTES[state.puzzle.level]} min"]
        if state.corrections:
            parts.append(count(state.corrections, "correction"))
        return "\n".join([" · ".join(parts), *self._advice()])

    def _advice(self) -> list[str]:
        state = self.state
        if self._offers_finish:
            return ["Only forced cells are left: Finish fills them in, free."]
        open_cells = cells_in(state.candidates)
        if open_cells.bit_count() < state.grid.count(EMPTY):
            stuck = next(c for c in range(81) if state.grid[c] == EMPTY and not open_cells >> c & 1)
            return [f"A mistake leaves {NAMES[stuck]} no digit."]
        return []

    def picture(self) -> Picture:
        if self.over:
            return drawing.finished(self.state)
        return drawing.in_play(self.state, self._lit_digit(), self._shows_notes(), self._hint)

    def _cells(self) -> writing.Cells:
        if self.over:
            return writing.finished(self.state)
        return writing.in_play(self.state, self._lit_digit(), self._shows_notes(), self._hint)

    def _notes(self) -> list[str]:
        """Unless the player has turned them all on, a hint lists only those that it concerns."""
        if not self._shows_notes():
            return []
        if self._hint and not self.state.notes:
            return writing.notes(self.state, self._hint.cells_concerned())
        return writing.notes(self.state, range(81))

    def text(self) -> str:
        return writing.written(self._cells(), self._notes())

    def spoken(self) -> str:
        return writing.spoken(self._cells(), self._notes())

    def lasting_draft(self) -> str:
        return str(self._chosen)

    def controls(self) -> list[Row]:
        if self._hint:
            return controls.for_hint(self.state, self._hint)
        if self._offers_finish:
            return controls.for_finish(self.state, self._chosen)
        return controls.keys_and_lists(self.state, self._chosen)

    def actions(self) -> list[Choice]:
        """Never lit, so that Undo and Hint stay where they are."""
        notes = Choice("Hide notes" if self.state.notes else "Notes", "/notes", str(self._chosen))
        return [notes, Choice("Show hint")] if self._hint_is_put_away else [notes]
