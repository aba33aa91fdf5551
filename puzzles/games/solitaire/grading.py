"""What makes a deal suit a level. Each list of tests starts with the likeliest to fail.

- Easy and Medium go by how often a player wins who makes only moves with a purpose.
- On Hard and Expert, turning a card whenever one move can do it always loses. A player who
  wanders from that rule at random sometimes wins a Hard deal, and seldom an Expert one.
- At every level, a run of greedy and careless games must all be lost.
"""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.games.solitaire.playouts import Playouts


class Level(NamedTuple):
    """How its player fares over a series of games, and how many mindless games are tried."""

    games: int
    losses: range
    greedy_games: int
    careless_games: int


LEVELS = {
    "Easy": Level(games=8, losses=range(3), greedy_games=6, careless_games=10),
    "Medium": Level(games=8, losses=range(4, 7), greedy_games=6, careless_games=9),
    "Hard": Level(games=14, losses=range(12, 14), greedy_games=10, careless_games=50),
    "Expert": Level(games=24, losses=range(24, 25), greedy_games=10, careless_games=50),
}
OPENING_ROUNDS = 3
TRIES_TO_GET_FURTHER = {"Easy": 1, "Medium": 2}  # The sensible player's, in each round.
LEAST_EXPERT_PAR = 31  # A shorter win is often found by trial and undo.
WITH_A_TRAP = ("Hard", "Expert")
# Cards face down. A promising deal stops mindless play short of these.
PAST_THE_OPENING, PAST_ANY_TRAP = 4, 13
TRAP_BUDGET, WAY_OUT_BUDGET = 50, 100  # In positions.
WANDERINGS = 4  # Games in which to find the way out of a Hard trap.


def is_promising(playouts: Playouts, level: str) -> bool:
    """Whether mindless play is stopped, and the level's player turns a card that it never did."""
    if level in WITH_A_TRAP:
        return _has_a_trap(playouts) and _has_a_way_out(playouts, level)
    tries = TRIES_TO_GET_FURTHER[level]
    return all(
        _stops_mindless_play(playouts, PAST_THE_OPENING)
        and any(playouts.gets_further(playouts.sensible_plays) for _ in range(tries))
        for _ in range(OPENING_ROUNDS)
    )


def _has_a_trap(playouts: Playouts) -> bool:
    return _stops_mindless_play(playouts, PAST_ANY_TRAP) and playouts.traps_eager_play(TRAP_BUDGET)


def _has_a_way_out(playouts: Playouts, level: str) -> bool:
    """On Hard a wandering player finds one. On Expert it is enough that a search does."""
    if level == "Hard":
        return any(playouts.gets_further(playouts.wandering_plays) for _ in range(WANDERINGS))
    return playouts.can_get_further(WAY_OUT_BUDGET)


def _stops_mindless_play(playouts: Playouts, down_to: int) -> bool:
    return not (playouts.greedy(down_to) or playouts.careless(down_to))


def suits_level(playouts: Playouts, level: str) -> bool:
    """For a deal that `is_promising`, or one with the same opening."""
    wanted = LEVELS[level]
    player = playouts.wandering_plays if level in WITH_A_TRAP else playouts.sensible_plays
    return (
        _loses_so_often(lambda: playouts.wins(player), wanted)
        and not any(playouts.greedy() for _ in range(wanted.greedy_games))
        and not any(playouts.careless() for _ in range(wanted.careless_games))
    )


def _loses_so_often(game: Callable[[], bool], wanted: Level) -> bool:
    """It stops as soon as the answer is no."""
    losses = 0
    for left in reversed(range(wanted.games)):
        losses += not game()
        if losses >= wanted.losses.stop or losses + left < wanted.losses.start:
            return False
    return True
