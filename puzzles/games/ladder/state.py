"""A Ladder puzzle, and how far a player has got with it."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles.game import Puzzle

BACK, AGAIN = "<", "+"  # Before a word in a stored move: go back to it, or retrace it for free.


@dataclass(frozen=True, kw_only=True)
class LadderPuzzle(Puzzle):
    start: str
    target: str
    par: int


class LadderState(NamedTuple):
    puzzle: LadderPuzzle
    rungs: tuple[str, ...]  # The start word first.
    paid: tuple[str, ...] = ()  # Each word that was charged for, in order, even if taken back.
    dropped: tuple[str, ...] = ()  # Rungs just left by retyping an earlier one; free to retrace.

    @property
    def entered(self) -> int:
        return len(self.paid)

    def step_to(self, word: str) -> str:
        """The stored form of a step to this word."""
        if word in self.rungs:
            return BACK + word
        return AGAIN + word if self.dropped[:1] == (word,) else word
