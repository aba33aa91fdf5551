"""Unfold's board: the question above, and the player's opened sheet below."""

from functools import lru_cache

from puzzles.board import Board, Choice, Row, in_rows
from puzzles.formats import count
from puzzles.games.unfold.drawing import question_picture
from puzzles.games.unfold.paper import CELLS, UnfoldState, in_order
from puzzles.picture import Mark, Picture, Shape, Tile

CHECKS = 3
ROWS = in_rows(CELLS, 5)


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
    return Choice("●", f"-{cell}", lit=True) if marked else Choice(cell, f"+{cell}")


class UnfoldBoard(Board[UnfoldState]):
    def status(self) -> str:
        puzzle, marks, checks, _ = self.state
        lines = [
            f"Check {number} was wrong: {len(check.intersection(puzzle.holes))} of your "
            f"{count(len(check), 'mark')} right ({names(check)})"
            for number, check in enumerate(checks, 1)
            if check != frozenset(puzzle.holes)
        ]
        if self.over:
            return "\n".join([*lines, f"The sheet has {count(len(puzzle.holes), 'hole')}"])
        return "\n".join(
            [*lines, f"{len(marks)} marked · {count(CHECKS - len(checks), 'check')} left"]
        )

    def _tile(self, cell: str) -> Tile:
        marked, hole = cell in self.state.marks, cell in self.state.puzzle.holes
        if cell in self.state.shown or (self.over and marked and hole):
            return Tile("●", Mark.HIT, 48, 44, Shape.BADGED)
        if self.over and (marked or hole):
            return Tile("●" if hole else "×", Mark.WRONG, 48, 44)
        return Tile("●", Mark.FOCUS, 48, 44) if marked else Tile(cell, Mark.EMPTY, 48, 44)

    def picture(self) -> Picture:
        picture = question_picture(self.state.puzzle)
        picture.caption("4. Open it out. Where are the holes?")
        for row in ROWS:
            picture.row([self._tile(cell) for cell in row], gap=4, above=4)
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
