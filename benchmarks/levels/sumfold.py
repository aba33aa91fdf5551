"""Sum Fold's levels under a scripted player who works as people do, and under mindless ones."""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.report import row, table
from puzzles.games import GAMES
from puzzles.games.sumfold.tiles import SumFoldPuzzle
from puzzles.seed import LEVELS, Seed

PATIENCE = 40  # Products tried before the player gives up.
CHANCE_OF_SEEING = (1, 1, 0.9, 0.5, 0.25)  # That so many tiles close a gap, when they can.
TRIES = 5  # Of each puzzle, since the player has luck.


class Number(NamedTuple):
    value: int
    places: frozenset[int]  # Of the tiles that make it.


def _results(a: int, b: int) -> list[int]:
    low, high = sorted((a, b))
    results = [high + low, high - low, high * low, 0 if high % low else high // low]
    return [value for value in results if value]


def _numbers(tiles: list[int]) -> list[Number]:
    """What a person holds in mind: a tile, and up to three more folded into it in turn."""
    numbers = latest = {Number(tile, frozenset([place])) for place, tile in enumerate(tiles)}
    for _ in range(3):
        latest = {
            Number(value, number.places | {place})
            for number in latest
            for place, tile in enumerate(tiles)
            if place not in number.places
            for value in _results(number.value, tile)
            if value < 1000
        }
        numbers = numbers | latest
    return sorted(numbers, key=lambda number: (len(number.places), number.value, *number.places))


def _products(numbers: list[Number], target: int) -> Iterator[Number]:
    """Products of two numbers that land near the target."""
    factors = [number for number in numbers if len(number.places) <= 3 and number.value > 1]
    for a, b in combinations(factors, 2):
        if abs(a.value * b.value - target) <= 110 and not a.places & b.places:
            yield Number(a.value * b.value, a.places | b.places)


def products_tried(puzzle: SumFoldPuzzle, random: Random) -> list[int | None]:
    """For each try, the products that it took to reach the target, or None if patience ran out.

    The player gets near by multiplying, simple and close products first, and then tries to close
    the gap with the tiles that are left.
    """
    numbers = _numbers(puzzle.tiles)
    products = list(dict.fromkeys(_products(numbers, puzzle.target)))

    def remoteness(product: Number) -> float:
        gap = abs(product.value - puzzle.target)
        return len(product.places) + gap**0.5 / 4 + 1.5 * random.random()

    def closes(product: Number) -> bool:
        gap = abs(product.value - puzzle.target)
        ways = (each for each in numbers if each.value == gap and not each.places & product.places)
        way = next(ways, None)
        return not gap or (way is not None and random.random() < CHANCE_OF_SEEING[len(way.places)])

    def one_try() -> int | None:
        ideas = sorted(products, key=remoteness)[:PATIENCE]
        return next((tried for tried, idea in enumerate(ideas, 1) if closes(idea)), None)

    return [one_try() for _ in range(TRIES)]


def _wins_by(puzzle: SumFoldPuzzle, rank: Callable[[int], int]) -> bool:
    """Always make the fold whose result ranks lowest, or the first of those."""
    tiles = list(puzzle.tiles)
    while len(tiles) > 1 and tiles[-1] != puzzle.target:
        folds = [(a, b, value) for a, b in permutations(tiles, 2) for value in _results(a, b)]
        a, b, value = min(folds, key=lambda fold: rank(fold[-1]))
        tiles.remove(a)
        tiles.remove(b)
        tiles.append(value)
    return tiles[-1] == puzzle.target


def first_button_wins(puzzle: SumFoldPuzzle) -> bool:
    return _wins_by(puzzle, lambda value: 0)


def greed_wins(puzzle: SumFoldPuzzle) -> bool:
    return _wins_by(puzzle, lambda value: abs(value - puzzle.target))


def report(secret: str, days: int = 365) -> None:
    puzzles = [GAMES["sumfold"].generate(Seed("sumfold", day, secret)) for day in range(days)]
    random = Random(secret)
    effort = f"Mean products tried ({PATIENCE} if unsolved)"
    table("Sum Fold: levels", "Level", "Days", "Par", "Solved", effort, "First button", "Greedy")
    for level in LEVELS:
        own = [puzzle for puzzle in puzzles if puzzle.level == level]
        tries = [tried for puzzle in own for tried in products_tried(puzzle, random)]
        row(
            level,
            len(own),
            f"{mean(puzzle.par for puzzle in own):.1f}",
            f"{mean(tried is not None for tried in tries):.0%}",
            f"{mean(tried or PATIENCE for tried in tries):.1f}",
            sum(map(first_button_wins, own)),
            sum(map(greed_wins, own)),
        )
