"""A share grid's squares."""

from puzzles.game import Square

WIDTH, HEIGHT = 13, 6  # Discord cuts off a message with about a hundred emoji.
_KINDS = Square.GOOD + Square.FAIR + Square.BAD + Square.BLANK


def squares(grid: str, contrast: bool = False) -> str:
    rows = [
        line[start : start + WIDTH] for line in grid.split() for start in range(0, len(line), WIDTH)
    ]
    shown = "\n".join(rows[:HEIGHT]) + ("…" if rows[HEIGHT:] else "")
    return shown.translate(str.maketrans(_KINDS, "🟧🟦🟪⬛" if contrast else "🟩🟨🟥⬛"))
