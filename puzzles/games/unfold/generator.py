"""Lists every puzzle of a level, and deals them out so that none repeats before the rest."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from puzzles.games.unfold.paper import FOLDS, UnfoldPuzzle, fold_pairs, in_order, punchable
from puzzles.seed import Seed

DEEP = 3  # A punch through this many layers has gone through both folds.


class Level(NamedTuple):
    diagonal: bool  # Whether a crease is diagonal.
    punches: int
    deep_punches: int  # At least.
    days_a_week: int = 2


LEVELS = {
    "Easy": Level(diagonal=False, punches=2, deep_punches=1),
    "Medium": Level(diagonal=False, punches=3, deep_punches=2),
    "Hard": Level(diagonal=True, punches=2, deep_punches=2),
    "Expert": Level(diagonal=True, punches=3, deep_punches=3, days_a_week=1),
}


class Question(NamedTuple):
    folds: tuple[str, str]
    punches: tuple[str, ...]


@cache
def stock(level: Level) -> list[Question]:
    questions = []
    for folds in fold_pairs():
        if any(FOLDS[fold].is_diagonal for fold in folds) == level.diagonal:
            layers = punchable(folds)
            for punches in combinations(layers, level.punches):
                if sum(len(layers[punch]) >= DEEP for punch in punches) >= level.deep_punches:
                    questions.append(Question(folds, punches))
    return questions


def sheet_for(seed: Seed) -> UnfoldPuzzle:
    level = LEVELS[seed.level]
    turn = seed.number // 7 * level.days_a_week + seed.weekday % level.days_a_week
    question = replace(seed, game=f"{seed.game}:{seed.level}").cycle(stock(level), turn)
    layers = punchable(question.folds)
    holes = in_order(hole for punch in question.punches for hole in layers[punch])
    return UnfoldPuzzle(
        folds=list(question.folds),
        punches=list(question.punches),
        holes=holes,
        solution=[" ".join(holes)],
        level=seed.level,
    )
