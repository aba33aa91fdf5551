"""The lower half of the picture: the opened sheet, and small copies of the wrong checks."""

from collections.abc import Sequence

from puzzles.games.unfold.drawing import QUESTION_BOTTOM, question_pieces
from puzzles.games.unfold.paper import CELLS, UnfoldState
from puzzles.picture import Mark, Picture, Shape, Tile, label

LEFT, TOP = 238, QUESTION_BOTTOM + 10
SQUARE_WIDTH, SQUARE_HEIGHT, GAP = 44, 34, 3
ROW_TOPS = [TOP + (SQUARE_HEIGHT + GAP) * row for row in range(5)]
CHECK_LEFTS, CHECK_STEP = (18, 124), 19


def _square(text: str, mark: Mark, shape: Shape = Shape.SQUARE) -> Tile:
    return Tile(text, mark, SQUARE_WIDTH, SQUARE_HEIGHT, shape)


MARKED, FOUND = _square("●", Mark.FOCUS), _square("●", Mark.HIT, Shape.BADGED)
MISSED, MISTAKEN = _square("●", Mark.WRONG), _square("×", Mark.WRONG)
BLANKS = {
    cell: (LEFT + (SQUARE_WIDTH + GAP) * (n % 5), ROW_TOPS[n // 5], _square(cell, Mark.EMPTY))
    for n, cell in enumerate(CELLS)
}
# Each line is level with a row of squares, so that the renderer can cache the rows one by one.
CAPTION = [
    (22, ROW_TOPS[row], label(line, 200, SQUARE_HEIGHT))
    for row, line in enumerate(("4. Open it out.", "Where are", "the holes?"), 1)
]
CHECKED, UNCHECKED = Tile("", Mark.FOCUS, 17, 17), Tile("", Mark.EMPTY, 17, 17)


def _filled_squares(state: UnfoldState, over: bool) -> dict[str, Tile]:
    if not over:
        return dict.fromkeys(state.marks, MARKED) | dict.fromkeys(state.shown, FOUND)
    squares = dict.fromkeys(state.marks, MISTAKEN)
    for hole in state.puzzle.holes:
        squares[hole] = FOUND if hole in state.marks else MISSED
    return squares


def _draw_check(picture: Picture, number: int, check: frozenset[str]) -> None:
    left = CHECK_LEFTS[number - 1]
    picture.put(left, ROW_TOPS[0] + 20, label(f"Check {number}", 5 * CHECK_STEP))
    for n, cell in enumerate(CELLS):
        x, y = left + CHECK_STEP * (n % 5), ROW_TOPS[0] + 56 + CHECK_STEP * (n // 5)
        picture.put(x, y, CHECKED if cell in check else UNCHECKED)


def board_picture(state: UnfoldState, over: bool, checks: Sequence[frozenset[str]]) -> Picture:
    """Checks take the caption's place, so the picture never grows and 25 buttons fit below it."""
    squares = dict(BLANKS)
    for cell, tile in _filled_squares(state, over).items():
        x, y, _ = BLANKS[cell]
        squares[cell] = x, y, tile
    picture = Picture()
    picture.pieces = [*question_pieces(state.puzzle), *squares.values()]
    picture.bottom = ROW_TOPS[-1] + SQUARE_HEIGHT
    if not checks and not over:
        picture.pieces += CAPTION
    for number, check in enumerate(checks, 1):
        _draw_check(picture, number, check)
    return picture
