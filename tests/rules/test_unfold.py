import pytest

from puzzles.games.unfold.paper import fold_pairs, punchable
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play


def move(fold, x, y):
    """Where a speck of paper lands, worked out from the fold's name alone."""
    flap, crease = fold.split(" over ")
    if crease == "a1-e5":
        return (y, x) if (y > x) == (flap == "bottom left") else (x, y)
    if crease == "a5-e1":
        return (50 - y, 50 - x) if (x + y < 50) == (flap == "top left") else (x, y)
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


def test_every_punch_of_all_96_fold_pairs_agrees_with_layered_paper():
    assert len(fold_pairs()) == 96
    for folds in fold_pairs():
        stacks = layers(folds)
        for punch, holes in punchable(folds).items():
            # 20 specks to a square: each layer is whole, so no punch is on a crease.
            assert sorted(stacks[punch]) == sorted(holes * 20)


def test_punches_are_deep_enough_and_diagonals_come_late(days):
    for day in days:
        puzzle = daily("unfold", day)
        pierced = [set(layers(puzzle.folds)[punch]) for punch in puzzle.punches]
        assert set(puzzle.holes) == set().union(*pierced)
        assert len(pierced) in (2, 3)
        assert min(map(len, pierced)) >= 2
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
    assert play(sheet(), "a1", "a2", "D3 A3,d2 a2").outcome(0)[:4] == (
        True,
        {"checks": 3},
        50,
        "RRG",
    )
    assert play(sheet(), "a1", "a2", "a3").is_over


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
