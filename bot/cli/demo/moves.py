"""What a rival plays. Rivals know the answer, and their mistakes are for show."""

from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache

from puzzles.attempt import GIVE_UP, HINT, Attempt
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.seed import Dice, Seed
from puzzles.typed import Rejected

OTHER_PUZZLES = 90
MOST_MISSES = 4


@cache
def _other_answers(key: str) -> list[str]:
    puzzles = (GAMES[key].generate(Seed(key, day, "demo")) for day in range(OTHER_PUZZLES))
    return sorted({puzzle.solution[-1] for puzzle in puzzles})


def _misses(attempt: Attempt, dice: Dice, count: int) -> list[str]:
    """Other puzzles' answers, each closer to this one's than the last."""
    game, solution = attempt.game, attempt.puzzle.solution
    if not (game.limited_guesses and game.can_be_shared):
        return []
    others = dice.shuffled(each for each in _other_answers(game.key) if each not in solution)
    others.sort(key=lambda each: SequenceMatcher(a=each, b=solution[-1]).ratio())
    return [others[(step + 1) * (len(others) - 1) // count] for step in range(count)]


def _stumble(game: AnyGame, solution: list[str], dice: Dice) -> list[str]:
    if game.hints and dice.below(3):
        return [HINT, *solution]
    return [*solution[:-1], GIVE_UP] if len(solution) > 1 else solution


def whole_game(attempt: Attempt, dice: Dice, skill: int) -> list[str]:
    """Guesses that end a fresh attempt. `skill` is the chance in ten of not stumbling."""
    guesses = list(attempt.puzzle.solution)
    if dice.below(10) >= skill:
        guesses = _stumble(attempt.game, guesses, dice)
    is_one_guess = len(attempt.puzzle.solution) == 1
    misses = 2 + dice.below(MOST_MISSES - 1) if is_one_guess else dice.below(2)
    return [*_misses(attempt, dice, misses), *guesses, GIVE_UP]


def shared_move(attempt: Attempt) -> str | None:
    """One move that helps, on a board that others have moved on."""
    game, solution = attempt.game, attempt.puzzle.solution
    candidates = list(solution)
    if game.can_undo:  # The others may have left the solution's route.
        with suppress(Rejected):
            candidates = game.hint(attempt.state).split() + candidates
    elif len(solution) == 1:  # The answer is left for the visitor to find.
        candidates = _misses(attempt, Dice(solution[0]), MOST_MISSES)
    for guess in candidates:
        with suppress(Rejected):
            attempt.submit(guess)
            return guess
    return None
