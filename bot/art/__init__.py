"""A Picture as a PNG: cached sprites pasted into a palette image, lightly compressed."""

from io import BytesIO

from PIL import Image

from bot.art.palette import palette
from bot.art.sprites import sprite
from puzzles.picture import MARGIN, WIDTH, Picture


def png(picture: Picture, contrast: bool = False) -> bytes:
    canvas = Image.new("P", (WIDTH, picture.bottom + MARGIN))
    canvas.putpalette(palette(contrast))
    for x, y, piece in picture.pieces:
        canvas.paste(sprite(piece, contrast), (x, y))
    file = BytesIO()
    canvas.save(file, "PNG", compress_level=1)
    return file.getvalue()
