"""Which moves get buttons, so that the board and its controls fit a phone's screen."""

from math import ceil
from typing import NamedTuple

from puzzles.games.solitaire.layout import Layout

STOCK_ROW = 8  # Cards in a row of the picture,
TEXT_LINE, AFTER_WORDS = 7, 5  # in a line of text, and in one that starts with words.
FEWEST_BUTTONS = 4


class Offer(NamedTuple):
    """Every legal move. Each list is lowest card first, which says nothing of what is good."""

    buttons: list[str]
    others: list[str]


def offer(layout: Layout) -> Offer:
    """A stock card can always wait, so its moves are the first to go without a button."""
    moves = layout.moves()
    if len(moves) <= FEWEST_BUTTONS or len(moves) <= (room := _room_for_buttons(layout)):
        return Offer(moves, [])
    chosen = sorted(moves, key=lambda move: move[0] in layout.stock)[:room]
    return Offer(
        buttons=[move for move in moves if move in chosen],
        others=[move for move in moves if move not in chosen],
    )


def _room_for_buttons(layout: Layout) -> int:
    """Both the picture and the text must fit, above buttons that a phone shows two to a line."""
    deepest, lines = 0.0, 8 + ceil((len(layout.stock) + TEXT_LINE - AFTER_WORDS) / TEXT_LINE)
    for column, run in enumerate(layout.runs):
        hidden = len(layout.hidden[column])
        deepest = max(deepest, len(run) + hidden / 3)
        lines += len(run) > (AFTER_WORDS if hidden else TEXT_LINE)
    height = deepest + 1.5 * ceil(len(layout.stock) / STOCK_ROW)  # In overlapped cards.
    if height <= 13 and lines <= 12:
        return 8
    return 6 if height <= 16 and lines <= 14 else FEWEST_BUTTONS
