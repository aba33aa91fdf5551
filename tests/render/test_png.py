"""A PNG joined from cached bands has the pixels of a plain paste, and the cache stays small."""

import gc
import tracemalloc
import zlib
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.render import png
from bot.render.bands import cut
from bot.render.cache import BandCache
from bot.render.palette import palette
from bot.render.sprites import sprite
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.picture import MARGIN, WIDTH, Figure, Mark, Pen, Picture, Stroke, Tile
from tests.support.games import daily

MONDAY = 1099
PIECES = [
    Tile("A", Mark.HIT, 40, 40),
    Tile("A", Mark.NEAR, 40, 40),
    Tile("7", Mark.GIVEN, 30, 90),
    Tile("Wide", Mark.PLAIN, 300, 20),
    Figure((Stroke(Pen.FILL, Mark.WRONG, ((0, 0), (50, 9), (9, 41))),), 50, 41),
]


def pasted(picture, contrast):
    canvas = Image.new("P", (WIDTH, picture.bottom + MARGIN))
    canvas.putpalette(palette(contrast))
    for x, y, piece in picture.pieces:
        canvas.paste(sprite(piece, contrast), (x, y))
    return canvas


def assert_same_pixels(picture, contrast):
    file, expected = png(picture, contrast), pasted(picture, contrast)
    image = Image.open(BytesIO(file))
    assert (image.size, image.getpalette()) == (expected.size, expected.getpalette())
    assert image.tobytes() == expected.tobytes()
    # Pillow stops at the last pixel. Browsers also check the stream's end and its checksum.
    rows = zlib.decompress(file[file.index(b"IDAT") + 4 : -16])
    assert len(rows) == (1 + WIDTH) * image.height
    Image.open(BytesIO(file)).verify()


# Mostly on a grid, so that pieces often touch, or overlap by one row.
heights = st.builds(lambda n, nudge: 20 * n + nudge, st.integers(-2, 12), st.integers(-1, 1))
placements = st.tuples(st.integers(-20, WIDTH), heights, st.sampled_from(PIECES))


@given(st.lists(placements, max_size=10), st.integers(0, 60))
def test_pieces_anywhere_are_drawn_as_a_plain_paste_would(placed, cropped):
    picture = Picture()
    for contrast in (False, True):
        assert_same_pixels(picture, contrast)
    for x, y, piece in placed:  # Each picture finds most of its bands cached by the one before.
        picture.put(x, y, piece)
        assert_same_pixels(picture, False)
    picture.bottom = max(0, picture.bottom - cropped)
    for contrast in (False, True):
        assert_same_pixels(picture, contrast)
    picture.pieces.reverse()
    assert_same_pixels(picture, False)


@pytest.mark.parametrize("key", GAMES)
def test_boards_in_play_are_drawn_as_a_plain_paste_would(key):
    puzzle = daily(key, MONDAY)
    attempt = Attempt.replay(GAMES[key], puzzle)
    for move in puzzle.solution[:6]:
        attempt = attempt.submit(move)
        assert_same_pixels(attempt.board().picture(), False)


def test_the_cache_keeps_what_is_in_use_and_stays_within_its_budget():
    def band(number):
        row = [(number + 9 * n, 0, Tile("A", Mark.HIT, 40, 40)) for n in range(8)]
        return cut(row, 40, False)[0]

    cache = BandCache(100_000)
    favourite, forgotten = cache.compressed(band(0)), cache.compressed(band(1))
    tracemalloc.start()
    try:
        for number in range(2, 300):
            cache.compressed(band(number))
            assert cache.compressed(band(0)) is favourite
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 50_000 < held < 110_000
    assert cache.compressed(band(1)) is not forgotten
