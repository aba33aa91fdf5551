import json

import pytest

from tests.support.command import sameday
from tests.support.games import daily

FIELDS = {
    "ladder": {"start", "target", "par"},
    "sumfold": {"tiles", "target", "par"},
    "unfold": {"folds", "punches", "holes"},
    "diamond": {"words", "centre"},
    "word": {"answer"},
    "sudoku": {"givens", "grade"},
    "solitaire": {"columns", "stock"},
    "anagrams": {"scrambles", "answers"},
}


@pytest.mark.parametrize("key", FIELDS)
def test_a_printed_solution_wins_when_piped_into_play(key):
    printed = sameday("puzzle", key, "--day", "2024-01-08", "--count", 2, "--solve", "--json")
    first, second = map(json.loads, printed.out.splitlines())
    assert (first["game"], first["day"], first["date"], second["day"]) == (key, 7, "2024-01-08", 8)
    assert FIELDS[key] <= set(first["puzzle"])
    played = sameday("play", key, "--day", 7, typed="\r\n".join(first["solution"]).encode())
    assert "Solved!" in played.out
    assert "archive" in played.out


def test_a_puzzle_is_printed_without_its_solution_unless_asked():
    assert "solution" not in sameday("puzzle", "ladder", "--json").out
    assert daily("word", 3).answer not in sameday("puzzle", "word", "--day", 3).out.lower()
    assert daily("word", 3).answer in sameday("puzzle", "word", "--day", 3, "--solve").out


@pytest.mark.parametrize(("name", "key"), [("Sum Fold", "sumfold"), ("ink-ladder", "ladder")])
def test_a_game_can_be_named_by_its_title(name, key):
    assert json.loads(sameday("puzzle", name, "--json").out)["game"] == key


@pytest.mark.parametrize(
    ("args", "commands"),
    [
        (["word"], "/giveup"),
        (["word", "--day", 3], "/hint, /giveup"),
        (["sudoku", "--day", 0], "/undo, /hint, /pause, /giveup"),
    ],
)
def test_play_offers_only_the_commands_that_work(args, commands):
    assert f"Also {commands}." in sameday("play", *args).out


@pytest.mark.usefixtures("far_from_midnight")
def test_play_saves_progress_and_keeps_a_streak():
    first, *rest = json.loads(sameday("puzzle", "ladder", "--solve", "--json").out)["solution"]
    begun = sameday(
        "play", "Ladder", typed=b"\xef\xbb\xbf/hint\n/undo\n\xff\xfe\n\n" + first.encode()
    )
    assert "isn't a word" in begun.out
    assert (
        "1 hint · 75 points · streak 1"
        in sameday("play", "ladder", typed="\n".join(rest).encode()).out
    )


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["play", "chess"], "no game called “chess”"),
        (["play", "word", "--day", "99999"], "hasn't come yet"),
        (["puzzle", "word", "--day", "soon"], "isn't a day"),
        (["puzzle", "word", "--day", "9999-12-31", "--count", "2"], "9999"),
        (["run"], "DISCORD_TOKEN is not set"),
    ],
)
def test_refusals_are_one_line(args, cause):
    refused = sameday(*args)
    assert refused.returncode == 1
    assert cause in refused.err
    assert refused.err.count("\n") == 1


def test_output_that_cannot_hold_emoji_still_works():
    assert (
        "Not this time"
        in sameday("play", "solitaire", "--day", 0, typed=b"/giveup", PYTHONIOENCODING="ascii").out
    )
