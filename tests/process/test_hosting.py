"""Starting, refusing to start, the doctor and the health server."""

import sqlite3
from contextlib import closing

import aiohttp
import pytest

from bot.store import database_at
from standin import BotProcess, StandIn
from standin.payloads import TOKEN
from standin.postgres import free_port
from standin.server import words_of
from tests.support.load import DAY, NOON, choose_channels


async def ends(discord, folder, command="run", **settings):
    process = await BotProcess(discord, folder, command, **settings).start()
    status = await process.wait()
    assert "Traceback" not in process.log
    return status, process.log


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as link:
        link.executescript(sql)


def scribble(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * 8192 + whole[16384:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (scribble, "damaged"),
        (lambda path: path.write_text("not a database" * 99), "not a database"),
        (lambda path: run_sql(path, "UPDATE meta SET value = '99'"), "newer Sameday"),
        (lambda path: run_sql(path, "DROP TABLE attempts"), "another program"),
    ],
)
async def test_a_bad_database_is_refused_and_left_untouched(tmp_path, file_url, spoil, cause):
    async with database_at(file_url):
        pass
    path = tmp_path / "sameday.db"
    spoil(path)
    before = path.read_bytes()
    async with StandIn() as discord:
        status, log = await ends(discord, tmp_path)
    assert (status, log.count("\n")) == (1, 1)
    assert cause in log
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": "wrong"}, "Discord refused DISCORD_TOKEN"),
        ({"DATABASE_URL": f"sqlite:///{__file__}/sameday.db"}, "not a folder"),
        ({"DATABASE_URL": "sqlite:///."}, "database at"),
        ({"DATABASE_URL": "mysql://x"}, "sqlite:///PATH"),
    ],
)
async def test_a_wrong_token_or_place_ends_in_one_clear_line(tmp_path, settings, cause):
    async with StandIn() as discord:
        status, log = await ends(discord, tmp_path, **settings)
    assert status == 1
    assert cause in log.splitlines()[-1]


async def test_health_metrics_and_a_log_with_no_secrets(tmp_path):
    port = free_port()
    settings = {"HEALTH_PORT": str(port), "LOG_LEVEL": "DEBUG", "PUZZLE_SECRET": "hunter2"}
    async with (
        StandIn(now=NOON) as discord,
        BotProcess(discord, tmp_path, **settings) as bot,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        asked = await discord.slash(1, "word guess", word="/giveup")
        lost = await discord.tap(1, asked, f"resign:word:{DAY}")
        answer = words_of(lost).partition("The word was ")[2][:5]
        assert (await http.get("/healthz")).status == 200
        assert 'reply_seconds_count{outcome="ok"} 2' in await (await http.get("/metrics")).text()
        with closing(sqlite3.connect(tmp_path / "sameday.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            sick = await http.get("/healthz")
        assert (sick.status, (await sick.json())["database"]) == (503, False)
        assert "HEALTH_PORT" in (await ends(discord, tmp_path, **settings))[1]
        await bot.stop()
    assert len(answer) == 5
    assert "oauth2/authorize" in bot.log
    assert str(tmp_path) in bot.log
    assert not [
        secret for secret in (TOKEN, "hunter2", answer.lower()) if secret in bot.log.lower()
    ]


async def test_the_doctor_says_what_to_fix(tmp_path, file_url):
    async with StandIn(2, now=NOON) as discord:
        assert "none yet" in (await ends(discord, tmp_path, "doctor"))[1]
        assert not (tmp_path / "sameday.db").exists()
        await choose_channels(discord, file_url)
        status, log = await ends(discord, tmp_path, "doctor")
        assert (status, log.count("FIX")) == (1, 1)
        assert "Discord lacks /anagrams" in log
        async with BotProcess(discord, tmp_path):
            assert (await ends(discord, tmp_path, "doctor"))[0] == 0
        discord.gateway.permissions[discord.servers[1]] = 1 << 10  # Only View Channel.
        assert "Give me Send Messages" in (await ends(discord, tmp_path, "doctor"))[1]
        assert "Developer Portal" in (await ends(discord, tmp_path, "doctor", DISCORD_TOKEN="x"))[1]
