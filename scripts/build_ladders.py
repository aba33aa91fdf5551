"""Rebuild puzzles/games/ladder/stock: the Hard and Expert ladders, which greedy play can't win.

Run it after the word lists change: python -m scripts.build_ladders
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from puzzles import words
from puzzles.games.ladder.generator import LEVELS, suitable_starts
from puzzles.games.ladder.network import changes, graph, remembered_distances

STOCK = Path(__file__).parent.parent / "puzzles" / "games" / "ladder" / "stock"
GREEDY_STEPS = 9  # Par +5. A longer ladder scores the least that any win does.
EXPERT_CHOICES = 6  # Each end has at least this many common neighbours to choose from.
MOST_FOR_A_TARGET = 4  # Ladders to one target tend to share their trick.


def greedy_steps(rungs: Sequence[str], target: str) -> list[str]:
    """The unused common neighbours with most of the target's letters."""
    fresh = {word: changes(word, target) for word in graph(True)[rungs[-1]] if word not in rungs}
    fewest = min(fresh.values(), default=0)
    return [word for word in fresh if fresh[word] == fewest]


def greed_can_win(rungs: Sequence[str], target: str) -> bool:
    """Whether greedy steps, with ties broken in any way, arrive within `GREEDY_STEPS`."""
    if rungs[-1] == target:
        return True
    steps_left = remembered_distances(target, True)
    nearest_first = sorted(greedy_steps(rungs, target), key=steps_left.__getitem__)
    in_time = (word for word in nearest_first if len(rungs) + steps_left[word] <= GREEDY_STEPS)
    return any(greed_can_win([*rungs, word], target) for word in in_time)


def graded_starts(target: str) -> Iterator[tuple[str, str]]:
    """Each start that defeats greed, most frequent first, with its level."""
    one_route = set(suitable_starts(target, words.common(4), LEVELS["Expert"]))
    for start in suitable_starts(target, words.common(4), LEVELS["Hard"]):
        if not greed_can_win([start], target):
            choices = min(len(graph(True)[start]), len(graph(True)[target]))
            is_expert = choices >= EXPERT_CHOICES and start in one_route
            yield start, "Expert" if is_expert else "Hard"


def stocks() -> dict[str, list[str]]:
    """Each level's ladders, as `start target`."""
    ladders: dict[str, list[str]] = {"Hard": [], "Expert": []}
    for target in words.common(4):
        taken: Counter[str] = Counter()
        for start, level in graded_starts(target):
            taken[level] += 1
            if taken[level] <= MOST_FOR_A_TARGET:
                ladders[level].append(f"{start} {target}")
    return ladders


def main() -> None:
    for level, ladders in stocks().items():
        text = "".join(f"{ladder}\n" for ladder in sorted(ladders))
        (STOCK / LEVELS[level].stock).write_text(text, encoding="ascii", newline="\n")
        print(f"{level}: {len(ladders)}")


if __name__ == "__main__":
    main()
