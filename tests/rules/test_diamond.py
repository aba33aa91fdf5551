from itertools import combinations

import pytest

from puzzles import words
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play

SIDES = ["plant", "tiger", "prize", "elder"]


def diamond(mode=""):
    return begin(
        "diamond", mode=mode, words=SIDES, centre="l", solution=sorted(set("".join(SIDES)))
    )


def test_four_common_words_share_their_corners(days):
    for day in days:
        puzzle = daily("diamond", day)
        top_left, top_right, bottom_left, bottom_right = puzzle.words
        letters = set("".join(puzzle.words))
        assert (top_left[0], top_left[4]) == (bottom_left[0], top_right[0])
        assert (bottom_right[0], bottom_right[4]) == (bottom_left[4], top_right[4])
        assert len(set(puzzle.words) & set(words.common(5)) - words.blocked()) == 4
        assert 8 <= len(letters) <= 14
        assert puzzle.centre in letters


def test_a_right_letter_fills_all_its_cells_and_a_repeat_is_free():
    attempt = play(diamond(), "e", "x")
    assert "bottom right: E _ _ E _" in attempt.board().text()
    assert attempt.board().status() == "1 of 11 letters · 1 of 4 demerits"
    with pytest.raises(Rejected, match="costs nothing"):
        attempt.submit("x")


def test_four_demerits_lose_and_easy_halves_a_near_miss():
    assert play(diamond(), *"bcfh").outcome(0).grid == "RRRR"
    assert play(diamond(), *"bcfh").is_over
    easy = play(diamond("Easy"), *"bcfhw")
    assert (easy.is_over, easy.state.demerits, easy.state.squares) == (False, "3", "YYYYR")


@pytest.mark.parametrize(("mode", "points"), [("Normal", 70), ("Hard", 80), ("Easy", 50)])
def test_points_by_level(mode, points):
    attempt = diamond(mode)
    assert play(attempt, "w", "x", *attempt.puzzle.solution).outcome(0).points == points


def test_hard_hides_the_centre_everywhere():
    board = diamond("Hard").board()
    assert "(L) is in a word" in diamond().board().text()
    assert "L" not in board.text() + board.spoken()
    assert {piece.text for _, _, piece in board.picture().pieces} == {
        "",
        "Words read left to right",
    }
    assert "?" not in board.text() + board.spoken()


def test_a_loss_on_easy_can_pass_four_demerits():
    status = play(diamond("Easy"), *"bcfwxv").board().status()
    assert status == "0 of 11 letters · lost on 4½ demerits · Easy"


def test_a_hint_never_gives_the_letter_in_the_centre():
    assert play(diamond(), "p", "/hint").last_hint == "A"
    assert play(diamond("Hard"), "p", "/hint").last_hint == "L"
    with pytest.raises(Rejected, match="in the centre"):
        play(diamond(), *"pantigerzd", "/hint")


@pytest.mark.parametrize("tried", ["fuck", "cum", "hos"])
def test_wrong_letters_never_spell_a_blocked_word(tried):
    board = play(diamond(), *tried).board()
    (line,) = [line for line in board.text().splitlines() if line.startswith("Wrong")]
    shown = "".join(line.lower().split()[1:])
    assert sorted(shown) == sorted(tried)
    assert not words.hides_blocked(shown)
    captions = [piece.text for _, _, piece in board.picture().pieces]
    assert "Wrong: " + " ".join(shown.upper()) in captions


def test_no_part_of_a_side_spells_a_blocked_word():
    sides = {side for day in range(200) for side in daily("diamond", day).words}
    parts = {"".join(part) for side in sides for part in combinations(side, 4)}
    assert not any(map(words.hides_blocked, sides))
    assert not parts & words.blocked()
