from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.games.sumfold.solver import Solver
from puzzles.games.sumfold.tiles import Piece
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play

TILES = [100, 3, 7, 2, 5, 9]


def table(target=721):
    return begin("sumfold", tiles=TILES, target=target, par=3)


def reachable(tiles, found):
    """Every fold of every pair, with none of the solver's cleverness."""
    found.update(tiles)
    for i, j in permutations(range(len(tiles)), 2):
        a, b, rest = tiles[i], tiles[j], [t for k, t in enumerate(tiles) if k not in (i, j)]
        for value in {a + b, a * b, a - b, 0 if a % b else a // b} if a >= b else ():
            if value > 0:
                reachable([*rest, value], found)
    return found


def test_par_is_the_fewest_tiles_and_at_least_four(days):
    for day in days:
        puzzle = daily("sumfold", day)
        assert not Counter(puzzle.tiles) - Counter([25, 50, 75, 100, *range(1, 11), *range(1, 11)])
        assert len(puzzle.tiles) == 6
        assert 100 <= puzzle.target <= 999
        assert len(puzzle.solution) + 1 == puzzle.par >= 4
        for fewer in set(combinations(puzzle.tiles, puzzle.par - 1)):
            assert puzzle.target not in reachable(fewer, set())


def test_published_countdown_facts():
    def solver(*tiles):
        return Solver([Piece(tile) for tile in tiles])

    assert len(solver(25, 50, 75, 100, 3, 6).solve(952)) == 5
    poor, rich = solver(25, 50, 1, 1, 2, 2), solver(100, 2, 3, 5, 8, 9)
    assert not any(poor.solve(target) for target in range(851, 900))
    assert all(rich.solve(target) for target in range(101, 1913))
    assert not rich.solve(1913)


@pytest.mark.parametrize(
    "guess",
    [
        "(100+3)*7",
        "(100 + 3) x 7 = 721",
        "[100+3]×7",
        "100+3, 103*7",
        "100+3=103 103*7",
        "7(3+100).",
        "(3+100)7",
        "9+5 (3+100)*7",
    ],
)
def test_ways_to_write_a_sum(guess):
    assert table().submit(guess).outcome(0).points == 100


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("100*3+3", "only one 3"),
        ("100*3+7/2", "7 ÷ 2 is not a whole number"),
        ("3-5+9", "3 − 5 is not above zero"),
        ("100+4", "no “4” tile"),
        ("100+3=104", "makes 103"),
        ("9**9**9", "can't read.*100\\+3"),
        ("9" * 400 + "+3", "no “999"),
        ("(" * 200 + "5+3" + ")" * 200, "brackets"),
        ("5/(3-3)", "only one 3"),
        ("-" * 400 + "5+3", "can't read"),
        ("__import__('os')", "can't read"),
        ("100", "at least two tiles"),
    ],
)
def test_refusals_name_the_tile_or_step(guess, cause):
    with pytest.raises(Rejected, match=cause):
        table(303).submit(guess)


def test_dividing_by_zero_is_refused_at_the_zero():
    with pytest.raises(Rejected, match="3 − 3 is not above zero"):
        begin("sumfold", tiles=[5, 3, 3, 1, 2, 4], target=303, par=4).submit("5/(3-3)")


sums = st.recursive(
    st.sampled_from(TILES).map(str),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(lambda t: f"({''.join(t)})"),
    max_leaves=4,
)


@given(sums)
def test_an_accepted_sum_has_pythons_value(text):
    with suppress(Rejected):
        assert table().submit(text).state.pieces[-1].value == pytest.approx(eval(text))


def test_extra_tiles_cost_and_undo_is_free():
    outcome = play(table(), "9*2", "/undo", "5-2", "(100+3)*7").outcome(0)
    assert (outcome.points, outcome.grid) == (100, "GG-")
    assert play(table(), "100*7+3*(5+2)").outcome(0).points == 80


def test_a_hint_backs_out_of_a_dead_end():
    assert play(table(), "100*3*7*2*5*9", "/hint", "/hint").outcome(0).won


def test_giving_up_close_earns_a_few_points():
    assert play(table(), "100*7+9*2", "/giveup").outcome(0).points == 24
    assert play(table(), "100*7", "/giveup").outcome(0).points == 0
