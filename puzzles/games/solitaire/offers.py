"""Which moves get buttons, so that the board and its controls fit a phone's screen."""

from math import ceil
from typing import NamedTuple

from puzzles.games.solitaire.layout import Layout

STOCK_ROW = 8  # Cards.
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
    """A phone shows two to a line. The board's height is counted in overlapped cards."""
    columns = [len(run) + len(layout.hidden[column]) / 3 for column, run in enumerate(layout.runs)]
    height = max(columns) + 1.5 * ceil(len(layout.stock) / STOCK_ROW)
    if height <= 12.5:
        return 8
    return 6 if height <= 15.5 else FEWEST_BUTTONS
