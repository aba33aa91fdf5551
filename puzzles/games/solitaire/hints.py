"""The next moves of a win or, failing that, how far back one is still to be had."""

from puzzles.formats import count
from puzzles.games.solitaire.layout import THEN, Layout, shown, stored
from puzzles.games.solitaire.solver import moves_for, solve
from puzzles.games.solitaire.state import SolitaireState
from puzzles.typed import Rejected

BUDGET = 40_000  # Positions searched from where the cards lie,
LOOK_BACK_BUDGET = 8000  # and from each of the few earlier layouts that are tried.


def hint(state: SolitaireState) -> str:
    """A stored move, and after it those that go on to turn a card, which are only shown."""
    line = _winning_line(state)
    layout, length = state.layout, 0
    while layout.turned == state.layout.turned:
        layout, length = layout.after(line[length]), length + 1
    return THEN.join([stored(state.layout, line[0]), *line[1:length]])


def describe(hinted: str) -> str:
    played, *plan = map(shown, hinted.split(THEN))
    return f"{played}. To turn a card, go on with {', '.join(plan)}" if plan else played


def _winning_line(state: SolitaireState) -> list[str]:
    """Raises Rejected, which says "no win" only after a proof."""
    finding = solve(state.layout, BUDGET)
    if finding.plays:
        return moves_for(state.layout, finding.plays)
    if finding.is_lost:
        raise _refusal("There is no win from here.", state)
    known = state.puzzle.winning_moves()
    if state.layout not in known:
        raise _refusal("I couldn't tell whether there is a win from here.", state)
    return list(known.values())[list(known).index(state.layout) :]


def _refusal(verdict: str, state: SolitaireState) -> Rejected:
    back = moves_back_to_a_win(state)
    how = "tap Undo" if back == 1 else f"type “undo {back}”"
    return Rejected(f"{verdict} There is one {count(back, 'move')} back: {how}. No hint was spent.")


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
