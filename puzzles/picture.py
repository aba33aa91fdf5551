"""A picture as data: tiles and figures at pixel positions. Colours are the artist's business."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

WIDTH = 480
MARGIN = 16
STRUCK = "/"  # In the text of NOTES, the digits after this are being ruled out.

Point = tuple[int, int]


class Mark(StrEnum):
    """What a cell means."""

    PLAIN = auto()
    EMPTY = auto()
    GIVEN = auto()
    FOCUS = auto()
    PENNED = auto()  # Written on paper by the player.
    SHADED = auto()  # The same, in the part of the paper that has the focus.
    HIT = auto()
    NEAR = auto()
    MISS = auto()
    WRONG = auto()
    RED = auto()  # A playing card of that colour; black cards are GIVEN.


class Shape(StrEnum):
    SQUARE = auto()
    BADGED = auto()  # A square whose mark is also a sign in its corner, so colour is never alone.
    ROUND = auto()
    LABEL = auto()  # Text with no background.
    NOTES = auto()  # Small digits, each in its place on a keypad.
    CARD = auto()  # A rank and a suit, or the back of a card when there is no text.


class Tile(NamedTuple):
    text: str
    mark: Mark
    width: int
    height: int
    shape: Shape = Shape.SQUARE


class Pen(StrEnum):
    FILL = auto()
    DASHES = auto()
    ARROW = auto()
    DISC = auto()  # Its two points are opposite corners.


class Stroke(NamedTuple):
    pen: Pen
    mark: Mark
    points: tuple[Point, ...]


class Figure(NamedTuple):
    """A free drawing, for what tiles cannot show."""

    strokes: tuple[Stroke, ...]
    width: int
    height: int


Placed = tuple[int, int, Tile | Figure]  # A piece, after the x and y of its top left.


class Picture:
    """Grows downwards as things are put on it."""

    def __init__(self) -> None:
        self.pieces: list[Placed] = []
        self.bottom = MARGIN

    def put(self, x: int, y: int, piece: Tile | Figure) -> None:
        self.pieces.append((x, y, piece))
        if y + piece.height > self.bottom:
            self.bottom = y + piece.height

    def row(self, tiles: Sequence[Tile], gap: int = 6, above: int = 6) -> int:
        """Centre tiles under what is there, and return their top."""
        y = self.bottom + above if self.pieces else self.bottom
        x = (WIDTH - sum(tile.width + gap for tile in tiles) + gap) // 2
        for tile in tiles:
            self.put(x, y, tile)
            x += tile.width + gap
        return y

    def caption(self, text: str, above: int = 8) -> None:
        self.row([label(text, WIDTH - 2 * MARGIN)], above=above)

    def keyboard(self, known: Mapping[str, Mark]) -> None:
        self.bottom += 10
        for letters in ("qwertyuiop", "asdfghjkl", "zxcvbnm"):
            keys = [_key(letter, known.get(letter, Mark.PLAIN)) for letter in letters]
            self.row(keys, gap=5, above=5)


@cache
def _key(letter: str, mark: Mark) -> Tile:
    return Tile(letter.upper(), mark, 40, 44, Shape.BADGED)


def label(text: str, width: int, height: int = 32, mark: Mark = Mark.EMPTY) -> Tile:
    return Tile(text, mark, width, height, Shape.LABEL)
