"""Unfold's board: the question above, and the player's opened sheet below."""

from functools import lru_cache

from puzzles.board import Board, Choice, Row, in_rows
from puzzles.formats import count
from puzzles.games.unfold.drawing import question_picture
from puzzles.games.unfold.paper import CELLS, UnfoldState, in_order
from puzzles.picture import Mark, Picture, Shape, Tile, label

CHECKS = 3
ROWS = in_rows(CELLS, 5)
PLACES = {cell: (206 + 47 * (n % 5), 39 * (n // 5)) for n, cell in enumerate(CELLS)}
CAPTION = [label(line, 176) for line in ("4. Open it out.", "Where are", "the holes?")]


def names(cells: frozenset[str] | list[str]) -> str:
    return " ".join(in_order(cells))


def in_words(fold: str) -> str:
    flap, _, crease = fold.partition(" over ")
    if "-" in crease:
        return f"the {flap} corner over the diagonal {crease}"
    return f"the {flap} edge over the line between {crease.replace('|', ' and ')}"


@lru_cache(maxsize=64)
def _choice(cell: str, marked: bool) -> Choice:
    # Setting rather than toggling, so that a double tap does no harm.
    # A wider sign than • would wrap the row on a phone.
    return Choice(f"•{cell}", f"-{cell}", lit=True) if marked else Choice(cell, f"+{cell}")


def _how_wrong(check: frozenset[str], holes: list[str]) -> str:
    right = len(check.intersection(holes))
    if right == len(check):
        return f"{count(right, 'mark')} right, but holes are missing"
    return f"{right} of your {count(len(check), 'mark')} right"


@lru_cache(maxsize=128)
def _square(text: str, mark: Mark) -> Tile:
    return Tile(text, mark, 44, 36, Shape.BADGED if mark == Mark.HIT else Shape.SQUARE)


class UnfoldBoard(Board[UnfoldState]):
    def status(self) -> str:
        state, holes = self.state, self.state.puzzle.holes
        lines = [
            f"Check {number}: {_how_wrong(check, holes)} ({names(check)})"
            for number, check in enumerate(state.checks, 1)
            if check != frozenset(holes)
        ]
        if self.over:
            return "\n".join([*lines, f"The sheet has {count(len(holes), 'hole')}"])
        left = count(CHECKS - len(state.checks), "check")
        return "\n".join([*lines, f"{len(state.marks)} marked · {left} left"])

    def _tile(self, cell: str) -> Tile:
        marked, hole = cell in self.state.marks, cell in self.state.puzzle.holes
        if cell in self.state.shown or (self.over and marked and hole):
            return _square("●", Mark.HIT)
        if self.over and (marked or hole):
            return _square("●" if hole else "×", Mark.WRONG)
        return _square("●", Mark.FOCUS) if marked else _square(cell, Mark.EMPTY)

    def picture(self) -> Picture:
        """The caption stands beside the opened sheet, to leave room for 25 buttons on a phone."""
        picture = question_picture(self.state.puzzle)
        top = picture.bottom + 10
        for line, caption in enumerate(CAPTION):
            picture.put(22, top + 44 + 32 * line, caption)
        for cell, (x, y) in PLACES.items():
            picture.put(x, top + y, self._tile(cell))
        return picture

    def _question(self) -> list[str]:
        puzzle = self.state.puzzle
        lines = [f"Fold {in_words(fold)}" for fold in puzzle.folds]
        return [*lines, f"Punch through {names(puzzle.punches)}"]

    def _answer(self) -> list[str]:
        holes = self.state.puzzle.holes if self.over else self.state.shown
        lists = {"Marked": names(self.state.marks), "Holes": names(holes)}
        return [f"{name}: {cells}" for name, cells in lists.items() if cells]

    def text(self) -> str:
        grid = [
            f"{number} " + " ".join("O" if cell in self.state.marks else "." for cell in row)
            for number, row in enumerate(ROWS, 1)
        ]
        question = [
            line.replace(" over the ", "\n  over the ").replace(" between", "\n  between")
            for line in self._question()
        ]
        return "\n".join([*question, "", "  a b c d e", *grid, *self._answer()])

    def spoken(self) -> str:
        sheet = "A sheet with columns a to e and rows 1 to 5 from the top"
        return ". ".join([sheet, *self._question(), *self._answer()])

    def controls(self) -> list[Row]:
        return [[_choice(cell, cell in self.state.marks) for cell in row] for row in ROWS]

    def actions(self) -> list[Choice]:
        return [Choice("Check", "/check", lit=True, enabled=bool(self.state.marks))]
