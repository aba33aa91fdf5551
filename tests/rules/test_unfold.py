from itertools import count, islice

import pytest

from benchmarks.levels.unfold import mindless_win
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.games.unfold.generator import LEVELS, stock
from puzzles.games.unfold.opened import CHECKED
from puzzles.games.unfold.paper import CELLS, CENTRES, FOLDS, fold_pairs, punchable
from puzzles.seed import Seed
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play


def move(fold, x, y):
    """Where a speck of paper lands, worked out from the fold's name alone."""
    flap, crease = fold.split(" over ")
    if "-" in crease:
        across, down = 10 * "abcde".index(crease[0]) + 5, 10 * int(crease[1]) - 5
        if flap in ("top left", "bottom right"):
            line = across + down
            return (line - y, line - x) if (x + y < line) == (flap == "top left") else (x, y)
        line = down - across
        return (y - line, x + line) if (y - x > line) == (flap == "bottom left") else (x, y)
    if flap in ("left", "right"):
        line = 10 * "abcde".index(crease[2])
        return (2 * line - x, y) if (x < line) == (flap == "left") else (x, y)
    line = 10 * int(crease[0])
    return (x, 2 * line - y) if (y < line) == (flap == "top") else (x, y)


def name(x, y):
    return f"{'abcde'[x // 10]}{y // 10 + 1}"


def layers(folds):
    """Fold the paper forwards, speck by speck: what lies in each square at the end."""
    stacks = {}
    for x, y in [(x, y) for x in range(1, 50, 2) for y in range(2, 50, 2) if y % 10]:
        landed = move(folds[1], *move(folds[0], x, y))
        stacks.setdefault(name(*landed), []).append(name(x, y))
    return stacks


@pytest.mark.parametrize("diagonal", [False, True])
def test_every_punch_of_every_fold_pair_agrees_with_layered_paper(diagonal):
    pairs = list(fold_pairs(diagonal))
    assert len(pairs) > 50
    for folds in pairs:
        stacks = layers(folds)
        for punch, holes in punchable(folds).items():
            # 20 specks to a square: all of each pierced square lies under the punch.
            assert sorted(stacks[punch]) == sorted(holes * 20)


def test_a_diagonal_crease_is_named_by_the_squares_at_its_ends():
    for fold_name, fold in FOLDS.items():
        if fold.is_diagonal:
            creased = [cell for cell, centre in CENTRES.items() if fold.depth(centre) == 0]
            assert fold_name.endswith(f" {min(creased)}-{max(creased)}")


def test_punches_are_deep_enough_and_diagonals_come_late(days):
    for day in days:
        puzzle = daily("unfold", day)
        pierced = [set(layers(puzzle.folds)[punch]) for punch in puzzle.punches]
        assert set(puzzle.holes) == set().union(*pierced)
        assert len(pierced) in (2, 3)
        assert min(map(len, pierced)) >= (3 if day % 7 >= 4 else 2)
        assert max(map(len, pierced)) >= 3
        assert any("-" in fold for fold in puzzle.folds) == (day % 7 >= 4)


def sheet():
    return begin(
        "unfold",
        folds=["left over b|c", "top over 2|3"],
        punches=["d3"],
        holes=["a2", "d2", "a3", "d3"],
    )


def test_a_wrong_check_says_only_how_many_are_right():
    board = sheet().submit("a2, d2 e5").board()
    assert "2 of your 3 marks right" in board.status()
    assert "a3" not in board.status() + board.text() + board.spoken()


def test_three_checks_at_25_points_each():
    assert play(sheet(), "a1 b1", "a2 b2", "D3 A3,d2 a2").outcome(0)[:4] == (
        True,
        {"checks": 3},
        50,
        "RRG",
    )
    assert play(sheet(), "a1 b1", "a2 b2", "a3 b3").is_over


def test_marking_by_taps():
    assert (
        play(sheet(), "+a2", "+d2", "+e1", "-e1", "+a3", "+d3", "/check").outcome(0).points == 100
    )


