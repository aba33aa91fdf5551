"""Which four-letter words are neighbours, and the shortest ways between them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

from puzzles import words

FAR = 1000  # More steps than any route has.

Graph = Mapping[str, tuple[str, ...]]


def changes(word: str, other: str) -> int:
    return sum(map(str.__ne__, word, other))


@cache
def graph(common: bool) -> Graph:
    """Each word's neighbours."""
    vocabulary = words.common(4) if common else words.accepted(4)
    neighbours: dict[str, tuple[str, ...]] = dict.fromkeys(vocabulary, ())
    for gap in range(4):
        alike = defaultdict(list)
        for word in vocabulary:
            alike[word[:gap] + word[gap + 1 :]].append(word)
        for group in alike.values():
            for word in group:
                neighbours[word] += tuple(other for other in group if other != word)
    return neighbours


def distances(target: str, common: bool, depth: int = FAR) -> Mapping[str, int]:
    """Steps to the target by breadth-first search, among common words or among all."""
    neighbours, found, edge = graph(common), {target: 0}, {target}
    for steps in range(1, depth + 1):
        edge = {other for word in edge for other in neighbours.get(word, ())}.difference(found)
        if not edge:
            break
        found.update(dict.fromkeys(edge, steps))
    return found


@lru_cache(maxsize=4)
def remembered_distances(target: str, common: bool) -> Mapping[str, int]:
    """`distances` for a puzzle that many are playing. Each takes up to 100 kB, so few are kept."""
    return distances(target, common)


def routes(word: str, steps_left: Mapping[str, int]) -> list[list[str]]:
    """Every shortest way on from a common word through common words."""
    if steps_left[word] == 0:
        return [[]]
    closer = [step for step in graph(True)[word] if steps_left.get(step) == steps_left[word] - 1]
    return [[step, *rest] for step in closer for rest in routes(step, steps_left)]
