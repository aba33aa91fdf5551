"""A Diamond puzzle, and the letters that a player has tried."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles.game import Puzzle, Square

HALVES_TO_LOSE = 8  # Demerits are counted in halves.
SIDES = ("top left", "top right", "bottom left", "bottom right")


@dataclass(frozen=True, kw_only=True)
class DiamondPuzzle(Puzzle):
    words: list[str]
    centre: str


def in_demerits(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


class DiamondState(NamedTuple):
    puzzle: DiamondPuzzle
    mode: str
    tried: str = ""
    squares: str = ""  # One for each letter tried.

    @property
    def halves(self) -> int:
        return 2 * self.squares.count(Square.BAD) + self.squares.count(Square.FAIR)

    @property
    def demerits(self) -> str:
        return in_demerits(self.halves)

    @property
    def is_lost(self) -> bool:
        return self.halves >= HALVES_TO_LOSE

    @property
    def hides_centre(self) -> bool:
        return self.mode.startswith("Hard")

    @property
    def found(self) -> int:
        return self.squares.count(Square.GOOD)
