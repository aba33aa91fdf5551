"""Sudoku: one solution, no guessing, graded by the hardest technique that it needs."""

from puzzles.formats import clock, count
from puzzles.game import Game, Outcome, Square, Verdict, overtime
from puzzles.games.sudoku import entries, writing
from puzzles.games.sudoku.board import SudokuBoard
from puzzles.games.sudoku.generator import generate
from puzzles.games.sudoku.grid import BOXES, EMPTY, NAMES, PAR_MINUTES, SudokuPuzzle
from puzzles.games.sudoku.hints import choose_hint
from puzzles.games.sudoku.state import (
    BRING_BACK,
    CROSS_OUT,
    FINISH,
    FINISH_WITHIN,
    NOTES,
    SudokuState,
    apply,
    read_entries,
    undo,
)
from puzzles.games.sudoku.techniques import GRADES
from puzzles.games.sudoku.walkthrough import how_to_solve
from puzzles.seed import LEVELS, Seed

CORRECTION_COST = 3

RULES = f"""\
Fill the grid so that every **row, column and box** holds 1 to 9 once. There is one solution, and \
you never need to guess.

**Tapping** Open a list and pick one entry or several, such as *7 at e3*. Tap a digit to light it \
up and list its cells first. **Notes** shows the candidates, and **Remove** turns the \
lists to crossing them out and erasing. Once singles force the last {FINISH_WITHIN} cells or \
fewer, **Finish** appears and fills them, free.

**Typing** `e3 7`, `r3c5=7`, `7 at e3 a1`, several at once (`e3 7, a1 4`), a row \
(`r3 534678912`) or a pasted grid. `e3 0` erases, `e3 x7` crosses out and `e3 +7` brings back. \
`notes`, `next` and `finish` work too.

**Techniques**, in the order that the week needs them
- Single: a digit has one place left in a row, column or box, or a cell has one digit left. If row \
3 reads `5 3 4 6 . 8 9 1 2`, e3 is 7.
- Locked candidates: if a box can only put a digit on one line, it goes nowhere else on that line; \
and the same with box and line swapped.
- Pair, triple: two cells of a row, column or box that hold only the same two digits keep them \
from the rest. Two digits with only the same two places keep other digits out of them.
- X-wing: if two rows can only put a digit in the same two columns, no other row can put it there.

A hint shows a mistake, or the way to one cell: its goal, its pattern and the candidates to cross \
out are marked. **Next step** crosses them out, free, and **Keypad** puts the hint away.

**Score** 100, less a point for each full minute beyond par (30 at most) and {CORRECTION_COST} for \
each correction: changing, erasing or undoing a digit. The clock counts time at the board, and \
**Pause** stops it. Shared squares are the nine boxes: 🟩 clean, 🟨 took a hint or a correction, \
⬛ unsolved."""


class Sudoku(Game[SudokuPuzzle, SudokuState]):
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
        """Only in empty cells: over a digit it would cost a correction."""
        return entries.touches_only_empty_cells(state, guess)

    def split(self, text: str) -> list[str]:
        return entries.split(text)

    def parse(self, state: SudokuState, text: str) -> str:
        return entries.parse(state, text)

    # Not wrapped, since every request replays every move.
    apply = staticmethod(apply)

    def undo(self, state: SudokuState) -> SudokuState | None:
        return undo(state)

    def hint(self, state: SudokuState) -> str:
        return choose_hint(state)

    def describe_move(self, move: str) -> str:
        if move == NOTES or move[0] in (CROSS_OUT, BRING_BACK):
            return ""
        changes = read_entries(move)
        if move[0] == FINISH:
            return f"Finish ({len(changes)})"
        if len(changes) > 2:
            return count(len(changes), "cell")
        return " ".join(NAMES[cell] + "=" + digit.replace(EMPTY, "_") for cell, digit in changes)

    def is_won(self, state: SudokuState) -> bool:
        return state.grid == state.puzzle.digits

    def judge(self, state: SudokuState, seconds: int) -> Verdict:
        right = list(map(str.__eq__, state.grid, state.puzzle.digits))
        squares = "".join(_square(state, box) for box in range(9))
        grid = "\n".join(squares[start : start + 3] for start in (0, 3, 6))
        if not self.is_won(state):
            blanks = state.puzzle.givens.count(EMPTY)
            return Verdict({}, 30 * (blanks - right.count(False)) // blanks, grid)
        late = overtime(seconds, PAR_MINUTES[state.puzzle.level])
        points = 100 - late - CORRECTION_COST * state.corrections
        return Verdict({"corrections": state.corrections}, points, grid)

    def score(self, outcome: Outcome) -> str:
        corrections = outcome.figures.get("corrections")
        fixes = f", {count(corrections, 'correction')}" if corrections else ""
        return self.short_score(outcome) + fixes

    def short_score(self, outcome: Outcome) -> str:
        return clock(outcome.seconds) if outcome.won else "gave up"

    def explain(self, state: SudokuState) -> str:
        solved, steps = writing.solved(state), how_to_solve(state.puzzle.givens)
        return f"```\n{solved}\n' marks what was empty\n```\n{steps}"


def _square(state: SudokuState, box: int) -> Square:
    if any(state.grid[cell] != state.puzzle.digits[cell] for cell in BOXES[box]):
        return Square.BLANK
    return Square.FAIR if box in state.blotted else Square.GOOD
