"""Searches, each bounded by a count of positions. Running out of budget proves nothing."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from heapq import heappop, heappush
from typing import NamedTuple

from puzzles.games.solitaire.cards import RANK, SUIT
from puzzles.games.solitaire.layout import FOUNDATION, Layout
from puzzles.games.solitaire.position import BIT, Beneath, Play, Position, cards_beneath

DEAD_END_BUDGET = 200  # Small, since this search runs when a board is drawn.
_UNCHECKED = 120  # Most wins are found within so many positions, where `is_blocked` only costs.


Plays = Callable[[Position], Iterable[Play]]


class Finding(NamedTuple):
    """With no plays and no proof of a loss, the search couldn't tell."""

    plays: list[Play] | None
    is_lost: bool
    effort: int  # Positions seen.


def search(
    start: Position, beneath: Beneath, plays_of: Plays, budget: int, down_to: int = 0
) -> Finding:
    """Look for plays that leave at most `down_to` cards face down.

    It goes on from wherever most cards are turned, and among those from the fewest moves made.
    So each stretch of a win is the shortest way to its next card, and hints never go in circles.
    """
    came_from: dict[Position, tuple[Position, Play] | None] = {start: None}
    queue = [(start.face_down, 0, start)]
    while queue and len(came_from) < budget:
        face_down, moves, position = heappop(queue)
        if face_down <= down_to:
            return Finding(_plays_to(position, came_from), False, len(came_from))
        for play in plays_of(position):
            after = position.after(play.down, play.up, beneath)
            if after in came_from:
                continue
            came_from[after] = position, play
            is_worth_checking = len(came_from) > _UNCHECKED and after.heads != position.heads
            if not (is_worth_checking and after.is_blocked(beneath)):
                heappush(queue, (after.face_down, moves + play.length, after))
    return Finding(None, not queue, len(came_from))


def _plays_to(end: Position, came_from: dict[Position, tuple[Position, Play] | None]) -> list[Play]:
    plays = []
    while step := came_from[end]:
        end, play = step
        plays.append(play)
    return plays[::-1]


@lru_cache(maxsize=32)  # A hint that plays nothing is free, so it may be asked for again and again.
def solve(layout: Layout, budget: int) -> Finding:
    """Look for a win, seeing the hidden cards. Taking cards back seldom helps, so comes last."""
    start, beneath = Position.of(layout), cards_beneath(layout)
    if start.is_blocked(beneath):
        return Finding(None, True, 1)
    forwards = search(start, beneath, partial(Position.plays, take_back=False), budget)
    if not forwards.is_lost:
        return forwards
    full = search(start, beneath, partial(Position.plays, take_back=True), budget - forwards.effort)
    return full._replace(effort=forwards.effort + full.effort)


@lru_cache(maxsize=1024)
def is_dead_end(layout: Layout) -> bool:
    """Whether it is certain, from the face-up cards alone, that no card can ever be turned."""
    columns = zip(layout.runs, layout.hidden, strict=True)
    covering = sum([BIT[run[0]] for run, hidden in columns if hidden])
    positions = [Position.of(layout)]
    seen = set(positions)
    for position in positions:
        if covering & ~position.heads or len(seen) > DEAD_END_BUDGET:
            return False
        plays = []
        for play in position.plays(take_back=True):
            if play.cards & covering:
                return False
            plays.append(play)
        found = {position.after(play.down, play.up, {}) for play in plays} - seen
        seen |= found
        positions += sorted(found)
    return not layout.is_won


def moves_for(layout: Layout, plays: list[Play]) -> list[str]:
    """The single moves that make these plays."""
    moves = []
    for play in plays:
        for card in play.cards_down():
            moves.append(_laying(layout, card))
            layout = layout.after(moves[-1])
        for card in play.cards_up():
            while not layout.is_up(card) and not layout.is_won:
                cover = layout.card_on(card)
                moves.append(_laying(layout, cover) if cover else card + FOUNDATION)
                layout = layout.after(moves[-1])
    return moves


def _laying(layout: Layout, card: str) -> str:
    """The card's move to a column: of two, onto the card that is further from going up."""

    def wait(move: str) -> int:
        holder = layout.landing_card(move)
        return RANK[holder] - layout.heights[SUIT[holder]] if holder else 0

    moves = [move for move in layout.moves() if move[0] == card and move[1] != FOUNDATION]
    return max(moves, key=wait)
