"""The colours of every picture. The background is opaque, so light and dark themes look alike."""

from functools import cache

from PIL import ImageColor

from puzzles.picture import Mark

BACKGROUND, WHITE, INK, QUIET, PAPER = "#1c1f2b", "#ffffff", "#1c1f2b", "#9aa3bd", "#ece5d3"
SHADES = 6  # Between two colours that meet, for smooth edges.

# Each mark's fill and ink.
_USUAL = {
    Mark.PLAIN: ("#4b5370", WHITE),
    Mark.EMPTY: ("#333950", QUIET),
    Mark.GIVEN: (PAPER, INK),
    Mark.FOCUS: ("#5561e8", WHITE),
    Mark.PENNED: (WHITE, "#2440d8"),
    Mark.SHADED: ("#c3cbff", "#1a2fb0"),
    Mark.HIT: ("#25874f", WHITE),
    Mark.NEAR: ("#f0bf3f", INK),
    Mark.MISS: ("#272b3b", QUIET),
    Mark.WRONG: ("#d23c46", WHITE),
    Mark.RED: (PAPER, "#cf2433"),
}
# Orange and sky blue stay apart under every common colour blindness.
_CONTRAST = _USUAL | {
    Mark.HIT: ("#f5793a", INK),
    Mark.NEAR: ("#8cc8ff", INK),
    Mark.WRONG: ("#a32a8f", WHITE),
    Mark.RED: (PAPER, "#e0400a"),
}


def colours(mark: Mark, contrast: bool) -> tuple[str, str]:
    return (_CONTRAST if contrast else _USUAL)[mark]


@cache
def palette(contrast: bool) -> bytes:
    """The background first, then a ramp for each pair of colours that may meet."""
    pairs = [(BACKGROUND, WHITE), (BACKGROUND, QUIET)]
    for mark in Mark:
        fill, ink = colours(mark, contrast)
        pairs += [(BACKGROUND, fill), (fill, ink), (PAPER, fill)]
    shades = [
        bytes(
            a + (b - a) * step // SHADES for a, b in zip(*map(ImageColor.getrgb, pair), strict=True)
        )
        for pair in pairs
        for step in range(SHADES + 1)
    ]
    return b"".join(dict.fromkeys(shades))
