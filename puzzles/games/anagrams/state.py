"""An Anagrams puzzle, and its five racks of letters as a player has left them."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles.game import Puzzle

PAR_MINUTES = {"Easy": 3, "Medium": 4, "Hard": 6, "Expert": 8}
SHUFFLE = "/shuffle"


@dataclass(frozen=True, kw_only=True)
class AnagramsPuzzle(Puzzle):
    scrambles: list[str]
    answers: list[str]


class Rack(NamedTuple):
    letters: str  # As they lie now, or the player's word once solved.
    fixed: int = 0  # How many at the front hints have put in place.
    solved: bool = False


class AnagramsState(NamedTuple):
    puzzle: AnagramsPuzzle
    racks: tuple[Rack, ...]
    shuffled: int = 0
