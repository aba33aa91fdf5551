"""Sudoku's keys and lists."""

from contextlib import suppress
from random import Random

import pytest

from benchmarks.levels.sudoku import entries_of
from benchmarks.levels.sudoku_players import Solver, Tapper
from puzzles.board import Menu
from puzzles.games.sudoku.state import FINISH_WITHIN
from puzzles.typed import Rejected
from tests.support import sudoku_checker as checker
from tests.support.games import begin, daily, play
from tests.support.sudoku import DIGITS, GIVENS, page


def offers(attempt, draft):
    menus = [row for row in attempt.board(draft).controls() if isinstance(row, Menu)]
    assert all(0 < len(menu.choices) <= 25 for menu in menus)
    return {choice.label: choice.move for menu in menus for choice in menu.choices}


def buttons(attempt, draft=""):
    board = attempt.board(draft)
    rows = [row for row in [*board.controls(), board.actions()] if not isinstance(row, Menu)]
    return {choice.label: choice for row in rows for choice in row}


def tap(attempt, label, draft=""):
    """The attempt and the draft afterwards."""
    button = buttons(attempt, draft)[label]
    return attempt.submit(button.move) if button.move else attempt, button.draft


@pytest.mark.parametrize("day", range(7))
def test_filling_in_the_order_of_the_deductions_takes_at_most_a_trip_a_cell(day):
    start = begin("sudoku", daily("sudoku", day))
    solver = Solver(start, Random(day))
    assert solver.play()
    for entries in (solver.entries, entries_of(checker.check_hints(start))):
        assert Tapper(start).fill(entries) <= start.puzzle.givens.count(".")


@pytest.mark.parametrize("day", range(14))
def test_a_digits_key_lists_exactly_the_cells_where_it_would_not_clash(day):
    start = begin("sudoku", daily("sudoku", day))
    candidates = checker.candidates_in(start.puzzle.givens)
    for digit in checker.DIGITS:
        listed = {label[-2:] for label in offers(start, digit) if label[0] == digit}
        assert listed == checker.places(candidates, digit, checker.CELLS)


def test_a_digit_with_too_many_cells_for_one_list_takes_all_three():
    no_ones = begin("sudoku", givens=GIVENS.replace("1", "."), digits=DIGITS, grade="singles")
    assert len(offers(no_ones, "1")) == no_ones.state.grid.count(".")


def test_remove_crosses_out_brings_back_and_erases():
    attempt = page().submit("i1 2")
    attempt = attempt.submit(offers(attempt, "2x")["Cross out 2 at b2"])
    assert "2 at b2" not in offers(attempt, "2")
    attempt = attempt.submit(offers(attempt, "2x")["Bring back 2 at b2"])
    assert "2 at b2" in offers(attempt, "2")
    assert attempt.submit(offers(attempt, "2x")["Erase 2 at i1"]).state.grid == GIVENS


@pytest.mark.parametrize("seed", range(3))
def test_no_key_or_list_changes_place_whatever_is_tapped(seed):
    random, attempt, draft = Random(seed), begin("sudoku", daily("sudoku", 2 * seed)), ""
    for _ in range(150):
        board = attempt.board(draft)
        first, second, *lists = board.controls()
        assert [key.label for key in first + second] == [*"123456789", "Remove"]
        assert len(lists) == 3
        assert all(isinstance(row, Menu) or not any(b.enabled for b in row) for row in lists)
        assert [action.lit for action in board.actions()] == [False]
        draft = random.choice(first + second).draft
        with suppress(Rejected):
            attempt = attempt.submit(random.choice([*offers(attempt, draft).values(), "/undo"]))


@pytest.mark.parametrize("draft", ["4+", "0+", "08", "45", "-", "0", "x", "zz", "99x"])
def test_any_draft_draws_a_board(draft):
    board = page().board(draft)
    assert offers(page(), draft)
    assert len(board.picture().pieces) == 81 + 18
    assert board.text()
    assert "51 to fill" in board.status()


