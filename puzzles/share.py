"""A result in words and squares, with nothing of the puzzle in it."""

from puzzles.formats import count
from puzzles.game import AnyGame, Outcome, Square

MOST = 60  # Discord cuts off a message with about a hundred emoji.
MOST_HINTS = 5
WORDS = "words"  # The only figure of a result from database format 1, which stored it as text.
_KINDS = Square.GOOD + Square.FAIR + Square.BAD + Square.BLANK


def score(game: AnyGame, outcome: Outcome) -> str:
    """Such as "5 words (par +1), 1 hint"."""
    if WORDS in outcome.figures:
        return str(outcome.figures[WORDS])
    hints = f", {count(outcome.hints, 'hint')}" if outcome.hints else ""
    return game.score(outcome) + hints


def short_score(game: AnyGame, outcome: Outcome) -> str:
    """Such as "par +1💡", for a line that holds several results."""
    if WORDS in outcome.figures:
        return str(outcome.figures[WORDS])
    return game.short_score(outcome) + ("💡" if outcome.hints else "")


def summary(game: AnyGame, outcome: Outcome) -> str:
    return f"{score(game, outcome)} · {count(outcome.points, 'point')}"


def squares(grid: str, contrast: bool = False) -> str:
    shown = grid[:MOST] + ("…" if grid[MOST:] else "")
    return shown.translate(str.maketrans(_KINDS, "🟧🟦🟪⬛" if contrast else "🟩🟨🟥⬛"))


def share_grid(outcome: Outcome, contrast: bool = False) -> str:
    """The game's squares, then a bulb for each hint."""
    return squares(outcome.grid, contrast) + "💡" * min(outcome.hints, MOST_HINTS)
