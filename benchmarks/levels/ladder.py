"""How Ladder's levels treat a scripted player, and mindless ones.

The scripted player knows the common words, but thinks of each neighbour only four times in five.
They spread out from both ends, always from the word that looks most like the other end, until the
two searches meet. Their effort is how many words they had to think on from. Then they type the
ladder that they found, and give up if 60 words brought none.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from statistics import mean, median

from benchmarks.report import row, table
from puzzles import words
from puzzles.attempt import MAX_MOVES
from puzzles.games import GAMES
from puzzles.games.ladder.state import LadderPuzzle
from puzzles.seed import LEVELS, Seed

RECALL = 0.8
PATIENCE = 60
TRIES = 10  # Of each puzzle.
LONG_BOARDS = 50
STEPS_OVER_PAR = 5  # The mindless players stop here: any longer win scores the least.

Policy = Callable[[str, Sequence[str], str], list[str]]


@cache
def neighbours(word: str) -> list[str]:
    """The common words one letter away, most frequent first."""
    return [other for other in words.common(4) if in_place(word, other) == 3]


def in_place(word: str, other: str) -> int:
    return sum(map(str.__eq__, word, other))


def search(puzzle: LadderPuzzle, random: Random) -> tuple[int, int | None]:
    """The scripted player's effort, and the length of the ladder that they found."""
    goals = (puzzle.target, puzzle.start)
    reached = ({puzzle.start: 0}, {puzzle.target: 0})
    tried: set[tuple[int, str]] = set()
    for effort in range(1, PATIENCE + 1):
        end = int(effort % 3 == 0)  # Two words forwards for each one backwards.
        mine, theirs = reached[end], reached[1 - end]
        fresh = [word for word in mine if (end, word) not in tried] or list(mine)
        word = min(fresh, key=lambda w: mine[w] / 2 - in_place(w, goals[end]) + random.random())
        tried.add((end, word))
        for other in neighbours(word):
            if random.random() < RECALL:
                mine.setdefault(other, mine[word] + 1)
        if met := [mine[other] + theirs[other] for other in mine if other in theirs]:
            return effort, min(met)
    return PATIENCE, None


def target_letter(word: str, fresh: Sequence[str], target: str) -> list[str]:
    """Only ever put in one of the target's letters."""
    return [other for other in fresh if in_place(other, target) > in_place(word, target)]


def most_alike(word: str, fresh: Sequence[str], target: str) -> list[str]:
    """Take an unused word with most of the target's letters, even if it gains none."""
    most = max((in_place(other, target) for other in fresh), default=0)
    return [other for other in fresh if in_place(other, target) == most]


def climb(
    puzzle: LadderPuzzle,
    policy: Policy,
    random: Random | None = None,
    over_par: int = STEPS_OVER_PAR,
) -> int | None:
    """The steps that a policy takes, or None if it stops. Ties go by frequency or chance."""
    rungs = [puzzle.start]
    while rungs[-1] != puzzle.target:
        fresh = [word for word in neighbours(rungs[-1]) if word not in rungs]
        steps = policy(rungs[-1], fresh, puzzle.target)
        if not steps or len(rungs) > puzzle.par + over_par:
            return None
        rungs.append(random.choice(steps) if random else steps[0])
    return len(rungs) - 1


def report(secret: str, days: int = 365) -> None:
    game, random = GAMES["ladder"], Random(secret)
    seeds = [Seed(game.key, day, secret) for day in range(days)]
    for level in game.levels[len(LEVELS) :]:
        seeds += [Seed(game.key, 7 * n, secret, level) for n in range(min(days, LONG_BOARDS))]
    by_level = defaultdict(list)
    for seed in seeds:
        by_level[seed.level].append(game.generate(seed))
    columns = ("Words thought on, mean", "Median", "At par", "Gave up")
    table("Ladder: the scripted player", "Level", "Boards", *columns)
    for level, puzzles in by_level.items():
        results = [search(puzzle, random) for puzzle in puzzles for _ in range(TRIES)]
        efforts = [effort for effort, _ in results]
        lengths = [length for _, length in results]
        row(
            level,
            len(puzzles),
            f"{mean(efforts):.1f}",
            f"{median(efforts):.0f}",
            f"{lengths.count(puzzles[0].par) / len(lengths):.0%}",
            f"{lengths.count(None) / len(lengths):.0%}",
        )
    columns = (
        "A target letter, ever",
        "Most alike, in par +5",
        "The same, ties at random",
        "At par",
        "At any length",
    )
    table("Ladder: mindless wins", "Level", "Days", *columns)
    for level in LEVELS:
        puzzles = by_level[level]
        wandered = [climb(puzzle, most_alike, random) for puzzle in puzzles]
        row(
            level,
            len(puzzles),
            sum(bool(climb(puzzle, target_letter)) for puzzle in puzzles),
            sum(bool(climb(puzzle, most_alike)) for puzzle in puzzles),
            sum(map(bool, wandered)),
            wandered.count(4),
            sum(bool(climb(puzzle, most_alike, random, MAX_MOVES)) for puzzle in puzzles),
        )
