"""Sudoku: one solution, no guessing, graded by the hardest technique that it needs."""

from puzzles.formats import clock, count
from puzzles.game import Game, Outcome, Square, Verdict, overtime
from puzzles.games.sudoku import entries
from puzzles.games.sudoku.board import SudokuBoard
from puzzles.games.sudoku.generator import generate
from puzzles.games.sudoku.grid import (
    BOX_OF,
    BOXES,
    EMPTY,
    NAMES,
    PAR_MINUTES,
    SudokuPuzzle,
    SudokuState,
)
from puzzles.games.sudoku.techniques import GRADES, next_cell
from puzzles.seed import LEVELS, Seed
from puzzles.typed import Rejected

NOTES = "/notes"

RULES = """\
Fill the grid so that every **row, column and box** holds 1 to 9 once. There is one solution, and \
you never need to guess.

Tap a box, a cell and a digit; the box stays chosen, and its next empty cell is chosen for you. \
Typing is quicker: `e3 7` or `r3c5=7`, several at once (`e3 7, a1 4`), a whole row \
(`r3 534678912`), or all 81 digits. `0` erases, and `notes` shows or hides the candidates.

**Example** If row 3 reads `5 3 4 6 . 8 9 1 2`, only 7 is missing: `e3 7`.

Each minute beyond par costs a point, and each correction (changing, erasing or undoing an entry) \
costs 3.

**Techniques**, in the order that the week needs them
- Single: a digit has one place left in a row, column or box, or a cell has one digit left.
- Locked candidates: if a box can only put a digit on one line, it goes nowhere else on that line.
- Pair, triple: two cells of a unit that hold only the same two digits keep them from the others.
- X-wing: if two rows can only put a digit in the same two columns, no other row can use them."""


class Sudoku(Game[SudokuPuzzle, SudokuState]):
    """A stored move is two-figure cells with digits (`227 004`), `notes`, or `?` and a tip."""

    key = "sudoku"
    title = "Sudoku"
    emoji = "🔢"
    goal = "Fill each row, column and box with 1 to 9."
    rules = RULES
    prompt = "A cell and a digit, or several"
    example = entries.EXAMPLE
    puzzle_type = SudokuPuzzle
    board_type = SudokuBoard
    timed = True
    hints = 3

    def generate(self, seed: Seed) -> SudokuPuzzle:
        rank = LEVELS.index(seed.level)
        givens, digits = generate(seed.dice(), rank)
        solution = [
            f"r{c // 9 + 1}c{c % 9 + 1}={digits[c]}" for c in range(81) if givens[c] == EMPTY
        ]
        return SudokuPuzzle(
            givens=givens, digits=digits, grade=GRADES[rank], solution=solution, level=seed.level
        )

    def start(self, puzzle: SudokuPuzzle, mode: str) -> SudokuState:
        return SudokuState(puzzle, puzzle.givens)

    def is_safe_when_stale(self, state: SudokuState, guess: str) -> bool:
        """Only into an empty cell: over a digit it would cost a correction."""
        return guess[:2] in NAMES and state.grid[NAMES.index(guess[:2])] == EMPTY

    def split(self, text: str) -> list[str]:
        return entries.split(text)

    def parse(self, state: SudokuState, text: str) -> str:
        if text in (NOTES, "notes"):
            return "notes"
        return " ".join(f"{cell:02}{digit}" for cell, digit in entries.changes(state, text).items())

    def apply(self, state: SudokuState, move: str) -> SudokuState:
        puzzle, grid, history, corrections, blotted, notes, tip = state
        if move == "notes":
            return state._replace(notes=not notes)
        if move[0] == "?":
            return state._replace(tip=move[1:], blotted=blotted | {BOX_OF[int(move[1:3])]})
        for entry in move.split():
            cell = int(entry[:2])
            if grid[cell] != EMPTY:
                corrections, blotted = corrections + 1, blotted | {BOX_OF[cell]}
            if tip.startswith(entry[:2]):
                tip = ""
            grid = grid[:cell] + entry[2] + grid[cell + 1 :]
        return SudokuState(puzzle, grid, (*history, state.grid), corrections, blotted, notes, tip)

    def undo(self, state: SudokuState) -> SudokuState | None:
        if not state.history:
            return None
        puzzle, grid, history, corrections, blotted, notes, _ = state
        boxes = {BOX_OF[cell] for cell in range(81) if EMPTY != grid[cell] != history[-1][cell]}
        return SudokuState(
            puzzle, history[-1], history[:-1], corrections + bool(boxes), blotted | boxes, notes
        )

    def hint(self, state: SudokuState) -> str:
        if state.tip:
            raise Rejected("Your last hint is still on the board.")
        for cell, (digit, right) in enumerate(zip(state.grid, state.puzzle.digits, strict=True)):
            if digit not in (EMPTY, right):
                return f"?{cell:02}The {digit} at {NAMES[cell]} is wrong."
        cell, steps, single = next_cell(state.grid)
        return f"?{cell:02}" + " ".join([*map(str, steps), single])

    def is_won(self, state: SudokuState) -> bool:
        return state.grid == state.puzzle.digits

    def judge(self, state: SudokuState, seconds: int) -> Verdict:
        right = list(map(str.__eq__, state.grid, state.puzzle.digits))
        squares = "".join(
            (Square.FAIR if box in state.blotted else Square.GOOD)
            if all(right[cell] for cell in cells)
            else Square.BLANK
            for box, cells in enumerate(BOXES)
        )
        grid = "\n".join(squares[start : start + 3] for start in (0, 3, 6))
        if not self.is_won(state):
            blanks = state.puzzle.givens.count(EMPTY)
            return Verdict({}, 30 * (blanks - right.count(False)) // blanks, grid)
        late = overtime(seconds, PAR_MINUTES[state.puzzle.level])
        return Verdict({"corrections": state.corrections}, 100 - late - 3 * state.corrections, grid)

    def score(self, outcome: Outcome) -> str:
        corrections = outcome.figures.get("corrections")
        fixes = f", {count(corrections, 'correction')}" if corrections else ""
        return self.short_score(outcome) + fixes

    def short_score(self, outcome: Outcome) -> str:
        return clock(outcome.seconds) if outcome.won else "gave up"

    def explain(self, state: SudokuState) -> str:
        puzzle = state.puzzle
        grid, turning_points = puzzle.givens, []
        while EMPTY in grid:
            cell, steps, single = next_cell(grid)
            if steps or grid == puzzle.givens:
                turning_points.append("- " + " ".join([*map(str, steps[-2:]), single]))
            grid = grid[:cell] + puzzle.digits[cell] + grid[cell + 1 :]
        solved = SudokuBoard(state, over=True).text()
        how = f"It needs {puzzle.grade}. The way in, and where singles run out:"
        return "\n".join([f"```\n{solved}\n```\n{how}", *turning_points[:4]])
