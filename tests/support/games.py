from functools import cache

from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.seed import Seed


@cache
def daily(key, day):
    return GAMES[key].generate(Seed(key, day))


def begin(key, puzzle=None, mode="", **fields):
    """An attempt at a day's puzzle, or at one made up of these fields."""
    game = GAMES[key]
    if fields:
        puzzle = game.puzzle_type(**{"solution": [], "level": "Easy"} | fields)
    return Attempt.replay(game, puzzle or daily(key, 0), mode)


def play(attempt, *guesses):
    for guess in guesses:
        attempt = attempt.submit(guess)
    return attempt
