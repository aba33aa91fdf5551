"""Klondike with the stock face up: where the cards lie, and how they move.

A move is a card and where it goes: a column from `1` to `7`, or `f` for its foundation.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import product
from typing import NamedTuple

from puzzles.games.solitaire.cards import (
    BY_RANK,
    KINGS,
    LABEL,
    NAME,
    NAMED,
    PILES,
    RANK,
    SUIT,
    TAKES,
)

COLUMNS, FOUNDATION = "1234567", "f"
THEN = ">"  # In a stored hint, before each move that is advised but not played.
DEALT_FACE_DOWN = 21
_ORDER = {
    card + place: number
    for number, (card, place) in enumerate(product(BY_RANK, COLUMNS + FOUNDATION))
}

Heights = tuple[int, ...]  # Of each suit's foundation.


def _is_safe(card: str, heights: Heights) -> bool:
    """Nothing left could need to lie on it."""
    suit = SUIT[card]
    return RANK[card] <= max(2, 1 + min(heights[suit - 1], heights[suit - 3]))


def top_cards(heights: Heights) -> str:
    return "".join(pile[height - 1] for pile, height in zip(PILES, heights, strict=True) if height)


@lru_cache(maxsize=1024)
def _next_up(heights: Heights) -> str:
    return "".join(pile[height : height + 1] for pile, height in zip(PILES, heights, strict=True))


@lru_cache(maxsize=1024)
def _may_come_down(heights: Heights) -> str:
    return "".join(card for card in top_cards(heights) if not _is_safe(card, heights))


class Layout(NamedTuple):
    hidden: tuple[str, ...]  # Each column's face-down cards.
    runs: tuple[str, ...]  # Each column's face-up cards.
    stock: str
    heights: Heights = (0, 0, 0, 0)

    @classmethod
    def dealt(cls, columns: Sequence[Sequence[str]], stock: Sequence[str]) -> "Layout":
        piles = ["".join(NAMED[name] for name in column) for column in columns]
        spare = "".join(sorted(NAMED[name] for name in stock))
        hidden, runs = tuple(pile[:-1] for pile in piles), tuple(pile[-1] for pile in piles)
        return cls(hidden, runs, spare).settled().layout

    @property
    def face_down(self) -> int:
        return len("".join(self.hidden))

    @property
    def turned(self) -> int:
        return DEALT_FACE_DOWN - self.face_down

    @property
    def is_won(self) -> bool:
        """With nothing hidden, the lowest card left is always free, so the rest plays itself."""
        return not any(self.hidden)

    def column_of(self, card: str) -> int | None:
        for column, run in enumerate(self.runs):
            if card in run:
                return column
        return None

    def card_on(self, card: str) -> str:
        """The card that lies on this one in a column, if any."""
        column = self.column_of(card)
        return "" if column is None else self.runs[column].partition(card)[2][:1]

    def landing_card(self, move: str) -> str:
        """The card at the end of the column that a move goes to, if any."""
        return "" if move[1] == FOUNDATION else self.runs[int(move[1]) - 1][-1:]

    def hidden_under(self, card: str) -> int:
        """How many face-down cards lie right under this one."""
        column = self.column_of(card)
        if column is None or self.runs[column][0] != card:
            return 0
        return len(self.hidden[column])

    def is_up(self, card: str) -> bool:
        return RANK[card] <= self.heights[SUIT[card]]

    def moves(self) -> list[str]:
        """Every legal move, up to the choice among empty columns, lowest card first.

        The order says nothing of which moves are good.
        """
        moves = [card + FOUNDATION for card in self._ready()]
        liftable = self.liftable()
        for place, run in zip(COLUMNS, self.runs, strict=True):
            if run or place == COLUMNS[self.runs.index("")]:
                for card in TAKES[run[-1:]]:
                    if card in liftable:
                        moves.append(card + place)
        return sorted(moves, key=_ORDER.__getitem__)

    def _ready(self) -> list[str]:
        """The cards that can go up."""
        free = self.stock + "".join([run[-1:] for run in self.runs])
        return [card for card in _next_up(self.heights) if card in free]

    def liftable(self) -> str:
        """The cards that may be laid on a column. A king at the foot of one stays."""
        cards = self.stock
        for run, hidden in zip(self.runs, self.hidden, strict=True):
            cards += run if hidden else run.lstrip(KINGS)
        return cards + _may_come_down(self.heights)

    def after(self, move: str) -> "Layout":
        return self.moved(move).settled().layout

    def settled(self) -> "Settled":
        layout, moves = self, []
        while safe := [card for card in layout._ready() if _is_safe(card, layout.heights)]:
            moves.append(safe[0] + FOUNDATION)
            layout = layout.moved(moves[-1])
        return Settled(layout, moves)

    def moved(self, move: str) -> "Layout":
        """After this one move, with no card sent up by itself."""
        card, place = move[0], move[1]
        hidden, runs, stock, heights = self.hidden, list(self.runs), self.stock, list(self.heights)
        lifted = card
        if card in stock:
            stock = stock.replace(card, "")
        elif (column := self.column_of(card)) is None:
            heights[SUIT[card]] -= 1
        else:
            cut = runs[column].index(card)
            lifted = runs[column][cut:]
            runs[column] = runs[column][:cut] or hidden[column][-1:]
            if not cut:
                hidden = (*hidden[:column], hidden[column][:-1], *hidden[column + 1 :])
        if place == FOUNDATION:
            heights[SUIT[card]] += 1
        else:
            runs[int(place) - 1] += lifted
        return Layout(hidden, tuple(runs), stock, tuple(heights))


class Settled(NamedTuple):
    """A layout with every safe card sent up, and the moves that did it."""

    layout: Layout
    moves: list[str]


def stored(layout: Layout, move: str) -> str:
    """A move and the automatic ones after it, so that a replay needn't look for them."""
    return " ".join([move, *layout.moved(move).settled().moves])


@lru_cache(maxsize=1024)  # Every move replays the whole game, which the last one did too.
def replayed(layout: Layout, stored_move: str) -> Layout:
    return reduce(Layout.moved, stored_move.partition(THEN)[0].split(), layout)


def typed(move: str) -> str:
    return f"{NAME[move[0]]} {move[1]}"


def shown(move: str) -> str:
    place = "up" if move[1] == FOUNDATION else f"to {move[1]}"
    return f"{LABEL[move[0]]} {place}"
