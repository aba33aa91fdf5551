"""Sudoku's hints and answer pages, under a checker that only reads their words."""

import pytest

from benchmarks.levels.sudoku_players import seen_candidates
from puzzles.games.sudoku.grid import NAMES
from puzzles.picture import Mark, Shape
from puzzles.typed import Rejected
from tests.support import sudoku_checker as checker
from tests.support.games import begin, daily, play
from tests.support.sudoku import page

PAIR = "Hidden pair: in row 7, 7 and 8 can only go at a7 and i7. Cross out 5 at a7 and 9 at i7."
SINGLE = "Hidden single: a8 is the only place for 5 in the bottom left box."


def start(day):
    return begin("sudoku", daily("sudoku", day))


def stuck():
    return start(1090).submit("h1 2, b5 3, d5 5, g6 5, i1 5, h5 8, a2 3, c2 8, g5 4")


def before_a_long_chain():
    return stuck().submit("a8 5, h7 5, a9 6, a7 8, i9 8, i7 7")


def test_every_hint_and_answer_page_is_true_needed_and_follows(days):
    for day in (*days, 1041, 1090):
        attempt = start(day)
        assert len(checker.check_hints(attempt)) == attempt.puzzle.givens.count(".")
        assert checker.check_answer_page(attempt.puzzle.givens, attempt.game.explain(attempt.state))


@pytest.mark.parametrize(
    ("day", "technique"),
    [
        (0, "Hidden single"),
        (2, "Locked"),
        (3, "Naked single"),
        (4, "Hidden pair"),
        (6, "Hidden triple"),
        (11, "Naked pair"),
        (13, "X-wing"),
        (27, "Naked triple"),
    ],
)
def test_each_technique_is_taught(day, technique):
    hints = checker.check_hints(start(day))
    assert any(line.startswith(technique) for lines in hints for line in lines)


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ([SINGLE], "Doesn't follow"),
        ([PAIR.replace("7 and 8", "7 and 9"), SINGLE], "Untrue"),
        ([PAIR.replace("9 at i7", "9 at h7"), SINGLE], "Doesn't follow"),
        ([PAIR, SINGLE.replace("the bottom left box", "row 8")], "Doesn't follow"),
        (
            [
                "Locked candidates: the 1 in the bottom left box must be at b8 or c8, in row 8. "
                "Cross out 1 at f8.",
                PAIR,
                SINGLE,
            ],
            "Not needed",
        ),
    ],
)
def test_the_checker_finds_faults(lines, fault):
    with pytest.raises(AssertionError, match=fault):
        checker.check_chain(checker.candidates_in(stuck().state.grid), lines)


def test_a_hint_gives_only_the_needed_steps_and_marks_them():
    board = stuck().submit("/hint").board()
    assert board.status().splitlines() == [PAIR, SINGLE]
    tiles = [tile for _, _, tile in board.picture().pieces if tile.shape != Shape.LABEL]
    drawn = {name: (tile.text, tile.mark) for name, tile in zip(NAMES, tiles, strict=True)}
    assert (drawn["a7"], drawn["i7"]) == (("78/5", Mark.HIT), ("78/9", Mark.HIT))
    assert (drawn["a8"][1], drawn["e7"][1], drawn["a1"][1]) == (Mark.NEAR, Mark.SHADED, Mark.PENNED)
    assert "7 .*4 3 | 6 . . | 2 . .*\n8 .?" in board.text()


def test_a_long_chain_comes_an_elimination_at_a_time_for_one_price():
    attempt, screens = checker.read_hint(before_a_long_chain())
    assert [len(steps) for steps in screens] == [1, 1, 2]
    assert attempt.hints == 1


def test_crossing_out_by_hand_moves_a_hint_on_and_undo_moves_it_back():
    attempt = play(stuck(), "/hint", "a7 x5, i7 x9")
    assert attempt.board().status() == SINGLE
    assert attempt.submit("/undo").board().status() == f"{PAIR}\n{SINGLE}"


def test_a_hint_builds_on_the_players_crossings():
    board = play(stuck(), "a7 x5", "notes", "/hint").board()
    assert board.status() == SINGLE
    assert "a7:78" in board.text().split()


def test_a_text_hint_lists_only_the_candidates_it_concerns_unless_notes_are_on():
    def listed(attempt):
        return set(seen_candidates(attempt))

    hinted = stuck().submit("/hint")
    empty = set(checker.candidates_in(hinted.state.grid))
    named = {*checker.UNITS["row 7"], *checker.UNITS["the bottom left box"]}
    assert listed(hinted) == empty & named
    assert listed(hinted.submit("notes")) == empty


def test_a_paid_hint_outlives_an_undo_and_says_what_has_changed():
    hinted = play(page(), "c1 4", "/hint")
    undone = hinted.submit("/undo")
    warning = "This hint is from before you changed c1."
    assert undone.board().status() == f"{hinted.board().status()}\n{warning}"
    assert undone.submit("c1 4").board().status() == hinted.board().status()
    assert play(hinted, "d1 6", "/undo").board().status() == hinted.board().status()
    assert warning not in undone.submit("/hint").board().status()


@pytest.mark.parametrize(
    ("slip", "hint", "mend"),
    [
        ("c1 1", "The 1 at c1 is wrong.", "c1 0"),
        ("c1 x4", "The 4 that you crossed out at c1 belongs there.", "c1 +4"),
    ],
)
def test_a_hint_points_at_a_mistake_until_it_is_mended(slip, hint, mend):
    attempt = play(page(), "/hint", slip, "/hint")
    assert attempt.board().status() == hint
    for mended in (attempt.submit(mend), attempt.submit("/undo")):
        assert "to fill" in mended.board().status()


@pytest.mark.parametrize("moves", [["/hint"], ["c1 1", "/hint"], ["/hint", "d1 6"]])
def test_a_hint_is_not_sold_twice(moves):
    with pytest.raises(Rejected, match="still on the board"):
        play(page(), *moves, "/hint")


def test_an_answer_page_that_would_not_fit_stops_truthfully(monkeypatch):
    monkeypatch.setattr("puzzles.games.sudoku.walkthrough.MOST_CHARACTERS", 500)
    attempt = start(1090)
    text = attempt.game.explain(attempt.state)
    assert "no room" in text
    assert checker.check_answer_page(attempt.puzzle.givens, text)
