"""Sudoku's board: its status, its text, and which picture and controls it shows."""

from puzzles.board import Board, Choice, Row, in_rows
from puzzles.formats import count
from puzzles.games.sudoku import drawing
from puzzles.games.sudoku.controls import Draft, controls
from puzzles.games.sudoku.grid import EMPTY, NAMES, PAR_MINUTES, ROWS
from puzzles.games.sudoku.hints import ShownHint, shown_hint
from puzzles.games.sudoku.options import cells_in, digits_at, each_bit
from puzzles.games.sudoku.state import SudokuState
from puzzles.games.sudoku.techniques import GRADES
from puzzles.picture import Picture

_LINE = "{0}{0}{0}| {0}{0}{0}| {0}{0}{0}".format("{}")
_BANDS = ["\n".join(f"{row} {_LINE}" for row in band) for band in ("123", "456", "789")]
TEXT_GRID = "  a b c   d e f   g h i\n" + "\n  ------+-------+------\n".join(_BANDS)
_NEEDED = {GRADES[2]: "a pair", GRADES[3]: "a triple or an X-wing"}
_LEGEND = {"'": "your entries", "!": "what you had wrong", "?": "the hint", "*": "its pattern"}


def with_entries_marked(grid: str, givens: str) -> list[str]:
    """Each cell as two characters: its sign, then `'` if that is not a given."""
    return [
        sign + (" " if sign == given else "'") for sign, given in zip(grid, givens, strict=True)
    ]


class SudokuBoard(Board[SudokuState]):
    def _hint(self) -> ShownHint | None:
        return None if self.over else shown_hint(self.state)

    def _draft(self) -> Draft:
        """With no digit chosen, a hint chooses the one in its last line."""
        draft, hint = Draft.read(self.draft), self._hint()
        if hint and hint.steps and not draft.digit:
            return draft._replace(digit=hint.steps[-1].digit)
        return draft

    def _shows_notes(self) -> bool:
        hint = self._hint()
        hint_rests_on_them = bool(hint and (hint.next_crossing or self.state.crossed))
        return not self.over and (self.state.notes or self._draft().removing or hint_rests_on_them)

    def status(self) -> str:
        state = self.state
        if self.over:
            return f"It needed {_NEEDED.get(state.puzzle.grade, state.puzzle.grade)}"
        if hint := self._hint():
            return "\n".join(hint.lines)
        parts = [f"{state.grid.count(EMPTY)} to fill", f"par {PAR_MINUTES[state.puzzle.level]} min"]
        if state.corrections:
            parts.append(count(state.corrections, "correction"))
        return "\n".join([" · ".join(parts), *self._advice()])

    def _advice(self) -> list[str]:
        state = self.state
        if state.can_finish:
            return ["Only forced cells are left: Finish fills them in."]
        open_cells = cells_in(state.candidates)
        if open_cells.bit_count() < state.grid.count(EMPTY):
            stuck = next(c for c in range(81) if state.grid[c] == EMPTY and not open_cells >> c & 1)
            return [f"No digit is left for {NAMES[stuck]}, so there is a mistake somewhere."]
        if not state.history:
            return ["Pick from a list. If your digit is in none, tap its key."]
        return []

    def picture(self) -> Picture:
        if self.over:
            return drawing.finished(self.state)
        return drawing.in_play(self.state, self._draft().digit, self._shows_notes(), self._hint())

    def _cells(self) -> list[str]:
        """Each cell's sign and mark: `'` entered, `!` had wrong, `?` and `*` in a hint."""
        state = self.state
        cells = with_entries_marked(state.grid, state.puzzle.givens)
        if self.over:
            for cell, right in enumerate(state.puzzle.digits):
                if state.grid[cell] != right:
                    cells[cell] = right + (" " if state.grid[cell] == EMPTY else "!")
        elif hint := self._hint():
            for cell in each_bit(hint.pattern_cells):
                cells[cell] = state.grid[cell] + "*"
            cells[hint.cell] = state.grid[hint.cell] + "?"
        return cells

    def text(self) -> str:
        grid = TEXT_GRID.format(*self._cells())
        legend = [f"{mark} marks {meaning}" for mark, meaning in _LEGEND.items() if mark in grid]
        return "\n".join([grid, *legend, *self._notes()])

    def _notes(self) -> list[str]:
        if not self._shows_notes():
            return []
        grid, candidates = self.state.grid, self.state.candidates
        rows = ([cell for cell in row if grid[cell] == EMPTY] for row in ROWS)
        return [
            " ".join(f"{NAMES[cell]}:{digits_at(cell, candidates)}" for cell in row)
            for row in rows
            if row
        ]

    def spoken(self) -> str:
        rows = [
            f"Row {number}: {''.join(cells).strip()}"
            for number, cells in enumerate(in_rows(self._cells(), 9), 1)
        ]
        grid = "; ".join(rows).replace(EMPTY, "_").replace("'", "' ")
        return ". ".join([grid, *self._notes()])

    def lasting_draft(self) -> str:
        return str(Draft.read(self.draft))

    def controls(self) -> list[Row]:
        return controls(self.state, self._draft())

    def actions(self) -> list[Choice]:
        """Always two, and never lit, so that the buttons around them stay where they are."""
        hint, draft = self._hint(), self.lasting_draft()
        if hint and hint.next_crossing:
            onward = Choice("Next step", "/next")
        else:
            onward = Choice("Finish", "/finish", enabled=self.state.can_finish)
        return [onward, Choice("Hide notes" if self.state.notes else "Notes", "/notes", draft)]
