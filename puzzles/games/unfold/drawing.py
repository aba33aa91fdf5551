"""The three panels of the question: two folds and the punches."""

from functools import lru_cache

from puzzles.games.unfold.paper import (
    CELLS,
    FOLDS,
    SIDE,
    Point,
    UnfoldPuzzle,
    centre,
    paper_after,
    quarters,
)
from puzzles.picture import Figure, Mark, Pen, Picture, Stroke, label

SCALE, PAD = 7, 4
SIZE = SIDE * SCALE + 2 * PAD
SQUARE = 4 * SCALE
PANEL_LEFTS, PANEL_TOP = (22, 174, 326), 62
# Letters over each panel and numbers beside the first, so that no one has to count squares.
EDGES = [
    (left + PAD + n * SQUARE, PANEL_TOP - 24, label(letter, SQUARE, 24))
    for left in PANEL_LEFTS
    for n, letter in enumerate("abcde")
] + [(4, PANEL_TOP + PAD + 2 + n * SQUARE, label(str(n + 1), 18, 24)) for n in range(5)]


def _at(point: Point) -> Point:
    return PAD + SCALE * point[0], PAD + SCALE * point[1]


def _squares(paper: frozenset[Point], mark: Mark) -> list[Stroke]:
    """A whole square, or the quarters of it that have paper, a little short of the grid lines."""
    strokes, reach = [], 2 * SCALE - 1
    for cell in CELLS:
        x, y = _at(centre(cell))
        corners = [
            (x + dx * reach, y + dy * reach) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        for side, quarter in enumerate(quarters(cell)):
            if quarter in paper:
                strokes.append(
                    Stroke(Pen.FILL, mark, ((x, y), corners[side], corners[(side + 1) % 4]))
                )
    return strokes


def _sheet(*folds: str) -> list[Stroke]:
    return _squares(paper_after(), Mark.EMPTY) + _squares(paper_after(*folds), Mark.GIVEN)


@lru_cache(maxsize=64)
def _fold_panel(*folds: str) -> Figure:
    """The sheet before the last of these folds, with that fold's flap, crease and arrow."""
    fold, flap = FOLDS[folds[-1]], paper_after(*folds[:-1]) - paper_after(*folds)
    grid = range(0, SIDE + 1, 4)
    crease = [(x, y) for x in grid for y in grid if fold.depth((x, y)) == 0]
    middle = sum(x for x, _ in flap) // len(flap), sum(y for _, y in flap) // len(flap)
    strokes = (
        *_sheet(*folds[:-1]),
        *_squares(flap, Mark.NEAR),
        Stroke(Pen.DASHES, Mark.WRONG, (_at(crease[0]), _at(crease[-1]))),
        Stroke(Pen.ARROW, Mark.MISS, (_at(middle), _at(fold.mirror(middle)))),
    )
    return Figure(strokes, SIZE, SIZE)


@lru_cache(maxsize=64)
def _punch_panel(folds: tuple[str, ...], punches: tuple[str, ...]) -> Figure:
    centres = [_at(centre(punch)) for punch in punches]
    holes = [Stroke(Pen.DISC, Mark.MISS, ((x - 9, y - 9), (x + 9, y + 9))) for x, y in centres]
    return Figure((*_sheet(*folds), *holes), SIZE, SIZE)


def question_picture(puzzle: UnfoldPuzzle) -> Picture:
    picture = Picture()
    panels = {
        "1. Fold": _fold_panel(puzzle.folds[0]),
        "2. Fold again": _fold_panel(*puzzle.folds),
        "3. Punch": _punch_panel(tuple(puzzle.folds), tuple(puzzle.punches)),
    }
    for x, (caption, panel) in zip(PANEL_LEFTS, panels.items(), strict=True):
        picture.put(x, 8, label(caption, SIZE))
        picture.put(x, PANEL_TOP, panel)
    for x, y, edge in EDGES:
        picture.put(x, y, edge)
    return picture
