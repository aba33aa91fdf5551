"""A share grid's squares."""

from puzzles.game import Square

MOST = 60  # Discord cuts off a message with about a hundred emoji.
_KINDS = Square.GOOD + Square.FAIR + Square.BAD + Square.BLANK


def squares(grid: str, contrast: bool = False) -> str:
    shown = grid[:MOST] + ("…" if grid[MOST:] else "")
    return shown.translate(str.maketrans(_KINDS, "🟧🟦🟪⬛" if contrast else "🟩🟨🟥⬛"))
