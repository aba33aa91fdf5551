import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.config import SETTINGS, ConfigError, data_file, load_config
from tests.support.command import sameday
from tests.support.formats import first_format

EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.mark.parametrize(
    "saved",
    [
        "DISCORD_TOKEN=abc.def\r\nLOG_LEVEL=debug\r\n",
        "\ufeffDISCORD_TOKEN=abc.def",
        'DISCORD_TOKEN = "abc.def"  ',
        "export discord_token='Bot abc.def' # mine",
        "DISCORD_TOKEN=“abc.def”\nSHARD_COUNT= \nPOSTGRES_PASSWORD=x",
    ],
)
def test_a_dotenv_as_people_save_it(saved):
    Path(".env").write_bytes(saved.encode())
    assert load_config().token == "abc.def"


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        (b"PUZZLE_TIMEZONE=Mars/Olympus", "PUZZLE_TIMEZONE"),
        (b"PUZZLE_TIMEZONE=America", "PUZZLE_TIMEZONE"),
        (b"PUZZLE_TIMEZONE=PST", "such as America/Los_Angeles"),
        (b"PUZZLE_TIMEZONE=EST", "such as America/New_York"),
        (b"PUZZLE_TIMEZONE=UTC+2", "such as Europe/Athens"),
        (b"PUZZLE_SECRET=hunter2\npuzzle_secret=other", "PUZZLE_SECRET two different values"),
        (b"LOG_LEVEL=INFO\n\n\nhunter2", "line 4"),
        (b"SHARD_COUNT=9\nSHARD_IDS=0,3-1", "SHARD_IDS"),
        (b"HEALTH_PORT=http", "HEALTH_PORT"),
        (b"LOG_LEVEL=loud", "LOG_LEVEL"),
        (b"SHARD_IDS=0,1", "SHARD_COUNT"),
        (b"SHARD_COUNT=2\nSHARD_IDS=one", "SHARD_IDS"),
        (b"DISCORD_TOKEN=hunter2 x", "DISCORD_TOKEN"),
        (b"PUZLE_SECRET=hunter2", "Did you mean PUZZLE_SECRET"),
        (b'PUZZLE_SECRET="hunter2', "line 1"),
        ("DISCORD_TOKEN=hunter2".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_wrong_setting_is_named_and_not_repeated(saved, named):
    Path(".env").write_bytes(saved)
    with pytest.raises(ConfigError, match=named) as refusal:
        load_config()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("secret", ["a${b}c", "$HOME", "${HOME:-x}", "a#b", "a\\nb", "a=b c"])
def test_a_value_is_taken_as_typed(secret):
    Path(".env").write_text(f"PUZZLE_SECRET={secret}\n")
    assert load_config().secret == secret


def test_a_blank_or_a_repeat_changes_nothing_and_the_environment_wins(monkeypatch):
    pasted = "PUZZLE_SECRET=mine\nPUZZLE_TIMEZONE=america/new_york\nLOG_LEVEL=error\n"
    Path(".env").write_text(pasted + EXAMPLE.read_text() + "PUZZLE_SECRET='mine'\n")
    monkeypatch.setenv("PUZZLE_SECRET", '""')
    monkeypatch.setenv("LOG_LEVEL", "debug")
    config = load_config()
    assert config.secret == "mine"
    assert config.puzzle_timezone.key == "America/New_York"
    assert config.log_level == "DEBUG"


def test_a_database_kept_in_a_zone_that_is_now_refused_still_opens():
    data_file("").mkdir(parents=True)
    first_format(data_file("terminal.db"))
    with closing(sqlite3.connect(data_file("terminal.db"))) as old, old:
        old.execute("INSERT INTO meta VALUES ('calendar', ?)", ['["EST",0,[]]'])
    assert sameday("play", "word", PUZZLE_TIMEZONE="new york").returncode == 0


def test_a_misspelt_secret_in_the_environment_is_named(monkeypatch):
    monkeypatch.setenv("PUZZLE_SECRT", "x")
    with pytest.raises(ConfigError, match="Did you mean PUZZLE_SECRET"):
        load_config()


def test_shard_ids(monkeypatch):
    monkeypatch.setenv("SHARD_COUNT", "8")
    monkeypatch.setenv("SHARD_IDS", "7, 0-2")
    assert load_config().shard_ids == [0, 1, 2, 7]


def test_the_example_lists_every_setting_and_changes_none():
    defaults = load_config()
    Path(".env").write_bytes(EXAMPLE.read_bytes())
    assert set(re.findall(r"(?m)^\w+", EXAMPLE.read_text())) == set(map(str.upper, SETTINGS))
    assert load_config() == defaults


def test_the_secret_gives_other_puzzles():
    args = "puzzle", "word", "--json", "--count", 3
    assert (
        sameday(*args, PUZZLE_SECRET="a").out
        == sameday(*args, PUZZLE_SECRET="a").out
        != sameday(*args).out
    )
