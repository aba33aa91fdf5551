"""Puzzles, the attempts at them, and how those ended."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.records.players import DisplaySettings
from puzzles.game import Outcome

# The kinds of puzzle. A private one belongs to a duel, a set word or a shared board.
DAILY, PRACTICE, PRIVATE = "daily", "practice", "private"
NEVER = 0  # The deadline of an attempt that can't count.


class PuzzleId(NamedTuple):
    game: str
    kind: str
    number: int  # The day, a practice board's random number, or a match's id.


def daily(game: str, day: int) -> PuzzleId:
    return PuzzleId(game, DAILY, day)


class Highlights(NamedTuple):
    """What is worth saying about a counted win."""

    milestone: int = 0  # The overall streak has just reached this many days.
    record_streak: int = 0  # It has just passed the player's earlier best, at this length.
    personal_best: bool = False  # The player's best result yet in this game.


class Ending(NamedTuple):
    outcome: Outcome
    counted: bool
    streak: int = 0  # In this game, after a counted win.
    highlights: Highlights = Highlights()


@dataclass(slots=True)
class StoredAttempt:
    mode: str
    moves: tuple[str, ...]
    deadline: int | None  # It counts if finished by then. Format 1 stored none.
    opened_at: int
    touched_at: int
    seconds: int = 0  # At the board, up to `touched_at`.
    paused: bool = False
    ending: Ending | None = None


@dataclass(slots=True)
class MoveContext:
    """All that a move needs to know, read in one query."""

    puzzle_id: PuzzleId
    stored: StoredAttempt | None
    erased: bool  # The player had an attempt at this puzzle, and erased it.
    display: DisplaySettings
    auto_share: bool
    home: int | None  # The server where the player last played.
    listed_as: str | None  # Their name on this server's boards.
    mode: str  # Their setting for this game.
    is_target: bool  # Their typed guesses in this game are aimed at this puzzle.


class Share(NamedTuple):
    """A result that its player has posted in a channel."""

    player: int
    name: str
    puzzle_id: PuzzleId
