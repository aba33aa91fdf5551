"""Picks two familiar words whose shortest ladder suits a level."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from puzzles import words
from puzzles.games.ladder.network import FAR, changes, distances, graph, routes
from puzzles.games.ladder.state import LadderPuzzle
from puzzles.seed import Dice, Seed

FAMILIAR = 1100  # A ladder's ends come from this many of the most frequent words.
TARGETS_A_WEEK = 14  # For each level, as not every word has a ladder of that level.
OBVIOUS_STEPS = 9  # A longer ladder scores the least that any win does.


class Level(NamedTuple):
    """With fewer letters to change than steps, some step must put in a letter that won't stay."""

    par: int
    changes: Sequence[int]  # How many letters the start and the target differ in.
    routes: range = range(1, FAR)  # How many ways of par length there are through common words.
    choices: range = range(1, FAR)  # How many common neighbours the end with fewer has.
    greed_fails_in: int = 0  # No greedy climb arrives in so many steps, however it breaks ties.
    days_a_week: int = 2


LEVELS = {
    "Easy": Level(par=4, changes=[4], routes=range(3, FAR)),
    "Medium": Level(par=4, changes=[3], routes=range(3, FAR)),
    "Hard": Level(par=4, changes=[2, 3], choices=range(1, 6), greed_fails_in=4),
    "Expert": Level(
        par=4,
        changes=[2, 3],
        routes=range(1, 2),
        choices=range(6, FAR),
        greed_fails_in=6,
        days_a_week=1,
    ),
    "Long": Level(par=6, changes=[3, 4], routes=range(2, FAR)),
    "Marathon": Level(par=8, changes=[2, 3, 4]),
}


def targets(seed: Seed, dice: Dice, ends: Sequence[str]) -> Iterator[str]:
    """The day's own stretch of its level's cycle, so that ladders seldom return; then any."""
    days = LEVELS[seed.level].days_a_week
    turn, stretch = seed.number // 7 * days + seed.weekday % days, TARGETS_A_WEEK // days
    level = replace(seed, game=f"{seed.game}:{seed.level}")
    for index in range(turn * stretch, (turn + 1) * stretch):
        yield level.cycle(ends, index)
    while True:
        yield dice.pick(ends)


def greedy_steps(rungs: Sequence[str], target: str) -> list[str]:
    """The unused common neighbours with most of the target's letters, most frequent first."""
    fresh = {word: changes(word, target) for word in graph(True)[rungs[-1]] if word not in rungs}
    fewest = min(fresh.values(), default=0)
    return sorted((word for word in fresh if fresh[word] == fewest), key=_ranks().__getitem__)


@cache
def _ranks() -> Mapping[str, int]:
    return {word: rank for rank, word in enumerate(words.common(4))}


def some_greedy_climb_arrives(rungs: Sequence[str], target: str, steps: int) -> bool:
    if rungs[-1] == target:
        return True
    return changes(rungs[-1], target) <= steps and any(
        some_greedy_climb_arrives([*rungs, word], target, steps - 1)
        for word in greedy_steps(rungs, target)
    )


def obvious_climb_arrives(start: str, target: str) -> bool:
    """Whether taking the most frequent greedy word every time gets there soon."""
    rungs = [start]
    while len(rungs) <= OBVIOUS_STEPS and (steps := greedy_steps(rungs, target)):
        rungs.append(steps[0])
    return target in rungs


def suits(start: str, target: str, level: Level) -> bool:
    # An obscure word must not offer a shortcut, or par could be beaten.
    if start in distances(target, False, level.par - 1):
        return False
    if min(len(graph(True)[start]), len(graph(True)[target])) not in level.choices:
        return False
    return not level.greed_fails_in or not (
        some_greedy_climb_arrives([start], target, level.greed_fails_in)
        or obvious_climb_arrives(start, target)
    )


def ladder_for(seed: Seed) -> LadderPuzzle:
    dice, ends, level = seed.dice(), words.common(4)[:FAMILIAR], LEVELS[seed.level]
    for target in targets(seed, dice, ends):
        steps_left = distances(target, True, level.par)
        far = (word for word in ends if steps_left.get(word) == level.par)
        for start in dice.shuffled(word for word in far if changes(word, target) in level.changes):
            ways = routes(start, steps_left)
            if len(ways) in level.routes and suits(start, target, level):
                return LadderPuzzle(
                    start=start, target=target, par=level.par, solution=ways[0], level=seed.level
                )
    raise AssertionError("the targets never run out")
