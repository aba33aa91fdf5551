"""Finds a deal that suits its level, that the solver wins, and that no fixed policy wins.

Few shuffles give one. So the search is first for an opening that stops mindless play, and then
among reshuffles of the cards that such play never reached.
"""

from collections.abc import Iterator
from itertools import pairwise

from puzzles.games.solitaire.cards import NAME
from puzzles.games.solitaire.grading import LEAST_EXPERT_PAR, is_promising, suits_level
from puzzles.games.solitaire.layout import Layout, typed
from puzzles.games.solitaire.mindless import any_policy_wins
from puzzles.games.solitaire.playouts import Playouts
from puzzles.games.solitaire.position import CARD_AT
from puzzles.games.solitaire.solver import moves_for, solve
from puzzles.games.solitaire.state import SolitairePuzzle
from puzzles.seed import Dice, Seed

STOCK_START = 28  # In a deck, after the columns.
COLUMN_SPANS = list(pairwise((0, 1, 3, 6, 10, 15, 21, STOCK_START)))
RESHUFFLES = 8
SOLVER_BUDGET = 500  # In positions.

Deck = list[int]


def deal(seed: Seed) -> SolitairePuzzle:
    dice, level = seed.dice(), seed.level
    decks = _promising_decks(level, dice)
    while True:
        deck = next(decks)
        if suits_level(_playouts(deck, dice), level) and (puzzle := _checked_puzzle(deck, level)):
            return puzzle


def _promising_decks(level: str, dice: Dice) -> Iterator[Deck]:
    while True:
        deck = dice.shuffled(CARD_AT)
        playouts = _playouts(deck, dice)
        if is_promising(playouts, level):
            for _ in range(RESHUFFLES):
                yield _reshuffled(deck, playouts.reached, dice)


def _reshuffled(deck: Deck, kept: int, dice: Dice) -> Deck:
    """A copy in which only the `kept` cards stay in place."""
    others = dice.shuffled(card for card in deck if not card & kept)
    return [card if card & kept else others.pop() for card in deck]


def _columns(deck: Deck) -> list[list[int]]:
    return [deck[start:end] for start, end in COLUMN_SPANS]


def _playouts(deck: Deck, dice: Dice) -> Playouts:
    return Playouts(_columns(deck), deck[STOCK_START:], dice)


def _names(cards: list[int]) -> list[str]:
    return [NAME[CARD_AT[card]] for card in cards]


def _checked_puzzle(deck: Deck, level: str) -> SolitairePuzzle | None:
    columns, stock = [_names(column) for column in _columns(deck)], _names(deck[STOCK_START:])
    layout = Layout.dealt(columns, stock)
    plays = solve(layout, SOLVER_BUDGET).plays
    if not plays or any_policy_wins(layout):
        return None
    solution = [typed(move) for move in moves_for(layout, plays)]
    if level == "Expert" and len(solution) < LEAST_EXPERT_PAR:
        return None
    return SolitairePuzzle(columns=columns, stock=stock, solution=solution, level=level)
