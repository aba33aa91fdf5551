"""Fixed ways to tap without thinking, played move for move as on a real board."""

from collections.abc import Callable
from functools import partial

from puzzles.games.solitaire.layout import FOUNDATION, Layout
from puzzles.games.solitaire.offers import offer

LONGEST_GAME = 150  # In moves.

Policy = Callable[[Layout, str], tuple[int, ...]]  # A move's rank, where the lowest is played.


def _stays_down(move: str) -> bool:
    return move[1] != FOUNDATION


# Greed for turned cards or for the foundations, with various ties, and the first button.
POLICIES: list[Policy] = [
    lambda layout, move: (-layout.hidden_under(move[0]), _stays_down(move)),
    lambda layout, move: (not layout.hidden_under(move[0]), move[0] not in layout.stock),
    lambda layout, move: (-layout.hidden_under(move[0]),),
    lambda layout, move: (_stays_down(move), not layout.hidden_under(move[0])),
    lambda layout, move: (not layout.hidden_under(move[0]), _stays_down(move)),
    lambda layout, move: (not layout.hidden_under(move[0]),),
    lambda layout, move: (),
]


def any_policy_wins(layout: Layout) -> bool:
    return any(_wins(layout, policy) for policy in POLICIES)


def _wins(layout: Layout, policy: Policy) -> bool:
    """One game by a policy, skipping moves that repeat a layout. Ties go to the first button."""
    seen = {layout}
    while not layout.is_won and len(seen) < LONGEST_GAME:
        offered = offer(layout)
        ranked = sorted(offered.buttons + offered.others, key=partial(policy, layout))
        fresh = next((after for after in map(layout.after, ranked) if after not in seen), None)
        if fresh is None:
            return False
        layout = fresh
        seen.add(layout)
    return layout.is_won
