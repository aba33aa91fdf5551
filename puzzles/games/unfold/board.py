"""Unfold's board: the question above, and below it the opened sheet beside the wrong checks."""

from functools import lru_cache
from textwrap import wrap

from puzzles.board import Board, Choice, Row, in_rows
from puzzles.formats import count
from puzzles.games.unfold.opened import board_picture
from puzzles.games.unfold.paper import CELLS, UnfoldState, in_order
from puzzles.picture import Picture

CHECKS = 3
TEXT_WIDTH = 25  # What a phone shows of a code block.
CHECK_TITLES = ("", "  Check 1", "  Checks 1, 2")
ROWS = in_rows(CELLS, 5)
# Setting rather than toggling, so that a double tap does no harm.
# A wider sign than • would wrap the row on a phone.
_MARK = {cell: Choice(cell, f"+{cell}") for cell in CELLS}
_UNMARK = {cell: Choice(f"•{cell}", f"-{cell}", lit=True) for cell in CELLS}


def names(cells: frozenset[str] | list[str]) -> str:
    return " ".join(in_order(cells))


def in_words(fold: str) -> str:
    flap, _, crease = fold.partition(" over ")
    if "-" in crease:
        return f"the {flap} corner over the diagonal {crease}"
    return f"the {flap} edge over the line between {crease.replace('|', ' and ')}"


@lru_cache(maxsize=32)
def _fold_lines(fold: str) -> str:
    """Two lines of at most TEXT_WIDTH."""
    words = in_words(fold).replace(" corner over", "\n over").replace(" edge over", " edge over\n")
    return f"Fold {words}"


def _how_wrong(check: frozenset[str], holes: list[str]) -> str:
    right = len(check.intersection(holes))
    if right == len(check):
        return f"{right} right, holes missing"
    return f"{right} of your {count(len(check), 'mark')} right"


def _summary(marks: frozenset[str], holes: list[str]) -> str:
    right = len(marks.intersection(holes))
    summary = f"You marked {right} of {count(len(holes), 'hole')}"
    wrong = len(marks) - right
    return f"{summary}, and {count(wrong, 'wrong square')}" if wrong else summary


def _grid(cells: frozenset[str]) -> list[str]:
    """Five rows of five signs."""
    signs = "".join(["O" if cell in cells else "." for cell in CELLS])
    return [signs[start : start + 5] for start in range(0, len(signs), 5)]


class UnfoldBoard(Board[UnfoldState]):
    def _wrong_checks(self) -> list[frozenset[str]]:
        holes = self.state.puzzle.holes
        return [check for check in self.state.checks if check.symmetric_difference(holes)]

    def _earlier_checks(self) -> list[frozenset[str]]:
        """Those drawn beside the sheet. The last check ends the game, and stays on the sheet."""
        return self._wrong_checks()[: CHECKS - 1]

    def status(self) -> str:
        state, holes = self.state, self.state.puzzle.holes
        lines = [
            f"Check {number}: {_how_wrong(check, holes)}"
            for number, check in enumerate(self._wrong_checks(), 1)
        ]
        if self.over:
            return "\n".join([*lines, _summary(state.marks, holes)])
        left = count(CHECKS - len(state.checks), "check")
        return "\n".join([*lines, f"{len(state.marks)} marked · {left} left"])

    def picture(self) -> Picture:
        return board_picture(self.state, self.over, self._earlier_checks())

    def text(self) -> str:
        puzzle, checks = self.state.puzzle, self._earlier_checks()
        rows = [f"{n} {' '.join(row)}" for n, row in enumerate(_grid(self.state.marks), 1)]
        for check in checks:
            rows = [f"{row}  {signs}" for row, signs in zip(rows, _grid(check), strict=True)]
        lines = [
            *map(_fold_lines, puzzle.folds),
            f"Punch through {' '.join(puzzle.punches)}",
            f"  a b c d e{CHECK_TITLES[len(checks)]}",
            *rows,
        ]
        if self.over:
            lines += wrap(f"Holes: {names(puzzle.holes)}", TEXT_WIDTH)
        return "\n".join(lines)

    def spoken(self) -> str:
        state, puzzle = self.state, self.state.puzzle
        lists = {f"Check {n}": check for n, check in enumerate(self._earlier_checks(), 1)}
        lists["Marked"] = state.marks
        lists["Holes"] = frozenset(puzzle.holes) if self.over else state.shown
        sentences = [
            "A sheet with columns a to e and rows 1 to 5 from the top",
            *(f"Fold {in_words(fold)}" for fold in puzzle.folds),
            f"Punch through {' '.join(puzzle.punches)}",
            *(f"{name}: {names(cells)}" for name, cells in lists.items() if cells),
        ]
        return ". ".join(sentences)

    def controls(self) -> list[Row]:
        marks = self.state.marks
        return [[_UNMARK[cell] if cell in marks else _MARK[cell] for cell in row] for row in ROWS]

    def actions(self) -> list[Choice]:
        state = self.state
        is_new = bool(state.marks) and state.marks | state.shown not in state.checks
        return [Choice("Check", "/check", lit=True, enabled=is_new)]
