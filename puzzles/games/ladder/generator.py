"""Picks two familiar words whose shortest ladder suits a level."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

from puzzles import words
from puzzles.games.ladder.network import FAR, changes, distances, routes
from puzzles.games.ladder.state import LadderPuzzle
from puzzles.seed import Dice, Seed

FAMILIAR = 1100  # A search takes a ladder's ends from this many of the most frequent words.
TARGETS_A_DAY = 7  # As not every word has a ladder of each level.


class Level(NamedTuple):
    """With fewer letters to change than steps, some step must put in a letter that won't stay."""

    par: int
    changes: Sequence[int]  # How many letters the start and the target differ in.
    routes: range = range(1, FAR)  # How many ways of par length there are through common words.
    days_a_week: int = 2
    # Ladders that defeat greedy play are too few to draw at random without repeats, so
    # scripts/build_ladders.py lists them in this file.
    stock: str = ""


LEVELS = {
    "Easy": Level(par=4, changes=[4], routes=range(3, FAR)),
    "Medium": Level(par=4, changes=[3], routes=range(3, FAR)),
    "Hard": Level(par=4, changes=[2, 3], stock="hard.txt"),
    "Expert": Level(par=4, changes=[2, 3], routes=range(1, 2), days_a_week=1, stock="expert.txt"),
    "Long": Level(par=6, changes=[3, 4], routes=range(2, FAR)),
    "Marathon": Level(par=8, changes=[2, 3, 4]),
}


def suitable_starts(target: str, ends: Iterable[str], level: Level) -> Iterator[str]:
    """The ends whose ladder to the target suits the level, with a par that no word can beat."""
    steps_left = distances(target, True, level.par)
    within_less = distances(target, False, level.par - 1)
    for start in ends:
        if (
            steps_left.get(start) == level.par
            and start not in within_less
            and changes(start, target) in level.changes
            and len(routes(start, steps_left)) in level.routes
        ):
            yield start


def stock(level: Level) -> list[str]:
    """A level's listed ladders, each as its start and its target."""
    return (files(__package__) / "stock" / level.stock).read_text(encoding="ascii").splitlines()


def _targets(seed: Seed, dice: Dice, ends: Sequence[str]) -> Iterator[str]:
    yield from seed.level_cycle(ends, LEVELS[seed.level].days_a_week, TARGETS_A_DAY)
    while True:
        yield dice.pick(ends)


def _search(seed: Seed, level: Level) -> tuple[str, str]:
    dice, ends = seed.dice(), words.common(4)[:FAMILIAR]
    starts = dice.shuffled(ends)
    return next(
        (start, target)
        for target in _targets(seed, dice, ends)
        for start in suitable_starts(target, starts, level)
    )


def ladder_for(seed: Seed) -> LadderPuzzle:
    level = LEVELS[seed.level]
    if level.stock:
        (listed,) = seed.level_cycle(stock(level), level.days_a_week)
        start, target = listed.split()
    else:
        start, target = _search(seed, level)
    solution = routes(start, distances(target, True, level.par))[0]
    return LadderPuzzle(
        start=start, target=target, par=level.par, solution=solution, level=seed.level
    )