def can_finish(attempt):
    return "Finish" in buttons(attempt)


def test_finish_is_offered_for_the_last_forced_cells_and_is_free():
    start = begin("sudoku")
    nearly = play(start, *start.puzzle.solution[: -FINISH_WITHIN - 1])
    assert not can_finish(nearly)
    nearly = nearly.submit(start.puzzle.solution[-1])
    assert can_finish(nearly)
    assert "Only forced cells are left" in nearly.board().status()
    assert nearly.submit("finish").outcome(0).points == 100


@pytest.mark.parametrize("day", range(14))
def test_beside_finish_the_lists_hold_every_entry_even_one_wrongly_crossed_out(day):
    attempt = begin("sudoku", daily("sudoku", day))
    *moves, last = attempt.puzzle.solution
    attempt = attempt.submit(last.replace("=", " x"))
    for move in moves:
        attempt = attempt.submit(move)
        if can_finish(attempt):
            candidates = checker.candidates_in(attempt.state.grid)
            fitting = {f"{digit} at {cell}" for cell in candidates for digit in candidates[cell]}
            assert set(offers(attempt, "4x")) == fitting
    assert can_finish(attempt)


@pytest.mark.parametrize("day", [4, 6])
def test_a_hints_own_button_follows_it_to_its_cell(day):
    attempt = begin("sudoku", daily("sudoku", day))
    while not attempt.is_over:
        attempt, empty = attempt.submit("/hint"), attempt.state.grid.count(".")
        while attempt.state.grid.count(".") == empty:
            [[follow, _keypad]] = attempt.board().controls()
            attempt = attempt.submit(follow.move)
    assert attempt.state.corrections == 0


@pytest.mark.parametrize(
    ("slip", "mend"), [("c1 1", "Erase 1 at c1"), ("c1 x4", "Bring back 4 at c1")]
)
def test_a_hints_own_button_mends_a_mistake(slip, mend):
    attempt, draft = tap(play(page(), slip, "/hint"), mend)
    assert "4 at c1" in offers(attempt, "4")
    assert "Show hint" not in buttons(attempt, draft)


def test_a_hint_can_be_put_away_and_shown_again_for_nothing():
    hinted = page().submit("/hint")
    attempt, draft = tap(hinted, "Keypad")
    attempt = attempt.submit(offers(attempt, "4")["4 at c1"])
    assert attempt.board(draft).status() == "50 to fill · par 10 min"
    attempt, draft = tap(attempt, "Show hint", draft)
    assert (attempt.board(draft).status(), attempt.hints) == (hinted.board().status(), 1)


def test_a_text_board_marks_where_the_chosen_digit_fits_and_keeps_its_notes_above():
    notes, grid = page().submit("notes").board("4").text().split("\n\n")
    assert notes.startswith("c1:124 d1:26 ")
    assert "1 5 3 .~| . 7 .~| .~.~.~" in grid


def test_finish_is_not_offered_after_a_mistake_and_a_dead_end_is_said():
    attempt = page().submit("531608902" + "0" * 9 + "098342567" + DIGITS[27:].replace("1", "0"))
    assert attempt.state.grid.count(".") <= FINISH_WITHIN
    assert not can_finish(attempt)
    assert "A mistake leaves a3 no digit" in attempt.board().status()
    with pytest.raises(Rejected, match="all of them forced"):
        attempt.submit("finish")


@pytest.mark.parametrize(
    ("guess", "safe"),
    [
        *[("d1 6", True), ("d1 6, f1 8", True), ("d1 x2", True)],
        *[("d1 6, c1 1", False), ("c1 0", False), ("/next", False), ("/undo", False)],
    ],
)
def test_an_outdated_tap_is_played_only_in_empty_cells(guess, safe):
    attempt = page().submit("c1 4")
    assert attempt.game.is_safe_when_stale(attempt.state, guess) == safe
