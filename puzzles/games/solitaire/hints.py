"""The next move of a win or, failing that, how far back one is still to be had."""

from puzzles.formats import count
from puzzles.games.solitaire.layout import Layout
from puzzles.games.solitaire.solver import moves_for, solve
from puzzles.games.solitaire.state import SolitaireState
from puzzles.typed import Rejected

BUDGET = 30_000  # Positions searched from where the cards lie,
LOOK_BACK_BUDGET = 5000  # and from each of the few earlier layouts that are tried.


def next_move(state: SolitaireState) -> str:
    """Raises Rejected, which says "no win" only after a proof."""
    finding = solve(state.layout, BUDGET)
    if finding.plays:
        return moves_for(state.layout, finding.plays[:1])[0]
    if finding.is_lost:
        verdict = "There is no win from here."
    elif known := state.puzzle.winning_moves().get(state.layout):
        return known
    else:
        verdict = "I couldn't tell whether there is a win from here."
    raise Rejected(f"{verdict} {_way_back(state)} This hint was free.")


def _way_back(state: SolitaireState) -> str:
    back = moves_back_to_a_win(state)
    how = "tap Undo" if back == 1 else f"tap Undo {back} times, or type “undo {back}”"
    return f"There is one {count(back, 'move')} back: {how}."


def moves_back_to_a_win(state: SolitaireState) -> int:
    """Found by halving: a layout that can be won follows only others that can, as the deal can."""
    line = _since_the_deal(state.layouts)
    won, doubted = 0, len(line) - 1
    while doubted - won > 1:
        middle = (won + doubted) // 2
        if solve(line[middle], LOOK_BACK_BUDGET).plays:
            won = middle
        else:
            doubted = middle
    return len(line) - 1 - won


def _since_the_deal(layouts: tuple[Layout, ...]) -> tuple[Layout, ...]:
    """From the last restart, if there was one."""
    return layouts[len(layouts) - 1 - layouts[::-1].index(layouts[0]) :]
