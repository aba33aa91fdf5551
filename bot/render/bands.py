"""A picture cut into horizontal bands, each of which is drawn and compressed by itself."""

from itertools import pairwise
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image

from bot.render.sprites import sprite
from puzzles.picture import WIDTH, Placed

ROW_BYTES = 1 + WIDTH  # Each PNG row begins with its filter, which is 0 for none.


class Band(NamedTuple):
    """All that decides a band's pixels. Positions count from its own top, so it can move."""

    height: int
    contrast: bool
    pieces: tuple[Placed, ...]


class Compressed(NamedTuple):
    """Deflate blocks that refer to nothing outside themselves, so they can follow any others."""

    blocks: bytes
    adler: int  # The checksum and the length of the rows before compression.
    length: int


def cut(pieces: list[Placed], height: int, contrast: bool) -> list[Band]:
    """Top to bottom. A band begins wherever a piece does with none reaching down past it."""
    contents: dict[int, list[Placed]] = {0: []}  # By the band's top.
    band_top_for: dict[int, int] = {}  # By a piece's top.
    band_top = reached = 0
    for top, bottom in sorted({(y, y + piece.height) for _, y, piece in pieces}):
        if 0 < reached <= top < height:
            band_top, contents[top] = top, []
        band_top_for[top] = band_top
        if bottom > reached:
            reached = bottom
    for x, y, piece in pieces:  # In their own order, since later ones cover earlier ones.
        band_top = band_top_for[y]
        contents[band_top].append((x, y - band_top, piece))
    return [
        Band(bottom - top, contrast, tuple(contents[top]))
        for top, bottom in pairwise([*contents, height])
    ]


def compress(band: Band) -> Compressed:
    canvas = Image.new("P", (ROW_BYTES, band.height))
    for x, y, piece in band.pieces:
        canvas.paste(sprite(piece, band.contrast), (1 + x, y))
    canvas.paste(0, (0, 0, 1, band.height))  # A piece over the left edge must not set a filter.
    rows = canvas.tobytes()
    deflate = isal_zlib.compressobj(1, wbits=-15)  # No header and no checksum.
    blocks = deflate.compress(rows) + deflate.flush(isal_zlib.Z_FULL_FLUSH)
    return Compressed(blocks, isal_zlib.adler32(rows), len(rows))
