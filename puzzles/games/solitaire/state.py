"""A deal, and a game in progress on it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzles.game import Puzzle
from puzzles.games.solitaire.cards import NAMED
from puzzles.games.solitaire.layout import Layout


@dataclass(frozen=True, kw_only=True)
class SolitairePuzzle(Puzzle):
    columns: list[list[str]]
    stock: list[str]

    @cached_property
    def opening(self) -> Layout:
        return Layout.dealt(self.columns, self.stock)

    def winning_moves(self) -> dict[Layout, str]:
        """Each layout along the solution, with the move made there."""
        layout, moves = self.opening, {}
        for text in self.solution:
            name, place = text.split()
            moves[layout] = NAMED[name] + place
            layout = layout.after(moves[layout])
        return moves


class SolitaireState(NamedTuple):
    puzzle: SolitairePuzzle
    layouts: tuple[Layout, ...]  # The deal, then one for each move or restart not undone.
    moves: int = 0
    restarts: int = 0
    undone_at: frozenset[int] = frozenset()  # How many cards were turned where an undo led.

    @property
    def layout(self) -> Layout:
        return self.layouts[-1]

    def gone_back(self, steps: int) -> "SolitaireState":
        layouts = self.layouts[:-steps]
        undone_at = self.undone_at | {layouts[-1].turned}
        return SolitaireState(self.puzzle, layouts, self.moves, self.restarts, undone_at)
