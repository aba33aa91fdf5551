"""Matches: the duels, set words and shared boards that people play together."""

from typing import NamedTuple

from bot.records.boards import PRIVATE, Ending, PuzzleId
from bot.records.cards import MATCH, CardKey
from puzzles.game import Outcome

DUEL, SET_WORD, SHARED = "duel", "set word", "shared"


class Match(NamedTuple):
    id: int
    kind: str
    game: str
    server: int  # 0 where the bot is only installed for a user.
    channel: int
    starter: int | None  # None for the daily shared board, or once the starter is erased.
    closes_at: int
    level: str = ""
    mode: str = ""
    seats: int = 0  # How many may join.
    by_invitation: int = 0  # Only those already named as entrants may join.
    day: int | None = None  # The daily shared board's.
    text_board: int = 0
    rematch_of: int | None = None
    ended_at: int | None = None

    @property
    def puzzle_id(self) -> PuzzleId:
        return PuzzleId(self.game, PRIVATE, self.id)

    @property
    def card_key(self) -> CardKey:
        return CardKey(MATCH, self.id, 0, self.channel)


def outcome_of(ending: Ending | None) -> Outcome | None:
    """The result of a board that was finished in time."""
    return ending.outcome if ending and ending.counted else None


class Entrant(NamedTuple):
    """Someone whom a match names, whether or not they have joined it."""

    player: int
    name: str | None  # None while they hide.
    moves: int | None  # None until they have a board of their own.
    ending: Ending | None

    @property
    def outcome(self) -> Outcome | None:
        """A board that was closed for its player, at the match's end, has none."""
        return outcome_of(self.ending)

    @property
    def is_playing(self) -> bool:
        return self.moves is not None and self.ending is None


class MoveAuthor(NamedTuple):
    player: int
    made_at: int
