"""A player's settings, streaks and reminder."""

from collections.abc import Mapping
from typing import NamedTuple

from puzzles.streak import Streak

OVERALL = "*"  # In place of a game's key: all the games together.


class DisplaySettings(NamedTuple):
    contrast: bool = False
    text_boards: bool = False


class PlayerSettings(NamedTuple):
    display: DisplaySettings
    hidden: bool
    auto_share: bool
    reminder: bool
    remind_hour: int
    dms_closed: bool  # That is why the reminder is off.
    modes: Mapping[str, str]


class StreakRow(NamedTuple):
    """A stored streak, and the best result in the same game."""

    streak: Streak = Streak()
    best_merit: int = 0
    stale: int = 0  # Raised when a day is excused, until the streak is worked out again.


class Reminder(NamedTuple):
    player: int
    hour: int
    set_at: int
    reminded_on: int
    claimed_at: int | None  # A send began then, and its end wasn't recorded.
    dm_channel: int | None
    zone: str | None  # That of the server where the player last played.
    floor_day: int | None
