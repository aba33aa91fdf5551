"""The `sameday` command, with a Ladder hint that takes longer than Discord waits."""

import time

from bot.cli import app
from puzzles.games import GAMES

__all__ = ["app"]
quick_hint = GAMES["ladder"].hint


def slow_hint(state):
    time.sleep(2.5)
    return quick_hint(state)


GAMES["ladder"].hint = slow_hint
