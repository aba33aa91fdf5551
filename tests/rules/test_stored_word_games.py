"""Attempts at the word games and Unfold, as version 0.1.0 stored, drew and scored them."""

import json
from pathlib import Path

import pytest

from puzzles.attempt import Attempt
from puzzles.games import GAMES

LINES = Path(__file__).with_name("stored_word_games.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("stored", list(map(json.loads, LINES)), ids=lambda stored: stored["game"])
def test_an_old_attempt_replays_to_the_same_board_and_points(stored):
    game = GAMES[stored["game"]]
    puzzle = game.puzzle_type(**stored["puzzle"])
    attempt = Attempt.replay(game, puzzle, stored["mode"], stored["moves"])
    outcome = attempt.outcome(seconds=400)
    assert attempt.is_over
    assert (outcome.won, outcome.points) == (stored["won"], stored["points"])
    assert set(stored["lines"]) <= set(attempt.board().text().splitlines())
