"""Starting, refusing to start, the doctor and the health server."""

import sqlite3
from contextlib import closing

import aiohttp
import pytest

from bot.store import database_at
from standin import BotProcess, StandIn
from standin.faults import Fault, invalid_form
from standin.payloads import GUILD_INSTALL, TOKEN, USER_INSTALL
from standin.postgres import free_port
from standin.server import words_of
from tests.support.load import DAY, NOON
from tests.support.running import ends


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
        ({"DATABASE_URL": "sqlite:///."}, "is a folder. Name a file"),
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


async def test_commands_follow_the_install_types_and_leave_an_entry_point_alone(tmp_path):
    def install_types():
        ours = [each for each in discord.rest.commands if each["name"] != "launch"]
        return {each["name"]: each["integration_types"] for each in ours}

    async with StandIn() as discord:
        discord.application.install_types = {GUILD_INSTALL}
        async with BotProcess(discord, tmp_path) as bot:
            assert "scope=bot" in bot.log
        assert all(types == [GUILD_INSTALL] for types in install_types().values())
        assert not discord.wire.refusals

        discord.application.install_types = {GUILD_INSTALL, USER_INSTALL}
        discord.application.add_entry_point()
        entry_point = dict(discord.rest.commands[-1])
        assert "install types, have changed" in (await ends(discord, tmp_path, "doctor"))[1]
        async with BotProcess(discord, tmp_path):
            assert install_types()["today"] == [GUILD_INSTALL, USER_INSTALL]
            assert install_types()["setup"] == [GUILD_INSTALL]
            assert entry_point in discord.rest.commands

        discord.application.commands.remove(entry_point)
        discord.application.install_types = {USER_INSTALL}
        async with BotProcess(discord, tmp_path) as bot:
            assert "integration_type=1" in bot.log
            assert "Tick Guild Install" in bot.log
        assert install_types()["today"] == [USER_INSTALL]
        assert "setup" not in install_types()


async def test_a_refused_sync_gives_discords_reason_and_the_fix_and_is_tried_again(tmp_path):
    refusals = [
        (invalid_form(["0", "integration_types"], "Not here."), "Not here. Tick Guild Install"),
        (Fault(403, 50001), "Missing Access. Add the applications.commands scope"),
        (Fault(503), "Discord answered 503 (code 0). The trouble is on its side"),
    ]
    async with StandIn() as discord:
        for fault, said in refusals:
            discord.rest.sync_faults = [fault]
            status, log = await ends(discord, tmp_path)
            assert status == 1
            assert said in log.splitlines()[-1]
            assert "Can't reach" not in log
