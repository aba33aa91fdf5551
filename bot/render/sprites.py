"""Tiles and figures, each drawn once at a larger scale and shrunk for smooth edges."""

import math
from functools import cache, lru_cache
from importlib.resources import as_file, files

from PIL import Image, ImageDraw, ImageFont

from bot.render.palette import BACKGROUND, PAPER, QUIET, WHITE, colours, palette
from puzzles.picture import STRUCK, Figure, Mark, Pen, Shape, Stroke, Tile

ZOOM = 3
BADGES = {Mark.HIT: "✓", Mark.NEAR: "○", Mark.WRONG: "✗"}
# The font has no suits. Each is discs (x, y, radius) and polygons, in a box from -1 to 1.
_STEM = ((0, 0.1), (0.38, 1), (-0.38, 1))
SUITS: dict[str, tuple[list[tuple[float, ...]], list[tuple[tuple[float, float], ...]]]] = {
    "♥": (
        [(-0.46, -0.4, 0.5), (0.46, -0.4, 0.5)],
        [((-0.87, -0.1), (0, -0.4), (0.87, -0.1), (0, 0.98))],
    ),
    "♦": ([], [((0, -1), (0.8, 0), (0, 1), (-0.8, 0))]),
    "♠": (
        [(-0.45, 0.24, 0.45), (0.45, 0.24, 0.45)],
        [((-0.8, -0.05), (0, -1), (0.8, -0.05), (0, 0.3)), _STEM],
    ),
    "♣": ([(0, -0.56, 0.43), (-0.53, 0.2, 0.43), (0.53, 0.2, 0.43), (0, 0, 0.22)], [_STEM]),
}


@lru_cache(maxsize=6)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # By path, so that every size shares one mapping of the file.
    with as_file(files(__package__) / "font" / "Inter-Bold.otf") as path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


class Canvas:
    """Takes sizes in the finished picture's pixels."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width * ZOOM, height * ZOOM), BACKGROUND)
        self.draw = ImageDraw.Draw(self.image)

    def box(self, fill: str, radius: int, outline: str | None = None) -> None:
        corners = (0, 0, self.image.width - 1, self.image.height - 1)
        self.draw.rounded_rectangle(corners, radius * ZOOM, fill, outline, ZOOM)

    def text(self, text: str, x: float, y: float, size: int, ink: str) -> None:
        """Centred on a point, and smaller if it would not fit."""
        room = 2 * min(x * ZOOM, self.image.width - x * ZOOM) - 4 * ZOOM
        while size > 8 and _font(size * ZOOM).getlength(text) > room:
            size -= 2
        self.draw.text((x * ZOOM, y * ZOOM), text, ink, _font(size * ZOOM), "mm")

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self.draw.circle((x * ZOOM, y * ZOOM), radius * ZOOM, fill)

    def polygon(self, points: list[tuple[float, float]], fill: str) -> None:
        self.draw.polygon([(x * ZOOM, y * ZOOM) for x, y in points], fill)

    def line(self, start: complex, end: complex, width: int, fill: str) -> None:
        ends = [(point.real * ZOOM, point.imag * ZOOM) for point in (start, end)]
        self.draw.line(ends, fill, width * ZOOM)

    def suit(self, suit: str, x: float, y: float, reach: float, ink: str) -> None:
        discs, polygons = SUITS[suit]
        for dx, dy, radius in discs:
            self.disc(x + dx * reach, y + dy * reach, radius * reach, ink)
        for points in polygons:
            self.polygon([(x + dx * reach, y + dy * reach) for dx, dy in points], ink)


def _card(canvas: Canvas, tile: Tile, fill: str, ink: str) -> None:
    canvas.box(fill, 6, BACKGROUND if tile.text else PAPER)
    if tile.text:
        rank, suit, y = tile.text[:-1], tile.text[-1], 17 if tile.height < 40 else 16
        canvas.text(rank, 0.31 * tile.width, y, 24, ink)
        canvas.suit(suit, 0.76 * tile.width, y, 9, ink)
        if tile.height > 50:
            canvas.suit(suit, tile.width / 2, 13 + tile.height / 2, tile.height / 2 - 19, ink)


def _notes(canvas: Canvas, tile: Tile, ink: str, contrast: bool) -> None:
    """A digit that is being ruled out is on a disc, so that colour is not its only sign."""
    disc, disc_ink = colours(Mark.WRONG, contrast)
    kept, _, struck = tile.text.partition(STRUCK)
    for digit in struck + kept:
        row, column = divmod(int(digit) - 1, 3)
        x, y = tile.width * (0.2 + 0.3 * column), tile.height * (0.19 + 0.31 * row)
        if digit in struck:
            canvas.disc(x, y, 8.5, disc)
        canvas.text(digit, x, y, 15, disc_ink if digit in struck else ink)


def _tile(canvas: Canvas, tile: Tile, contrast: bool) -> None:
    fill, ink = colours(tile.mark, contrast)
    x, y, size = tile.width / 2, tile.height / 2, tile.height * 3 // 5
    if tile.shape == Shape.CARD:
        _card(canvas, tile, fill, ink)
        return
    if tile.shape == Shape.LABEL:
        canvas.text(tile.text, x, y, size, QUIET if tile.mark == Mark.EMPTY else WHITE)
        return
    is_round = tile.shape == Shape.ROUND
    canvas.box(fill, tile.height // 2 if is_round else min(tile.width, tile.height) // 12)
    if tile.shape == Shape.NOTES:
        _notes(canvas, tile, ink, contrast)
    else:
        canvas.text(tile.text, x, y, size * 2 // 3 if tile.mark == Mark.EMPTY else size, ink)
    if tile.shape == Shape.BADGED and tile.mark in BADGES:
        inset = tile.height / 6
        canvas.text(BADGES[tile.mark], tile.width - inset - 1, inset, tile.height // 4, ink)


def _stroke(canvas: Canvas, stroke: Stroke, contrast: bool) -> None:
    fill, _ = colours(stroke.mark, contrast)
    start, end = complex(*stroke.points[0]), complex(*stroke.points[-1])
    middle, span = (start + end) / 2, end - start
    match stroke.pen:
        case Pen.FILL:
            canvas.polygon(list(stroke.points), fill)
        case Pen.DISC:
            canvas.disc(middle.real, middle.imag, span.real / 2, fill)
        case Pen.DASHES:
            dashes = math.ceil(abs(span) / 16)
            for dash in range(dashes):
                step = span / dashes
                canvas.line(start + step * (dash + 0.15), start + step * (dash + 0.85), 5, fill)
        case Pen.ARROW:
            back = -14 * span / abs(span)
            head = [end - back / 4, end + back * (0.8 + 0.6j), end + back * (0.8 - 0.6j)]
            canvas.disc(start.real, start.imag, 4, fill)
            canvas.line(start, end + back / 2, 4, fill)
            canvas.polygon([(point.real, point.imag) for point in head], fill)


@cache
def _palette_image(contrast: bool) -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(palette(contrast))
    return image


@lru_cache(maxsize=768)
def sprite(piece: Tile | Figure, contrast: bool) -> Image.Image:
    canvas = Canvas(piece.width, piece.height)
    if isinstance(piece, Tile):
        _tile(canvas, piece, contrast)
    else:
        for stroke in piece.strokes:
            _stroke(canvas, stroke, contrast)
    return canvas.image.reduce(ZOOM).quantize(
        palette=_palette_image(contrast), dither=Image.Dither.NONE
    )
