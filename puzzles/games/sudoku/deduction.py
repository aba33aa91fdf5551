"""The next cell that a person can work out, with only the steps that it depends on."""

from collections.abc import Sequence

from puzzles.games.sudoku.steps import Step
from puzzles.games.sudoku.techniques import Pattern, eliminations, singles


def next_cell(candidates: int) -> list[Step]:
    """Any eliminations and then the single that they leave, for a right but unfinished grid."""
    left = candidates
    patterns: list[Pattern] = []
    while not (found := list(singles(left))):
        for pattern in _easiest_patterns(left):
            patterns.append(pattern)
            left &= ~pattern.rules_out
    chains = [[*_without_spares(candidates, patterns, single), single] for single in found]
    return _as_steps(candidates, min(chains, key=len))


def _easiest_patterns(candidates: int) -> list[Pattern]:
    ranked = list(eliminations(candidates))
    easiest = min(rank for rank, _ in ranked)  # Every puzzle was graded as solvable by them.
    return [pattern for rank, pattern in ranked if rank == easiest]


def _follows(candidates: int, patterns: Sequence[Pattern], single: Pattern) -> bool:
    for pattern in patterns:
        if not candidates & pattern.needs_gone:
            candidates &= ~pattern.rules_out
    return not candidates & single.needs_gone


def _without_spares(candidates: int, patterns: list[Pattern], single: Pattern) -> list[Pattern]:
    """Drop each pattern that the single can do without, the last found first."""
    for index in reversed(range(len(patterns))):
        fewer = patterns[:index] + patterns[index + 1 :]
        if _follows(candidates, fewer, single):
            patterns = fewer
    return patterns


def _as_steps(candidates: int, chain: Sequence[Pattern]) -> list[Step]:
    steps = []
    for pattern in chain:
        ruled_out = candidates & pattern.rules_out
        steps.append(Step(pattern.reason, pattern.units, candidates & pattern.base, ruled_out))
        candidates ^= ruled_out
    return steps
