"""Sudoku's typed moves and pasted grids."""

import pytest

from puzzles.board import in_rows
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play
from tests.support.sudoku import DIGITS, GIVENS, page

STARTED = "534" + GIVENS[3:]


@pytest.mark.parametrize(
    "guess",
    [
        *("r1c3=4", "c1 4", "C1=4", "c14", "c1-4", "r1 c3 4", "c1,4", "c1, 4", "c1 is 4"),
        *("row 1 column 3 = 4", "4 at c1", "4 c1", "r1 534070000", "r1: 004 000 000"),
        *("row 1 534070000", "Row 1: 5 3 4 | . 7 . | . . .", "r1 ..4......"),
        "r1 5,3,4,0,7,0,0,0,0",
    ],
)
def test_ways_to_enter_a_digit(guess):
    assert page().submit(guess).moves == ("024",)


@pytest.mark.parametrize("guess", ["c1 4 d1 6, r1c6=8", "c1,4,d1,6,f1,8", "4 c1 6 d1; 8 in f1"])
def test_several_entries(guess):
    assert page().submit(guess).moves == ("024", "036", "058")


def test_whole_rows_and_the_whole_grid():
    rows = [f"r{row + 1} {DIGITS[9 * row :][:9]}" for row in range(9)]
    assert play(page(), *rows).is_over
    assert page().submit(" ".join(rows)).is_over
    assert page().submit(DIGITS).outcome(0).grid == "GGG\nGGG\nGGG"


def ruled(grid):
    rows = ["| " + " | ".join(map(" ".join, in_rows(row, 3))) + " |" for row in in_rows(grid, 9)]
    return "\n+-------+-------+-------+\n".join(map("\n".join, in_rows(rows, 3)))


@pytest.mark.parametrize(
    "pasted",
    [
        str,
        ruled,
        lambda grid: grid.replace(".", "0"),
        lambda grid: grid.replace(".", "_"),
        lambda grid: "\n".join(map("".join, in_rows(grid, 9))),
        lambda grid: str(in_rows([int(sign) for sign in grid.replace(".", "0")], 9)),
        lambda grid: " ".join(f"row {n} {''.join(r)}" for n, r in enumerate(in_rows(grid, 9), 1)),
    ],
)
@pytest.mark.parametrize("day", range(7))
def test_a_grid_as_people_paste_it(day, pasted):
    """Most of these end in dots, which are lost as closing punctuation."""
    start = begin("sudoku", daily("sudoku", day))
    wanted = play(start, *start.puzzle.solution[:9]).state.grid
    assert start.submit(pasted(wanted)).state.grid == wanted


@pytest.mark.parametrize("day", range(7))
def test_the_boards_own_text_can_be_pasted_back(day):
    start = begin("sudoku", daily("sudoku", day))
    later = play(start, *start.puzzle.solution[5:20], "/hint")
    text = later.board().text()
    headless = text.partition("\n")[2]
    for pasted in (text, f"```\n{text}\n```", " ".join(text.split()), headless):
        assert start.submit(pasted).state.grid == later.state.grid
    assert start.submit(later.board().spoken()).state.grid == later.state.grid


def test_a_text_board_can_be_pasted_back_with_its_notes():
    later = play(page(), DIGITS[:63] + "0" * 18, "notes")
    assert page().submit(later.board("4").text()).state.grid == later.state.grid


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("c1 7", "clashes with the 7 at e1"),
        ("a1 1", "a1 is a given 5"),
        ("c1 4, d1 4", "Nothing was played"),
        ("c1 1, c1 4", "c1 can't be 1 and 4"),
        ("r1 534478912", "clashes"),
        ("j1 4", "can't read.*e3 7"),
        (DIGITS[:80], "80 cells, and a grid has 81"),
        (DIGITS + "1", "82 cells, and a grid has 81"),
        (STARTED[:5] + STARTED[6:], "80 cells, and a grid has 81"),
        ("row 2 67219534", "8 cells, and a row has 9"),
        ("a1 x1", "a1 is filled"),
        ("c1 x7", "already ruled out"),
        ("c1 +1", "not a candidate that you have crossed out"),
        ("next", "No hint"),
        ("finish", "all of them forced"),
    ],
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        page().submit(guess)


@pytest.mark.parametrize(
    "guess", ["c1 x2", "c1 not 2", "r1c3<>2", "c1 != 2", "x2 c1", "cross out 2 at c1", "c1 x27"]
)
def test_ways_to_cross_out(guess):
    attempt = page().submit(guess)
    assert "c1:14 " in attempt.board().text()
    assert attempt.state.grid == GIVENS


@pytest.mark.parametrize("mend", ["c1 d1 +2", "/undo"])
def test_candidates_come_back(mend):
    crossed = play(page(), "notes", "c1 d1 x2")
    assert "c1:14 d1:6 " in crossed.board().text()
    assert "c1:124 d1:26 " in crossed.submit(mend).board().text()


def test_a_long_unreadable_move_among_others_is_quoted_once():
    with pytest.raises(Rejected) as refusal:
        page().submit(f"c1 4, {'z' * 40}")
    assert str(refusal.value).count("“zzz") == 1
