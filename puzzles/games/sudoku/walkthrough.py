"""The answer page's account of a grid: every cell up to the last place where singles run out."""

from collections.abc import Iterator
from itertools import groupby

from puzzles.formats import count
from puzzles.games.sudoku.deduction import next_cell
from puzzles.games.sudoku.grid import NAMES
from puzzles.games.sudoku.options import KEPT, candidates_of
from puzzles.games.sudoku.steps import Step

OPENING = 3  # Singles explained in full, in a grid that needs nothing else.
MOST_CHARACTERS = 3000  # A message holds 4,000, with the grid and the page's own lines.

Chain = list[Step]  # Any eliminations, then a single.


def _chains(givens: str) -> Iterator[Chain]:
    """One for each empty cell, in order. What is crossed out stays out."""
    candidates = candidates_of(givens)
    while candidates:
        chain = next_cell(candidates)
        yield chain
        for step in chain:
            candidates &= ~step.ruled_out
        placed = chain[-1].options
        candidates &= KEPT[placed.bit_length() - 1] & ~placed


def _in_full(chain: Chain) -> list[str]:
    return [f"- {step.sentence()}" for step in chain]


def _paragraphs(chains: list[Chain]) -> Iterator[tuple[str, int]]:
    """Each paragraph, and how many cells it fills."""
    for only_singles, group in groupby(chains, key=lambda chain: len(chain) == 1):
        if only_singles:
            entries = [f"{NAMES[single.cell]}={single.digit}" for [single] in group]
            yield f"**Singles**, in this order: {' '.join(entries)}", len(entries)
        else:
            for chain in group:
                yield "\n".join(["**No single is left.**", *_in_full(chain)]), 1


def how_to_solve(givens: str) -> str:
    chains = list(_chains(givens))
    hard = [index for index, chain in enumerate(chains) if len(chain) > 1]
    if not hard:
        opening = [line for chain in chains[:OPENING] for line in _in_full(chain)]
        return "\n".join(["**The way in**", *opening, _singles_finish(len(chains) - OPENING)])
    page, left = "From the start, keeping each crossing out as you go:", len(chains)
    for paragraph, filled in _paragraphs(chains[: hard[-1] + 1]):
        if len(page) + len(paragraph) > MOST_CHARACTERS:
            return f"{page}\nThere is no room here for the other {count(left, 'cell')}."
        page, left = f"{page}\n{paragraph}", left - filled
    return f"{page}\n{_singles_finish(left)}"


def _singles_finish(cells: int) -> str:
    return f"**Singles** fill the other {count(cells, 'cell')}."
