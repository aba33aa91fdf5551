"""`sameday doctor`, as a real process against the stand-in."""

import os
import re
import sqlite3
import time
from contextlib import closing

import pytest

from bot.cli.doctor.channel_trial import read_channel
from bot.store import database_at
from bot.store.database import migrations
from puzzles.games import GAMES
from puzzles.typed import Rejected
from standin import BotProcess, StandIn
from standin.faults import Fault, invalid_form
from standin.payloads import channel_of
from standin.server import words_of
from tests.support.load import NOON, choose_channels
from tests.support.running import ends

CARDS = ["Daily post", "Lively message", "Share", "Day card", "Duel", "Set word", "Shared board"]
SAMPLES = [f"{game.title} board" for game in GAMES.values()] + CARDS


def findings(log):
    """Each subject's mark and finding."""
    lines = re.findall(r"^(ok|FIX) +(.+?): (.*)", log, re.MULTILINE)
    return {subject: f"{mark} {finding}" for mark, subject, finding in lines}


async def test_the_doctor_says_what_to_fix(tmp_path, file_url):
    async with StandIn(2, now=NOON) as discord:
        assert "none yet" in (await ends(discord, tmp_path, "doctor"))[1]
        assert not (tmp_path / "sameday.db").exists()
        await choose_channels(discord, file_url)
        status, log = await ends(discord, tmp_path, "doctor")
        assert (status, log.count("FIX")) == (1, 1)
        assert "Discord lacks /anagrams" in log
        async with BotProcess(discord, tmp_path):
            status, log = await ends(discord, tmp_path, "doctor")
            assert status == 0, log
        discord.gateway.permissions[discord.servers[1]] = 1 << 10  # Only View Channel.
        assert "Give me Send Messages" in (await ends(discord, tmp_path, "doctor"))[1]
        assert "Developer Portal" in (await ends(discord, tmp_path, "doctor", DISCORD_TOKEN="x"))[1]


async def test_each_kind_of_message_is_tried_and_each_refusal_is_reported(tmp_path, file_url):
    async with database_at(file_url):
        pass
    async with StandIn(now=NOON) as discord:
        server, channel = discord.servers[0], channel_of(discord.servers[0])
        discord.rest.faults[channel] = [None, Fault(403, 50013)]
        discord.rest.edit_faults[channel] = [None, invalid_form(["components"], "No galleries.")]
        link = f"https://discord.com/channels/{server}/{channel}"
        status, log = await ends(discord, tmp_path, f"doctor --channel {link}")
        unknown = (await ends(discord, tmp_path, "doctor --channel 12345"))[1]
    found, posted = findings(log), discord.rest.messages[channel]
    assert status == 1
    assert [name for name in SAMPLES if found[name].startswith("FIX")] == SAMPLES[1:3]
    assert "Missing Permissions. Give the bot Send Messages and Attach Files" in found[SAMPLES[1]]
    assert found[SAMPLES[2]].startswith("FIX Editing failed")
    assert "No galleries." in found[SAMPLES[2]]
    assert "new picture" in found["Shared board"]
    assert (len(posted), len(discord.rest.edits)) == (len(SAMPLES) - 1, len(SAMPLES) - 2)
    assert discord.visible(channel) == []
    assert all("A sample from" in words_of(each) and "<@" not in words_of(each) for each in posted)
    assert all("practice" in words_of(each) for each in posted[: len(GAMES) - 1])
    with closing(sqlite3.connect(tmp_path / "sameday.db")) as db:
        for table in ("puzzles", "attempts", "players", "cards", "matches"):
            assert db.execute(f"SELECT COUNT(*) FROM {table}").fetchone() == (0,)
    assert "Unknown Channel. Check the ID" in findings(unknown)["Channel 12345"]


async def test_an_old_database_is_checked_unchanged_and_backups_are_dated(tmp_path):
    path, copy = tmp_path / "sameday.db", tmp_path / "sameday.db.daily-2027-01-01"
    async with StandIn() as discord:
        server = discord.servers[0]
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("PRAGMA journal_mode = WAL")
            db.executescript(migrations()[0])
            db.execute("REPLACE INTO meta VALUES ('version', '1'), ('commands', 'sent')")
            db.execute("INSERT INTO servers (server, channel) VALUES (?, 5)", [server])
        before = path.read_bytes()
        copy.touch()
        for hours, said in [
            (5.5, "ok the newest daily copy is 5 hours"),
            (75, "FIX the .* 3 days"),
        ]:
            os.utime(copy, (time.time() - hours * 3600,) * 2)
            log = (await ends(discord, tmp_path, "doctor"))[1]
            assert re.match(said, findings(log)["Backups"])
    assert "older format" in findings(log)["Database"]
    assert "The channel no longer exists" in log
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "pasted",
    [
        " 42 ",
        "<#42>",
        "#42",
        "https://discord.com/channels/7/42",
        "<https://ptb.discord.com/channels/7/42/99>",
        "discordapp.com/channels/@me/42/",
    ],
)
def test_a_channel_is_read_as_people_paste_it(pasted):
    assert read_channel(pasted) == 42


@pytest.mark.parametrize("pasted", ["", "#general", "<@42>", "https://discord.com/channels/7"])
def test_anything_else_is_refused_with_how_to_find_the_link(pasted):
    with pytest.raises(Rejected, match="Copy Link"):
        read_channel(pasted)
