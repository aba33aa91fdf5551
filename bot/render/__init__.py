"""A Picture as a PNG: cached sprites pasted into a palette image."""

import struct

from isal import isal_zlib
from PIL import Image

from bot.render.palette import palette
from bot.render.sprites import sprite
from puzzles.picture import MARGIN, WIDTH, Picture


def _chunk(kind: bytes, data: bytes) -> bytes:
    return (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
    )


def png(picture: Picture, contrast: bool = False) -> bytes:
    """Pillow's own encoder was two thirds of a move's time. ISA-L takes a third as long."""
    height = picture.bottom + MARGIN
    # One spare column of zeros on the left is the "no filter" byte that begins each PNG row.
    canvas = Image.new("P", (1 + WIDTH, height))
    for x, y, piece in picture.pieces:
        canvas.paste(sprite(piece, contrast), (1 + x, y))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", WIDTH, height, 8, 3, 0, 0, 0),
        b"PLTE": palette(contrast),
        b"IDAT": isal_zlib.compress(canvas.tobytes(), 1),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_chunk, chunks, chunks.values()))
