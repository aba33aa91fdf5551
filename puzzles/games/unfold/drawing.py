"""The three panels of the question: two folds and the punches."""

from functools import cache, lru_cache

from puzzles.games.unfold.paper import (
    CENTRES,
    FOLDS,
    QUARTERS,
    SIDE,
    Point,
    UnfoldPuzzle,
    paper_after,
)
from puzzles.picture import Figure, Mark, Pen, Placed, Stroke, label

SCALE, PAD = 7, 4
SIZE = SIDE * SCALE + 2 * PAD
SQUARE = 4 * SCALE
PANEL_LEFTS, PANEL_TOP = (22, 174, 326), 62
QUESTION_BOTTOM = PANEL_TOP + SIZE
# Letters over each panel and numbers beside the first, so that no one has to count squares.
EDGES = [
    (left + PAD + n * SQUARE, PANEL_TOP - 24, label(letter, SQUARE, 24))
    for left in PANEL_LEFTS
    for n, letter in enumerate("abcde")
] + [(4, PANEL_TOP + PAD + 2 + n * SQUARE, label(str(n + 1), 18, 24)) for n in range(5)]


def _at(point: Point) -> Point:
    return PAD + SCALE * point[0], PAD + SCALE * point[1]


@cache
def _square(cell: str, marks: tuple[Mark, ...]) -> list[Stroke]:
    """A square whose quarters have these marks, a little short of the grid lines."""
    (x, y), reach = _at(CENTRES[cell]), 2 * SCALE - 1
    corners = [(x + dx * reach, y + dy * reach) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    if len(set(marks)) == 1:
        return [Stroke(Pen.FILL, marks[0], tuple(corners))]
    return [
        Stroke(Pen.FILL, mark, ((x, y), corners[side], corners[(side + 1) % 4]))
        for side, mark in enumerate(marks)
    ]


def _sheet(paper: frozenset[Point], flap: frozenset[Point] = frozenset()) -> list[Stroke]:
    marks = dict.fromkeys(paper, Mark.GIVEN) | dict.fromkeys(flap, Mark.NEAR)
    return [
        stroke
        for cell, quarters in QUARTERS.items()
        for stroke in _square(cell, tuple(marks.get(quarter, Mark.EMPTY) for quarter in quarters))
    ]


def _fold_panel(*folds: str) -> Figure:
    """The sheet before the last of these folds, with that fold's flap, crease and arrow."""
    fold, paper = FOLDS[folds[-1]], paper_after(*folds[:-1])
    flap = fold.flap(paper)
    grid = range(0, SIDE + 1, 4)
    crease = [(x, y) for x in grid for y in grid if fold.depth((x, y)) == 0]
    middle = sum(x for x, _ in flap) // len(flap), sum(y for _, y in flap) // len(flap)
    strokes = (
        *_sheet(paper, flap),
        Stroke(Pen.DASHES, Mark.WRONG, (_at(crease[0]), _at(crease[-1]))),
        # Blue, because a dark arrow is lost where the flap lands beyond the paper.
        Stroke(Pen.ARROW, Mark.FOCUS, (_at(middle), _at(fold.mirror(middle)))),
    )
    return Figure(strokes, SIZE, SIZE)


def _punch_panel(folds: tuple[str, ...], punches: tuple[str, ...]) -> Figure:
    centres = [_at(CENTRES[punch]) for punch in punches]
    holes = [Stroke(Pen.DISC, Mark.MISS, ((x - 9, y - 9), (x + 9, y + 9))) for x, y in centres]
    return Figure((*_sheet(paper_after(*folds)), *holes), SIZE, SIZE)


@lru_cache(maxsize=32)
def _question(folds: tuple[str, ...], punches: tuple[str, ...]) -> tuple[Placed, ...]:
    panels = {
        "1. Fold": _fold_panel(folds[0]),
        "2. Fold again": _fold_panel(*folds),
        "3. Punch": _punch_panel(folds, punches),
    }
    pieces: list[Placed] = []
    for x, (caption, panel) in zip(PANEL_LEFTS, panels.items(), strict=True):
        pieces += [(x, 8, label(caption, SIZE)), (x, PANEL_TOP, panel)]
    return (*pieces, *EDGES)


def question_pieces(puzzle: UnfoldPuzzle) -> tuple[Placed, ...]:
    return _question(tuple(puzzle.folds), tuple(puzzle.punches))
