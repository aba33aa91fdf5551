"""How Unfold's levels treat a scripted player, and mindless ones.

The scripted player reads the folds from their names and mirrors each punch back out, second fold
first. A mirror image lands a square off 3 times in 100 across a straight crease and 8 across a
diagonal, and 3 times in 100 they misjudge whether there was paper under it. These rates are
assumed, not measured on people. After a wrong check they start afresh.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from random import Random
from statistics import mean

from benchmarks.report import row, table
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.games.unfold.generator import LEVELS, stock
from puzzles.games.unfold.paper import CELLS, UnfoldPuzzle
from puzzles.seed import Seed
from puzzles.typed import Rejected

STRAIGHT_SLIP, DIAGONAL_SLIP, PAPER_SLIP = 0.03, 0.08, 0.03
TRIES = 20  # Of each puzzle.
GAME = GAMES["unfold"]

Square = tuple[int, int]  # Column and row, from 0.
SQUARES = {cell: (number % 5, number // 5) for number, cell in enumerate(CELLS)}


def mirror(fold: str, square: Square) -> Square:
    (x, y), crease = square, fold.split()[-1]
    if "-" in crease:
        (left, left_row), (_, right_row) = (SQUARES[end] for end in crease.split("-"))
        if left_row < right_row:
            return left + y - left_row, left_row + x - left
        return left + left_row - y, left + left_row - x
    if crease[0].isdigit():
        return x, 2 * int(crease[0]) - 1 - y
    return 2 * "abcde".index(crease[2]) - 1 - x, y


def is_on_flap(fold: str, square: Square) -> bool:
    (x, y), (image_x, image_y) = square, mirror(fold, square)
    sides = {"left": x < image_x, "right": x > image_x, "top": y < image_y, "bottom": y > image_y}
    return sides[fold.split()[0]]


def work_out(puzzle: UnfoldPuzzle, random: Random) -> list[str]:
    holes = [SQUARES[punch] for punch in puzzle.punches]
    for done in (1, 0):
        fold = puzzle.folds[done]
        for hole in list(holes):
            x, y = mirror(fold, hole)
            if random.random() < (DIAGONAL_SLIP if "-" in fold else STRAIGHT_SLIP):
                x, y = random.choice([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
            had_paper = not (done and is_on_flap(puzzle.folds[0], (x, y)))
            if had_paper != (random.random() < PAPER_SLIP):
                holes.append((x, y))
    return [cell for cell, square in SQUARES.items() if square in holes]


def checked(puzzle: UnfoldPuzzle, answers: Iterable[list[str]]) -> Attempt:
    """The attempt after checking these answers in turn, for as long as it lasts."""
    attempt = Attempt.replay(GAME, puzzle)
    for cells in answers:
        with suppress(Rejected):  # The same answer again.
            attempt = attempt.submit(" ".join(cells))
        if attempt.is_over:
            break
    return attempt


def mindless_win(puzzle: UnfoldPuzzle) -> bool:
    """Check the punches alone, then with their images in just one fold or the other."""
    answers = [puzzle.punches]
    for fold in puzzle.folds:
        images = [mirror(fold, SQUARES[punch]) for punch in puzzle.punches]
        answers.append(puzzle.punches + [c for c, square in SQUARES.items() if square in images])
    return checked(puzzle, answers).outcome(0).won


def report(secret: str, days: int = 365) -> None:
    random, by_level = Random(secret), defaultdict(list)
    for day in range(days):
        puzzle = GAME.generate(Seed(GAME.key, day, secret))
        by_level[puzzle.level].append(puzzle)
    columns = ("Holes, mean", "Right first time", "Lost", "Points, mean", "Mindless wins")
    table("Unfold", "Level", "Days", "Stock", *columns)
    for level, puzzles in by_level.items():
        outcomes = [
            checked(puzzle, (work_out(puzzle, random) for _ in range(20))).outcome(0)
            for puzzle in puzzles
            for _ in range(TRIES)
        ]
        row(
            level,
            len(puzzles),
            len(stock(LEVELS[level])),
            f"{mean(len(puzzle.holes) for puzzle in puzzles):.1f}",
            f"{mean(outcome.points == 100 for outcome in outcomes):.0%}",
            f"{mean(not outcome.won for outcome in outcomes):.0%}",
            f"{mean(outcome.points for outcome in outcomes):.0f}",
            sum(map(mindless_win, puzzles)),
        )
