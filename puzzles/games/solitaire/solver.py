"""A depth-first search for a win, bounded by a count of layouts. It sees the hidden cards."""

from collections.abc import Iterator
from functools import lru_cache

from puzzles.games.solitaire.cards import KINGS, TAKES
from puzzles.games.solitaire.layout import FOUNDATION, Layout

LONGEST_LINE = 80


def _leads_to(card: str, wanted: str, stock: str) -> bool:
    """Whether stock cards can carry on down from this card until a wanted one fits."""
    return any(c in wanted or (c in stock and _leads_to(c, wanted, stock)) for c in TAKES[card])


def _promising(layout: Layout) -> Iterator[tuple[int, str]]:
    """The moves that serve a purpose, each with its rank: the lowest is tried first."""
    hidden, runs, stock, _ = layout
    kings_wait = "" not in runs and any(map(layout.can_lift, KINGS))
    worth = {
        run[0]: len(under)
        for run, under in zip(runs, hidden, strict=True)
        if run and (under or kings_wait)
    }
    heads = "".join(worth)
    for move in layout.moves():
        card = move[0]
        if card in worth:
            yield -worth[card] if worth[card] else 2, move
        elif move[1] == FOUNDATION:
            yield 3 if card not in stock else 4, move
        elif card in stock:
            if _leads_to(card, heads, stock):
                yield 1, move
        elif (column := layout.column_of(card)) is not None and runs[column][0] != card:
            freed = runs[column][runs[column].index(card) - 1]
            if freed + FOUNDATION in layout.moved(move).moves():
                yield 5, move


@lru_cache(maxsize=16)  # A hint that finds nothing is free, so it may be asked for again and again.
def solve(layout: Layout, budget: int) -> list[str] | None:
    seen: set[Layout] = set()

    def search(layout: Layout, depth: int) -> list[str] | None:
        if layout.is_won:
            return []
        if layout in seen or len(seen) >= budget or depth == LONGEST_LINE:
            return None
        seen.add(layout)
        for _, move in sorted(_promising(layout)):
            if (rest := search(layout.after(move), depth + 1)) is not None:
                return [move, *rest]
        return None

    return search(layout, 0)
