"""The four word games' boards, at their widest and tallest."""

import pytest

from puzzles.games import GAMES
from puzzles.games.ladder import graph
from puzzles.seed import Seed
from tests.support.games import begin, daily

PHONE_COLUMNS = 26


@pytest.mark.parametrize("key", ["ladder", "word", "diamond", "anagrams"])
def test_no_line_of_a_text_board_is_wider_than_a_phone(key):
    for day in range(1099, 1106):
        fresh = begin(key, daily(key, day))
        hinted = fresh.submit("/hint").submit("/hint")
        for attempt in (fresh, hinted, fresh.submit("/giveup")):
            assert max(map(len, attempt.board().text().splitlines())) <= PHONE_COLUMNS


def test_a_text_word_board_lists_every_untried_letter():
    untried = begin("word", daily("word", 1099)).board().text().partition("Untried:")[2]
    assert len(set("".join(untried.split()))) == 26


def test_a_long_marathon_names_its_hidden_steps_and_is_about_as_tall_as_a_word_board():
    attempt = begin("ladder", GAMES["ladder"].generate(Seed("ladder", 1, "", "Marathon")))
    tallest = 0
    for _ in range(12):
        rungs = attempt.state.rungs
        fresh = set(graph(False)[rungs[-1]]) - {*rungs, attempt.puzzle.target}
        attempt = attempt.submit(max(sorted(fresh), key=lambda word: len(graph(False)[word])))
        tallest = max(tallest, attempt.board().picture().bottom)
    board = attempt.board()
    assert "steps 1 to 5\n     6 " in board.text()
    assert "steps 1 to 5. 6: " in board.spoken()
    assert tallest <= 1.05 * begin("word", daily("word", 1099)).board().picture().bottom
