import csv
import shutil
import subprocess

import pytest

from puzzles.typed import Rejected
from tests.support.games import begin, daily, play

DIGITS = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
UNITS = [
    [cell for cell in range(81) if unit_of(cell) == unit]
    for unit_of in (lambda c: c // 9, lambda c: c % 9, lambda c: c // 27 * 3 + c % 9 // 3)
    for unit in range(9)
]
SEES = [{other for unit in UNITS if cell in unit for other in unit} for cell in range(81)]


def page():
    return begin("sudoku", givens=GIVENS, digits=DIGITS, grade="singles")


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


@pytest.mark.parametrize(
    ("day", "technique"), [(0, "single"), (2, "Locked"), (4, "pair"), (6, ("triple", "X-wing"))]
)
def test_hints_teach_the_way_to_the_end(day, technique):
    attempt, tips = begin("sudoku", daily("sudoku", day)), ""
    while not attempt.is_over:
        attempt = attempt.submit("/hint")
        cell, tips = attempt.state.tip_cell, tips + attempt.board().status()
        attempt = attempt.submit(f"r{cell // 9 + 1}c{cell % 9 + 1}={attempt.puzzle.digits[cell]}")
    assert any(name in tips for name in ([technique] if isinstance(technique, str) else technique))


@pytest.mark.parametrize(
    "guess", ["r1c3=4", "c1 4", "C1=4", "c14", "r1 c3 4", "r1 534070000", "r1: 004 000 000"]
)
def test_ways_to_enter_a_digit(guess):
    assert page().submit(guess).state.grid == "534" + GIVENS[3:]


def test_several_moves_whole_rows_and_the_whole_grid():
    assert page().submit("c1 4 d1 6, r1c6=8").state.grid[:6] == "534678"
    assert play(page(), *(f"r{row + 1} {DIGITS[9 * row :][:9]}" for row in range(9))).is_over
    assert page().submit(DIGITS).outcome(0).grid == "GGG\nGGG\nGGG"


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("c1 7", "clashes with the 7 at e1"),
        ("a1 1", "a1 is a given 5"),
        ("c1 4, d1 4", "Nothing was played"),
        ("r1 534478912", "clashes"),
        ("j1 4", "can't read.*e3 7"),
        (DIGITS[:80], "all 81 digits"),
    ],
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        page().submit(guess)


@pytest.mark.parametrize("mend", ["c1 0", "c1 4", "/undo"])
def test_a_correction_costs_three_however_it_is_made(mend):
    outcome = play(page(), "c1 1", mend, DIGITS).outcome(0)
    assert (outcome.points, outcome.grid) == (97, "YGG\nGGG\nGGG")


def test_a_hint_points_at_a_wrong_entry_and_is_not_sold_twice():
    attempt = play(page(), "c1 1", "/hint")
    assert "The 1 at c1 is wrong" in attempt.board().status()
    with pytest.raises(Rejected, match="still on the board"):
        attempt.submit("/hint")


def test_candidates_can_be_shown():
    assert "c1:124" in page().submit("/notes").board().text()
