"""What the shortest routes say about a player's ladder: a hint, and a square for each step."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from puzzles import words
from puzzles.game import Square
from puzzles.games.ladder.network import FAR, changes, graph, remembered_distances
from puzzles.games.ladder.state import LadderPuzzle, LadderState


class Step(NamedTuple):
    rung: str
    word: str


def steps_left(puzzle: LadderPuzzle, common: bool = False) -> Mapping[str, int]:
    """Steps to the target. The stored solution stands even if its words have left the list."""
    found = remembered_distances(puzzle.target, common)
    route = [puzzle.start, *puzzle.solution]
    if all(word in found for word in route):
        return found
    return {word: steps for steps, word in enumerate(reversed(route))} | dict(found)


def closer_steps(state: LadderState) -> list[Step]:
    """Each step from a rung to a word that is closer than both it and the last rung."""
    left, steps = steps_left(state.puzzle), []
    for rung in reversed(state.rungs):
        limit = min(left.get(rung, FAR), left.get(state.rungs[-1], FAR))
        for word in (*graph(False).get(rung, ()), *state.puzzle.solution):
            is_fresh = word not in state.rungs and word not in words.blocked()
            if is_fresh and changes(rung, word) == 1 and left.get(word, FAR) < limit:
                steps.append(Step(rung, word))
    return steps


def best_step(state: LadderState) -> Step | None:
    """The closer step with the shortest way on through common words.

    It starts from an earlier rung only if that saves two words or more, or avoids an obscure word.
    """
    left, familiar = steps_left(state.puzzle), steps_left(state.puzzle, common=True)

    def rank(step: Step) -> tuple[int, bool, int]:
        goes_back = step.rung != state.rungs[-1]
        return familiar.get(step.word, FAR) + goes_back, goes_back, left[step.word]

    return min(closer_steps(state), key=rank, default=None)


def _square(before: int, after: int) -> Square:
    if after == before:
        return Square.FAIR
    return Square.GOOD if after < before else Square.BAD


def share_grid(state: LadderState) -> str:
    """A square for each word paid for, in order: blank if it was taken back."""
    left = steps_left(state.puzzle)
    kept = {
        word: _square(left.get(before, FAR), left.get(word, FAR))
        for before, word in pairwise(state.rungs)
    }
    # From the end, because a word that was undone and entered again is paid for twice.
    squares = [kept.pop(word, Square.BLANK) for word in reversed(state.paid)]
    return "".join(reversed(squares))
