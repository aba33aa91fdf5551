"""Sudoku's levels, round trips, hints and answer pages, over a run of days."""

from collections import defaultdict
from random import Random
from statistics import mean, median

from benchmarks.levels.sudoku_players import (
    Entry,
    Solver,
    Tapper,
    gamble,
    wins_by_guessing,
    wins_by_singles,
)
from benchmarks.report import row, table
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.seed import LEVELS, Seed
from tests.support import sudoku_checker as checker


def entries_of(hints: list[list[str]]) -> list[Entry]:
    return [entry for lines in hints for entry in checker.read(lines[-1]).kept]


class Day:
    """One puzzle, played every way. A step that the checker faults stops the report."""

    def __init__(self, seed: Seed) -> None:
        game = GAMES["sudoku"]
        self.start = Attempt.replay(game, game.generate(seed))
        self.givens = self.start.puzzle.givens
        self.solver = Solver(self.start, Random(seed.number))
        self.solved = self.solver.play()
        self.hints = checker.check_hints(self.start)
        self.page = game.explain(self.start.state)
        self.page_steps = checker.check_answer_page(self.givens, self.page)

    def points_by_gambling(self) -> int:
        candidates = checker.candidates_in(self.givens)
        return gamble(self.start, candidates, Random(self.givens)).outcome(0).points

    def trips_a_cell(self, entries: list[Entry], ahead: int = 1, finishes: bool = True) -> float:
        return Tapper(self.start).fill(entries, ahead, finishes) / self.givens.count(".")


def _levels(by_level: dict[str, list[Day]]) -> None:
    table(
        "Sudoku: a scripted player who knows singles, locked candidates and pairs",
        *("Level", "Days", "Empty cells", "Median looks", "Needed a hint", "Failed"),
    )
    for level, days in by_level.items():
        empty = mean(day.givens.count(".") for day in days)
        looks = median(day.solver.looks for day in days)
        hinted = sum(day.solver.attempt.hints > 0 for day in days)
        row(
            level,
            len(days),
            f"{empty:.0f}",
            f"{looks:,.0f}",
            hinted,
            sum(not d.solved for d in days),
        )


def _mindless(by_level: dict[str, list[Day]]) -> None:
    table(
        "Sudoku: wins without thought",
        *("Level", "Days", "First option", "Any single", "Singles, then a blind guess"),
    )
    for level, days in by_level.items():
        first = sum(Tapper(day.start).take_the_first_offer() for day in days)
        greedy = sum(wins_by_singles(day.givens) for day in days)
        row(level, len(days), first, greedy, sum(wins_by_guessing(day.givens) for day in days))


def _gambles(by_level: dict[str, list[Day]]) -> None:
    table(
        "Sudoku: singles, then a coin toss, undoing each toss that meets a dead end",
        *("Level", "Days", "Days with no wrong toss", "Mean points on the others", "Mean points"),
    )
    for level, days in by_level.items():
        points = [day.points_by_gambling() for day in days]
        unlucky = [each for each in points if each < 100]
        on_the_others = f"{mean(unlucky):.0f}" if unlucky else "–"
        row(level, len(days), len(days) - len(unlucky), on_the_others, f"{mean(points):.0f}")


def _trips(by_level: dict[str, list[Day]]) -> None:
    def summary(ratios: list[float]) -> str:
        return f"{mean(ratios):.2f} ({max(ratios):.2f}; {sum(ratio > 1 for ratio in ratios)})"

    table(
        "Sudoku: round trips per empty cell, as mean (worst; days over 1)",
        *("Level", "Hints' order, one at a time", "Player's order, one at a time"),
        *("Player's order, up to three at once", "Player's order, one at a time, no Finish"),
    )
    for level, days in by_level.items():
        solved = [day for day in days if day.solved]
        row(
            level,
            summary([day.trips_a_cell(entries_of(day.hints)) for day in days]),
            summary([day.trips_a_cell(day.solver.entries) for day in solved]),
            summary([day.trips_a_cell(day.solver.entries, ahead=3) for day in solved]),
            summary([day.trips_a_cell(day.solver.entries, finishes=False) for day in solved]),
        )


def _explanations(by_level: dict[str, list[Day]]) -> None:
    table(
        "Sudoku: hints and answer pages that passed the checker",
        *("Level", "Hints", "With eliminations", "Longest chain", "Pages", "Their steps"),
        *("Longest page", "Cut short"),
    )
    for level, days in by_level.items():
        chains = [len(lines) for day in days for lines in day.hints]
        row(
            level,
            *(f"{len(chains):,}", sum(length > 1 for length in chains), max(chains)),
            *(len(days), sum(day.page_steps for day in days)),
            f"{max(len(day.page) for day in days):,}",
            sum("no room" in day.page for day in days),
        )


def report(secret: str, days: int = 365) -> None:
    played = defaultdict(list)
    for number in range(days):
        seed = Seed("sudoku", number, secret)
        played[seed.level].append(Day(seed))
    by_level = {level: played[level] for level in LEVELS if played[level]}
    for part in (_levels, _mindless, _gambles, _trips, _explanations):
        part(by_level)