@pytest.mark.parametrize(
    ("guess", "cause"), [("d2 a2", "already checked"), ("a2 f6", "“f6” isn't a square")]
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        play(sheet(), "a2 d2", guess)


@pytest.mark.parametrize("level", LEVELS)
def test_no_puzzle_repeats_until_its_levels_stock_is_used_up(level):
    size = len(stock(LEVELS[level]))
    seeds = (seed for day in count() if (seed := Seed("unfold", day, "secret")).level == level)
    puzzles = map(GAMES["unfold"].generate, islice(seeds, size))
    assert len({(*puzzle.folds, *puzzle.punches) for puzzle in puzzles}) == size


def test_no_puzzle_repeats_in_six_years():
    puzzles = [GAMES["unfold"].generate(Seed("unfold", day)) for day in range(2200)]
    assert len({(*puzzle.folds, *puzzle.punches) for puzzle in puzzles}) == 2200


@pytest.mark.parametrize("level", ["Hard", "Expert"])
def test_every_late_punch_needs_both_folds_undone(level):
    for number in range(-14, 0):
        puzzle = GAMES["unfold"].generate(Seed("unfold", number, "", level))
        assert all(len(set(layers(puzzle.folds)[punch])) >= 3 for punch in puzzle.punches)
        assert not mindless_win(puzzle)


def test_a_check_says_when_holes_are_missing():
    assert "3 right, holes missing" in sheet().submit("a2 d2 a3").board().status()


def test_one_typed_square_is_a_mark():
    attempt = play(sheet(), "+a2", "+d2 +a3 +e5", "-e5", "D3")
    assert attempt.board().status() == "4 marked · 3 checks left"
    assert attempt.submit("/check").outcome(0).points == 100
    with pytest.raises(Rejected, match="d3 is already marked"):
        attempt.submit("d3")


def test_a_hole_that_a_hint_showed_is_part_of_every_check():
    attempt = sheet().submit("/hint")
    assert attempt.last_hint == "a2 is a hole"
    assert attempt.submit("d2 a3 d3").outcome(0).won
    with pytest.raises(Rejected, match="stays marked"):
        attempt.submit("-a2")


def test_every_button_names_its_square():
    labels = [choice.label for row in sheet().submit("b1").board().controls() for choice in row]
    assert labels[:3] == ["a1", "•b1", "c1"]


def test_only_checks_are_listed_as_moves():
    attempt = play(sheet(), "a2", "a2 d2")
    assert list(map(attempt.game.describe_move, attempt.moves)) == ["", "check 2 marks"]


def test_wrong_checks_stay_in_view_without_the_board_growing():
    fresh = sheet().board()
    board = play(sheet(), "a1 b1", "a2 e5", "-e5").board()
    assert board.text().splitlines()[-6:-3] == [
        "  a b c d e  Checks 1, 2",
        "1 . . . . .  OO...  .....",
        "2 O . . . .  .....  O....",
    ]
    assert board.spoken().endswith("Check 1: a1 b1. Check 2: a2 e5. Marked: a2")
    assert sum(piece == CHECKED for _, _, piece in board.picture().pieces) == 4
    assert board.picture().bottom == fresh.picture().bottom
    assert board.text().count("\n") == fresh.text().count("\n")


def test_every_text_board_fits_across_a_phone():
    for fold in FOLDS:
        attempt = begin("unfold", folds=[fold, fold], punches=CELLS[:3], holes=CELLS[:12])
        text = play(attempt, "a1 b1", "a1 c1", "a1 d1").board().text()
        assert max(map(len, text.splitlines())) <= 25


def test_check_is_offered_only_for_marks_not_yet_checked():
    def offered(*moves):
        return play(sheet(), *moves).board().actions()[0].enabled

    assert [offered(), offered("a1"), offered("a1 b1"), offered("a1 b1", "c1")] == [
        False,
        True,
        False,
        True,
    ]


def test_a_loss_says_how_near_it_came():
    status = play(sheet(), "a2 d2 e5", "/giveup").board().status()
    assert status.endswith("You marked 2 of 4 holes, and 1 wrong square")


def test_the_answer_gives_the_holes_that_each_fold_adds():
    folds, holes = ["top left over a4-d1", "right over d|e"], ["b1", "d3", "e3", "d5", "e5"]
    attempt = begin("unfold", folds=folds, punches=["d3", "d5"], holes=holes)
    lines = attempt.game.explain(attempt.state).splitlines()
    assert lines[-2:] == ["- d3, then e3, then b1", "- d5, then e5, then nothing"]


@pytest.mark.parametrize(
    ("fold", "words"),
    [
        ("bottom over 4|5", "Fold the bottom edge over the line between 4 and 5"),
        ("top right over b1-e4", "Fold the top right over the diagonal b1-e4"),
    ],
)
def test_the_text_board_says_each_fold_in_words(fold, words):
    board = begin("unfold", folds=["left over a|b", fold], punches=["c3"], holes=[]).board()
    assert words in " ".join(board.text().split())


def test_an_old_check_that_left_out_a_hinted_hole_replays_and_can_be_sent_again():
    """The first release stored such a check as typed, and called it wrong."""
    attempt = Attempt.replay(GAMES["unfold"], sheet().puzzle, "", ["/hint ?a2", "=d2 a3 d3"])
    assert attempt.board().spoken().endswith("Check 1: d2 a3 d3. Marked: d2 a3 d3. Holes: a2")
    assert attempt.board().actions()[0].enabled
    assert attempt.submit("/check").outcome(0).points == 60
