"""Klondike with the stock face up: where the cards lie, and how they move.

A move is a card and where it goes: a column from `1` to `7`, or `f` for its foundation.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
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
EVERY_MOVE = [card + place for card in BY_RANK for place in COLUMNS + FOUNDATION]
_ORDER = {move: number for number, move in enumerate(EVERY_MOVE)}

Heights = tuple[int, ...]  # Of each suit's foundation.


def _is_safe(card: str, heights: Heights) -> bool:
    """Nothing left could need to lie on it."""
    suit = SUIT[card]
    return RANK[card] <= max(2, 1 + min(heights[suit - 1], heights[suit - 3]))


def _with_height(heights: Heights, suit: int, height: int) -> Heights:
    changed = list(heights)
    changed[suit] = height
    return tuple(changed)


@lru_cache(maxsize=1024)
def top_cards(heights: Heights) -> str:
    return "".join(pile[height - 1] for pile, height in zip(PILES, heights, strict=True) if height)


@lru_cache(maxsize=1024)
def _next_up(heights: Heights) -> str:
    return "".join(pile[height : height + 1] for pile, height in zip(PILES, heights, strict=True))


@lru_cache(maxsize=1024)
def _safe_next_up(heights: Heights) -> str:
    return "".join(card for card in _next_up(heights) if _is_safe(card, heights))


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
        return cls(hidden, runs, spare).settled()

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
        return "" if move[1] == FOUNDATION else self.runs[COLUMNS.index(move[1])][-1:]

    def hidden_under(self, card: str) -> int:
        """How many face-down cards lie right under this one."""
        for column, run in enumerate(self.runs):
            if run and run[0] == card:
                return len(self.hidden[column])
        return 0

    def is_up(self, card: str) -> bool:
        return RANK[card] <= self.heights[SUIT[card]]

    def moves(self) -> list[str]:
        """Every legal move, up to the choice among empty columns, lowest card first.

        The order says nothing of which moves are good.
        """
        moves = [card + FOUNDATION for card in self._free(_next_up(self.heights))]
        liftable = self.liftable()
        for column, run in enumerate(self.runs):
            if run or column == self.runs.index(""):
                for card in TAKES[run[-1:]]:
                    if card in liftable:
                        moves.append(card + COLUMNS[column])
        return sorted(moves, key=_ORDER.__getitem__)

    def _free(self, cards: str) -> str:
        """Those of these cards that are in the stock or at the end of a column."""
        free, columns = "", " ".join(self.runs) + " "
        for card in cards:
            if card in self.stock or card + " " in columns:
                free += card
        return free

    def liftable(self) -> str:
        """The cards that may be laid on a column. A king at the foot of one stays."""
        cards = self.stock
        for column, run in enumerate(self.runs):
            cards += run if self.hidden[column] else run.lstrip(KINGS)
        return cards + _may_come_down(self.heights)

    def after(self, move: str) -> "Layout":
        return self.moved(move).settled()

    def settled(self) -> "Layout":
        """With every safe card sent up."""
        layout = self
        while move := layout.automatic_move():
            layout = layout.moved(move)
        return layout

    def automatic_move(self) -> str:
        """The move that sends up a card that is no longer needed, if there is one."""
        safe = self._free(_safe_next_up(self.heights))
        return safe and safe[0] + FOUNDATION

    def moved(self, move: str) -> "Layout":
        """After this one move, with no card sent up by itself."""
        card, place = move[0], move[1]
        hidden, runs, stock, heights = self.hidden, list(self.runs), self.stock, self.heights
        lifted = card
        if card in stock:
            stock = stock.replace(card, "")
        elif (column := self.column_of(card)) is None:
            heights = _with_height(heights, SUIT[card], RANK[card] - 1)
        else:
            cut = runs[column].index(card)
            lifted = runs[column][cut:]
            runs[column] = runs[column][:cut] or hidden[column][-1:]
            if not cut:
                hidden = (*hidden[:column], hidden[column][:-1], *hidden[column + 1 :])
        if place == FOUNDATION:
            heights = _with_height(heights, SUIT[card], RANK[card])
        else:
            runs[COLUMNS.index(place)] += lifted
        return Layout(hidden, tuple(runs), stock, heights)


def stored(layout: Layout, move: str) -> str:
    """A move and the automatic ones after it, so that a replay needn't look for them."""
    moves = []
    while move:
        moves.append(move)
        layout = layout.moved(move)
        move = layout.automatic_move()
    return " ".join(moves)


@lru_cache(maxsize=1024)  # Every move replays the whole game, which the last one did too.
def replayed(layout: Layout, stored_move: str) -> Layout:
    return reduce(Layout.moved, stored_move.partition(THEN)[0].split(), layout)


def typed(move: str) -> str:
    return f"{NAME[move[0]]} {move[1]}"


def shown(move: str) -> str:
    place = "up" if move[1] == FOUNDATION else f"to {move[1]}"
    return f"{LABEL[move[0]]} {place}"
