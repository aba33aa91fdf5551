"""Sudoku's puzzles, levels, scoring and stored attempts."""

import csv
import shutil
import subprocess
from random import Random
from statistics import mean

import pytest

from benchmarks.levels.sudoku_players import Solver, Tapper, gamble, wins_by_singles
from puzzles.attempt import HINT_COST, Attempt
from tests.support.games import begin, daily, play
from tests.support.sudoku import DIGITS, page
from tests.support.sudoku_checker import candidates_in

UNITS = [
    [cell for cell in range(81) if unit_of(cell) == unit]
    for unit_of in (lambda c: c // 9, lambda c: c % 9, lambda c: c // 27 * 3 + c % 9 // 3)
    for unit in range(9)
]
SEES = [{other for unit in UNITS if cell in unit for other in unit} for cell in range(81)]


def count_solutions(grid):
    """Plain backtracking, apart from the generator's solver."""
    fits = {c: set("123456789") - {grid[o] for o in SEES[c]} for c in range(81) if grid[c] == "."}
    if not fits:
        return 1
    cell = min(fits, key=lambda c: len(fits[c]))
    return sum(count_solutions(grid[:cell] + digit + grid[cell + 1 :]) for digit in fits[cell])


def test_grids_are_symmetric_with_one_solution(days):
    for day in days:
        puzzle = daily("sudoku", day)
        blanks = [digit == "." for digit in puzzle.givens]
        assert blanks == blanks[::-1]
        assert all(
            given in (".", digit) for given, digit in zip(puzzle.givens, puzzle.digits, strict=True)
        )
        assert all(len({puzzle.digits[cell] for cell in unit}) == 9 for unit in UNITS)
        assert count_solutions(puzzle.givens) == 1


def test_qqwing_agrees_on_solutions_and_grades(days, need):
    puzzles = [daily("sudoku", day) for day in days]
    command = [
        need(shutil.which("qqwing"), "qqwing"),
        "--solve",
        "--count-solutions",
        "--stats",
        "--csv",
    ]
    report = subprocess.check_output(command, input="\n".join(p.givens for p in puzzles), text=True)
    # It knows locked candidates and pairs, and calls anything beyond them Expert.
    grades = {"singles": ("Simple", "Easy"), "triples and X-wings": ("Expert",)}
    for puzzle, row in zip(puzzles, csv.DictReader(report.splitlines()), strict=True):
        assert (row["Solution"], row["Solution Count"]) == (puzzle.digits, "1")
        assert row["Difficulty"] in grades.get(puzzle.grade, ("Intermediate",))


def test_a_fixed_player_works_harder_at_each_level():
    effort = []
    for weekday in (0, 2, 4, 6):
        days = range(weekday, 21, 7)
        solvers = [Solver(begin("sudoku", daily("sudoku", day)), Random(day)) for day in days]
        assert all(solver.play() for solver in solvers)
        hinted = sum(solver.attempt.hints > 0 for solver in solvers)
        effort.append((hinted, sum(solver.looks for solver in solvers)))
    assert effort == sorted(set(effort))


@pytest.mark.parametrize("day", [4, 5, 6, 11, 12, 13])
def test_no_mindless_policy_wins_a_hard_or_expert_day(day):
    puzzle = daily("sudoku", day)
    assert not Tapper(begin("sudoku", puzzle)).take_the_first_offer()
    assert not wins_by_singles(puzzle.givens)


def test_guessing_through_hard_days_earns_less_than_asking_for_a_hint():
    starts = [begin("sudoku", daily("sudoku", day)) for day in (4, 5, 6, 11, 12, 13)]
    outcomes = [
        gamble(start, candidates_in(start.puzzle.givens), Random(toss)).outcome(0)
        for start in starts
        for toss in range(3)
    ]
    assert all(outcome.won for outcome in outcomes)
    assert mean(outcome.points for outcome in outcomes) < 100 - HINT_COST


@pytest.mark.parametrize("mend", ["c1 0", "c1 4", "/undo"])
def test_a_correction_costs_three_however_it_is_made(mend):
    outcome = play(page(), "c1 1", mend, DIGITS).outcome(0)
    assert (outcome.points, outcome.grid) == (97, "YGG\nGGG\nGGG")


def test_crossings_cost_nothing_even_if_wrong_or_undone():
    outcome = play(page(), "c1 x4", "c1 +4", "c1 x14", "/undo", "d1 x6", DIGITS).outcome(0)
    assert (outcome.points, outcome.grid) == (100, "GGG\nGGG\nGGG")


def test_moves_are_described_briefly():
    last_rows = DIGITS[:72] + "0" * 9
    attempt = play(page(), "c1 4", "c1 0", "d1 x2", "notes", "1 at h1 a3")
    attempt = play(attempt, last_rows, "finish")
    described = [attempt.game.describe_move(move) for move in attempt.moves]
    assert described == ["c1=4", "c1=_", "", "", "h1=1 a3=1", "43 cells", "Finish (6)"]


# Stored by database format 1's code, with the results that it gave after 900 seconds.
WON = (
    "021",
    "/hint ?02The 1 at c1 is wrong.",
    "02.",
    "notes",
    "/hint ?05Hidden single: f1 is the only place for 8 in the top centre box.",
    "024 036 058 069 071 082",
    "/undo",
    "024 036 058 069 071 082 107 112 153 164 178 181 213 224 232 245 267 285 299 307 321 334 342 "
    "372 386 405 427 439 461 473 489 504 518 525 549 561 575 583 597 624 632 648 657 696 703 723 "
    "734 745 752 776 781",
)
GIVEN_UP = (
    *("024", "032", "036", "/undo", "/hint ?03The 2 at d1 is wrong."),
    *("549 561 575 583 597 624", "/giveup"),
)
LEFT_AS = "53427....6..195....98....6.8...6...34..8.3..17...2...6961537284...419..5....8..79"


def replayed(moves):
    return Attempt.replay(page().game, page().puzzle, "", moves)


@pytest.mark.parametrize(
    ("moves", "grid", "points", "squares"),
    [(WON, DIGITS, 59, "YYY\nGGG\nGGG"), (GIVEN_UP, LEFT_AS, 0, "---\n---\n---")],
)
def test_old_attempts_replay_as_they_did(moves, grid, points, squares):
    attempt = replayed(moves)
    outcome = attempt.outcome(900)
    assert (attempt.state.grid, attempt.state.corrections) == (grid, 2)
    assert (outcome.points, outcome.grid) == (points, squares)


def test_an_old_hint_still_shows_until_its_cell_changes():
    assert replayed(WON[:2]).board().status() == "The 1 at c1 is wrong."
    assert "wrong" not in replayed(WON[:3]).board().status()
    assert "f1 is the only place for 8" in replayed(WON[:5]).board().status()
