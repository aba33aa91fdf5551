"""Klondike with the stock face up: where the cards lie, and how they move.

A move is a card and where it goes: a column from `1` to `7`, or `f` for its foundation.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzles.game import Puzzle
from puzzles.games.solitaire.cards import LABEL, NAME, NAMED, PILES, RANK, SUIT, TAKES

FOUNDATION = "f"


@dataclass(frozen=True, kw_only=True)
class SolitairePuzzle(Puzzle):
    columns: list[list[str]]
    stock: list[str]

    @cached_property
    def _opening(self) -> "Layout":
        return Layout.dealt(self.columns, self.stock)

    def deal(self) -> "SolitaireState":
        return SolitaireState(self, (self._opening,))


class Layout(NamedTuple):
    hidden: tuple[str, ...]  # Each column's face-down cards.
    runs: tuple[str, ...]  # Each column's face-up cards.
    stock: str
    heights: tuple[int, ...] = (0, 0, 0, 0)  # Each suit's foundation.

    @classmethod
    def dealt(cls, columns: Sequence[Sequence[str]], stock: Sequence[str]) -> "Layout":
        piles = ["".join(NAMED[name] for name in column) for column in columns]
        spare = "".join(sorted(NAMED[name] for name in stock))
        return cls(tuple(p[:-1] for p in piles), tuple(p[-1] for p in piles), spare).settled()[0]

    @property
    def is_won(self) -> bool:
        """With nothing hidden, the lowest card left is always free, so the rest plays itself."""
        return not any(self.hidden)

    def column_of(self, card: str) -> int | None:
        for column, run in enumerate(self.runs):
            if card in run:
                return column
        return None

    def is_up(self, card: str) -> bool:
        return RANK[card] <= self.heights[SUIT[card]]

    def is_safe(self, card: str) -> bool:
        """Nothing left could need to lie on it."""
        suit, heights = SUIT[card], self.heights
        return RANK[card] <= max(2, 1 + min(heights[suit - 1], heights[suit - 3]))

    def moves(self) -> Iterator[str]:
        """Every legal move, up to the choice among empty columns."""
        yield from (card + FOUNDATION for card in self._ready())
        for column, run in enumerate(self.runs):
            if run or column == self.runs.index(""):
                for card in TAKES[run[-1:]]:
                    if self.can_lift(card):
                        yield f"{card}{column + 1}"

    def _ready(self) -> list[str]:
        """The cards that can go up."""
        free = self.stock + "".join([run[-1:] for run in self.runs])
        wanted = [
            pile[height : height + 1] for pile, height in zip(PILES, self.heights, strict=True)
        ]
        return [card for card in wanted if card and card in free]

    def can_lift(self, card: str) -> bool:
        if card in self.stock:
            return True
        if (column := self.column_of(card)) is not None:
            return RANK[card] < 13 or bool(self.hidden[column])  # A king at the foot stays.
        return RANK[card] == self.heights[SUIT[card]] and not self.is_safe(card)

    def after(self, move: str) -> "Layout":
        return self.moved(move).settled()[0]

    def settled(self) -> tuple["Layout", list[str]]:
        """With every safe card sent up, and the moves that did it."""
        layout, moves = self, []
        while card := next(filter(layout.is_safe, layout._ready()), ""):
            moves.append(card + FOUNDATION)
            layout = layout.moved(card + FOUNDATION)
        return layout, moves

    def moved(self, move: str) -> "Layout":
        hidden, _, stock, heights = self
        runs, lifted, suit = list(self.runs), move[0], SUIT[move[0]]
        if lifted in stock:
            stock = stock.replace(lifted, "")
        elif (column := self.column_of(lifted)) is None:
            heights = (*heights[:suit], heights[suit] - 1, *heights[suit + 1 :])
        else:
            cut = runs[column].index(lifted)
            runs[column], lifted = runs[column][:cut] or hidden[column][-1:], runs[column][cut:]
            if not cut:
                hidden = (*hidden[:column], hidden[column][:-1], *hidden[column + 1 :])
        if move[1] == FOUNDATION:
            heights = (*heights[:suit], heights[suit] + 1, *heights[suit + 1 :])
        else:
            runs[int(move[1]) - 1] += lifted
        return Layout(hidden, tuple(runs), stock, heights)


def typed(move: str) -> str:
    return f"{NAME[move[0]]} {move[1]}"


def shown(move: str) -> str:
    return f"{LABEL[move[0]]} {'up' if move[1] == FOUNDATION else f'to {move[1]}'}"


class SolitaireState(NamedTuple):
    puzzle: SolitairePuzzle
    layouts: tuple[Layout, ...]  # The deal, then one for each move or restart.
    moves: int = 0
    restarts: int = 0

    @property
    def layout(self) -> Layout:
        return self.layouts[-1]
