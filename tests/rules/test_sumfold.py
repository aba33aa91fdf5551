import json
from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.levels.sumfold import PATIENCE, first_button_wins, greed_wins, products_tried
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.games.sumfold.solver import Solver
from puzzles.games.sumfold.tiles import Piece
from puzzles.seed import LEVELS, Seed
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play

GAME = GAMES["sumfold"]
# Puzzles and attempts as the first release stored them, with the board and points that it gave.
STORED = json.loads((Path(__file__).parent / "stored" / "sumfold.json").read_text("utf-8"))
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
        "7 (3+100)",
        "(100+3) 7",
        "721 = (100+3)*7",
        "100+3=103, then 103×7=721",
        "100+3=103 and then 7x103",
        "100 + 3 = 103. 103 x 7 = 721.",
        "100+3=103x7=721",
        "100+3 -> 103, x7",
        "(100+3)*7 = 103*7 = 721",
        "(100+3)*7=",
        "100 plus 3, times 7",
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
        ("104 = 100+3", "makes 103"),
        ("100+3=104+2", "makes 103"),
        ("100+3=103+3", "no “3” tile"),
        ("100+3=5/0", "not a whole number"),
        ("*7", "can't read"),
    ],
)
def test_refusals_name_the_tile_or_step(guess, cause):
    with pytest.raises(Rejected, match=cause):
        table(303).submit(guess)


@pytest.mark.parametrize(
    ("guess", "value"),
    [
        ("25 (6+6-2)", 250),
        ("(6-1) (6-1)", 25),
        ("4+25 (6-1)", 129),
        ("25 (6-1)*2", 250),
        ("(6-1) 25 - 4", 121),
        ("25+8=33, then 33×3=99", 99),
        ("105 = 25*4+4+1", 105),
        ("25x4=100+4=104", 104),
        ("25*4+4 = 100+4 = 104", 104),
        ("25*(6-1) 125+4", 129),
        ("25+8=33 (6-1)*33", 165),
    ],
)
def test_sums_mean_what_people_mean(guess, value):
    tiles = [25, 8, 6, 6, 4, 4, 3, 2, 1, 1]
    assert begin("sumfold", tiles=tiles, target=value, par=2).submit(guess).outcome(0).won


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


@given(sums)
def test_a_described_move_is_a_true_equation(text):
    with suppress(Rejected):
        played = table().submit(text)
        described = GAME.describe_move(played.moves[0]).translate(str.maketrans("−×÷", "-*/"))
        assert eval(described.replace("=", "-")) == pytest.approx(0)


def test_extra_tiles_cost_and_undo_is_free():
    outcome = play(table(), "9*2", "/undo", "5-2", "(100+3)*7").outcome(0)
    assert (outcome.points, outcome.grid) == (100, "GG-R")
    assert play(table(), "100*7+3*(5+2)").outcome(0).points == 80


def test_a_hint_backs_out_of_a_dead_end():
    hinted = play(table(), "100*9*7", "6300*3", "/hint")
    assert hinted.last_hint == "the target was out of reach, so back 2 moves, then 100 + 3 = 103"
    assert hinted.submit("/hint").outcome(0).grid == "GGRR"


@pytest.mark.parametrize("number", STORED)
def test_old_attempts_replay_as_they_did(number):
    old = STORED[number]
    attempt = Attempt.replay(GAME, GAME.puzzle_type(**old["puzzle"]), "", old["moves"])
    assert attempt.board().text().split() == old["text"].split()
    assert (attempt.outcome(0).won, attempt.outcome(0).points) == (old["won"], old["points"])


def test_no_mindless_policy_wins_a_hard_or_expert_day(days):
    for puzzle in (daily("sumfold", day) for day in days if day % 7 >= 4):
        assert not first_button_wins(puzzle)
        assert not greed_wins(puzzle)
    assert greed_wins(table(914).puzzle)


def test_each_level_takes_a_scripted_player_longer():
    def effort(level):
        puzzles = [GAME.generate(Seed("sumfold", day, "", level)) for day in range(8)]
        tries = [tried for puzzle in puzzles for tried in products_tried(puzzle, Random(0))]
        return mean(tried or PATIENCE for tried in tries)

    efforts = [effort(level) for level in LEVELS]
    assert efforts == sorted(set(efforts))


@pytest.mark.parametrize(
    ("solution", "target", "idea"),
    [
        (["100+3", "103*7"], 721, "**(100+3)×7**"),
        (["100+3", "103*7"], 721, "721 is 103 × 7"),
        (["100*7", "9*2", "700-18"], 682, "100 × 7 = 700, 18 away"),
        (["100+9", "109+7"], 116, "no multiplication"),
    ],
)
def test_the_answer_page_gives_the_key_idea(solution, target, idea):
    attempt = begin("sumfold", tiles=TILES, target=target, par=3, solution=solution)
    assert idea in GAME.explain(attempt.state)


def test_giving_up_close_earns_a_few_points():
    assert play(table(), "100*7+9*2", "/giveup").outcome(0).points == 24
    assert play(table(), "100*7", "/giveup").outcome(0).points == 0


def lit(board):
    return [choice.label for row in board.controls() for choice in row if choice.lit]


@pytest.mark.parametrize("moves", [["100+3"], ["100+3", "103*2", "/undo"], ["/hint"]])
def test_the_latest_result_is_chosen_however_it_came(moves):
    board = play(table(), *moves).board()
    assert lit(board) == ["103"]
    assert board.status().endswith("· 103 …")


def test_tapping_the_chosen_tile_keeps_it_and_drops_the_sign():
    attempt = table().submit("100+3")
    (chosen,) = [choice for choice in attempt.board("1*").controls()[0] if choice.lit]
    assert lit(attempt.board(chosen.draft)) == ["2"]


def test_the_widest_tiles_fit_a_phone_and_are_spoken_apart():
    board = begin("sumfold", tiles=[100, 75, 50, 25, 10, 10], target=999, par=6).board()
    assert max(map(len, board.text().splitlines())) <= 25
    assert "100, 75, 50" in board.spoken()


@given(st.sampled_from([*TILES, 4, 10**20]), st.sampled_from("+-*/"), st.sampled_from(TILES))
def test_a_tapped_fold_is_judged_like_a_written_one(left, sign, right):
    def result(text):
        try:
            return table().submit(text).moves
        except Rejected as refusal:
            return str(refusal)

    assert result(f"{left}{sign}{right}") == result(f"({left} {sign} {right})")
