"""Klondike with the stock face up: where the cards lie, and how they move.

A move is a card and where it goes: a column from `1` to `7`, or `f` for its foundation.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzles.game import Puzzle
from puzzles.games.solitaire.cards import LABEL, NAME, NAMED, RANK, SUIT, TAKES, card_of

FOUNDATION = "f"


@dataclass(frozen=True, kw_only=True)
class SolitairePuzzle(Puzzle):
    columns: list[list[str]]
    stock: list[str]

    @cached_property
    def _opening(self) -> "Layout":
        return Layout.dealt(self.columns, self.stock)

    def deal(self) -> "Deal":
        return Deal(self, (self._opening,))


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

    def is_free(self, card: str) -> bool:
        return card in self.stock or any(run.endswith(card) for run in self.runs)

    def is_safe(self, card: str) -> bool:
        """Nothing left could need to lie on it."""
        suit, heights = SUIT[card], self.heights
        return RANK[card] <= max(2, 1 + min(heights[suit - 1], heights[suit - 3]))

    def moves(self) -> Iterator[str]:
        """Every legal move, up to the choice among empty columns."""
        for suit, height in enumerate(self.heights):
            if height < 13 and self.is_free(card := card_of(suit, height + 1)):
                yield card + FOUNDATION
        for column, run in enumerate(self.runs):
            if run or column == self.runs.index(""):
                yield from (
                    f"{card}{column + 1}" for card in TAKES[run[-1:]] if self.can_lift(card)
                )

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
        while card := layout._next_safe():
            moves.append(card + FOUNDATION)
            layout = layout.moved(card + FOUNDATION)
        return layout, moves

    def _next_safe(self) -> str:
        free = self.stock + "".join([run[-1:] for run in self.runs])
        for suit, height in enumerate(self.heights):
            if height < 13 and (card := card_of(suit, height + 1)) in free and self.is_safe(card):
                return card
        return ""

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


class Deal(NamedTuple):
    puzzle: SolitairePuzzle
    layouts: tuple[Layout, ...]  # The deal, then one for each move or restart.
    moves: int = 0
    restarts: int = 0

    @property
    def layout(self) -> Layout:
        return self.layouts[-1]
