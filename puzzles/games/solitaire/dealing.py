"""Deals for each level, graded by how sensible play fares on them.

- Easy and Medium go by how often a player wins who makes only moves with a purpose.
- On Hard and Expert, turning a card whenever one move can do it always loses. A player who
  wanders from that rule at random sometimes wins a Hard deal, and seldom an Expert one.
- No deal of any level is won by a mindless policy.
"""

from collections.abc import Callable, Iterable
from functools import partial

from puzzles.games.solitaire.cards import NAMED
from puzzles.games.solitaire.layout import FOUNDATION, Layout, typed
from puzzles.games.solitaire.position import Beneath, Play, Position, cards_beneath
from puzzles.games.solitaire.solver import moves_for, search, solve
from puzzles.games.solitaire.state import SolitairePuzzle
from puzzles.seed import Dice, Seed

GAMES_TRIED = 8
SENSIBLE_LOSSES = {"Easy": range(2), "Medium": range(3, 5)}  # Of the games tried.
WANDERING_LOSSES = {"Hard": range(6, 8), "Expert": range(8, 9)}
EAGER_BUDGETS = {"Hard": 120, "Expert": 250}  # In positions, as is the next.
SOLVER_BUDGET = 2000
RANDOM_GREEDY_GAMES = {"Easy": 3, "Medium": 5, "Hard": 10, "Expert": 10}  # Of each of two kinds.
LONGEST_MINDLESS_GAME = 150

Policy = Callable[[Layout, str], tuple[int, ...]]  # A move's rank, where the lowest is played.
Options = Callable[[Beneath, Position], list[Play]]  # The plays that a player picks from.


def deal(seed: Seed) -> SolitairePuzzle:
    dice, level = seed.dice(), seed.level
    policies = _policies(dice, RANDOM_GREEDY_GAMES[level])
    while True:
        deck = dice.shuffled(NAMED)
        columns = [[deck.pop() for _ in range(depth)] for depth in range(1, 8)]
        layout = Layout.dealt(columns, deck)
        if not _suits_level(layout, level, dice):
            continue
        plays = solve(layout, SOLVER_BUDGET).plays
        if plays and not any(_wins_mindlessly(layout, policy) for policy in policies):
            solution = [typed(move) for move in moves_for(layout, plays)]
            return SolitairePuzzle(columns=columns, stock=deck, solution=solution, level=level)


def _suits_level(layout: Layout, level: str, dice: Dice) -> bool:
    start, beneath = Position.of(layout), cards_beneath(layout)

    def loses_so_often(options: Options, wanted: range) -> bool:
        losses = 0
        for _ in range(GAMES_TRIED):
            losses += not _wins(start, beneath, options, dice)
            if losses >= wanted.stop:
                return False
        return losses in wanted

    if start.is_blocked(beneath):
        return False
    if level in SENSIBLE_LOSSES:
        return loses_so_often(_sensible_plays, SENSIBLE_LOSSES[level])
    eager = search(start, beneath, partial(_eager_plays, beneath), EAGER_BUDGETS[level])
    return eager.is_lost and loses_so_often(_wandering_plays, WANDERING_LOSSES[level])


def _turning(position: Position, beneath: Beneath, plays: Iterable[Play]) -> list[Play]:
    return [play for play in plays if play.cards & position.heads in beneath]


def _eager_plays(beneath: Beneath, position: Position) -> list[Play]:
    """The plays open to someone who never passes up a move that turns a card."""
    plays = list(position.plays(take_back=False))
    return [play for play in _turning(position, beneath, plays) if play.length == 1] or plays


def _sensible_plays(beneath: Beneath, position: Position) -> list[Play]:
    """Those that turn a card by the quickest means to hand, if any do."""
    plays = _eager_plays(beneath, position)
    return _turning(position, beneath, plays) or plays


def _wandering_plays(beneath: Beneath, position: Position) -> list[Play]:
    """Any play, with those that turn a card three times as likely."""
    plays = list(position.plays(take_back=False))
    return plays + 2 * _turning(position, beneath, plays)


def _wins(position: Position, beneath: Beneath, options: Options, dice: Dice) -> bool:
    """One game with no undo, picking at random among the options."""
    while position.face_down and (plays := options(beneath, position)):
        position = position.after(dice.pick(plays), beneath)
    return not position.face_down


def _policies(dice: Dice, random_games: int) -> list[Policy]:
    """Greed for turned cards or for the foundations, with various ties, and the first button."""

    def stays_down(move: str) -> bool:
        return move[1] != FOUNDATION

    with_random_ties: list[Policy] = [
        lambda layout, move: (-layout.hidden_under(move[0]), dice.draw()),
        lambda layout, move: (-layout.hidden_under(move[0]), stays_down(move), dice.draw()),
    ]
    return [
        *with_random_ties * random_games,
        lambda layout, move: (-layout.hidden_under(move[0]),),
        lambda layout, move: (-layout.hidden_under(move[0]), stays_down(move)),
        lambda layout, move: (not layout.hidden_under(move[0]), stays_down(move)),
        lambda layout, move: (stays_down(move), not layout.hidden_under(move[0])),
        lambda layout, move: (not layout.hidden_under(move[0]),),
        lambda layout, move: (not layout.hidden_under(move[0]), move[0] not in layout.stock),
        lambda layout, move: (),
    ]


def _wins_mindlessly(layout: Layout, policy: Policy) -> bool:
    """One game by a policy, skipping moves that repeat a layout. Ties go to the first button."""
    seen = {layout}
    while not layout.is_won and len(seen) < LONGEST_MINDLESS_GAME:
        ranked = sorted(layout.moves(), key=partial(policy, layout))
        fresh = next((after for after in map(layout.after, ranked) if after not in seen), None)
        if fresh is None:
            return False
        layout = fresh
        seen.add(layout)
    return layout.is_won
