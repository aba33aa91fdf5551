"""What the first release stored and posted keeps working: its real code, then today's."""

import asyncio
import json
import re
import shutil
import subprocess
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.services import Services
from bot.store import database_at
from puzzles.board import in_rows
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.limits import parts
from standin.payloads import channel_of
from standin.server import words_of
from tests.support.command import sameday
from tests.support.load import DAY, NOON
from tests.support.world import OPTIONS

FIRST_RELEASE = "82e3d08"
ROOT = Path(__file__).parents[2]
ZONE = "Asia/Tokyo"  # Noon UTC is 21:00 there.
STEADY, MOVER, LAPSED, HALFWAY, HINTED, HIDDEN = PLAYERS = range(101, 107)


@pytest.fixture(scope="session")
def old_code(need, tmp_path_factory):
    archive = subprocess.run(
        ["git", "-C", ROOT, "archive", FIRST_RELEASE, "bot", "puzzles", "standin"],
        capture_output=True,
    )
    need(archive.returncode == 0, "The repository's history")
    folder = tmp_path_factory.mktemp("first-release")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    shutil.copy(ROOT / "tests/support/first_release.py", folder)
    return str(folder)


def ids_in(message):
    return [part["custom_id"] for part in parts(message["components"]) if "custom_id" in part]


async def said(discord, player, command, **options):
    return words_of(await discord.slash(player, command, **options))


async def records(discord):
    """The figures and wording that an upgrade must leave as they are."""
    found = {}
    for period in ("streak", "today", "week", "month", "all"):
        board = await said(discord, STEADY, "leaderboard", period=period)
        found[period] = re.findall(r"\d+\** · (?:🔥 \d+ · best \d+|\d+ points · \d+ win)", board)
        assert len(found[period]) >= 2
    for player in set(PLAYERS) - {HALFWAY}:
        found[player] = re.findall(r"\*\*(\d+)\*\*", await said(discord, player, "stats"))
    for key in GAMES:
        board = await said(discord, HINTED, f"{key} play")
        found[key, "finish"] = re.search(r"Solved!.*", board)[0]
        found[key, "share"] = await said(discord, HINTED, f"{key} share")
    found["loss"] = await said(discord, STEADY, "unfold share")
    found["archive"] = await said(discord, LAPSED, "word share", day="5")
    return found


async def check_old_post(discord, post):
    expected = {
        f"open:word:{DAY}": f"#{DAY}",
        f"today:{DAY}": "🔥 1 day",
        "ranks": "Streaks · All games",
    }
    assert set(expected) <= set(ids_in(post))
    for custom_id, words in (expected | {"practice:unfold": "practice"}).items():
        assert words in words_of(await discord.tap(LAPSED, post, custom_id))


async def check_streaks_go_on(discord, facts):
    (practice_word,), (word,) = facts["practice"], facts["word"]
    practice = await said(discord, MOVER, "word guess", word=practice_word)
    assert "practice" in practice
    assert "2/6" in practice
    assert "🔥 5" in await said(discord, MOVER, "word guess", word=word, day="today")
    assert "🔥 16" in await said(discord, STEADY, "word guess", word=word)
    assert "🔥 16 days · 🧊 2 freezes" in await said(discord, STEADY, "today")
    # Both took one hint, so the time that each took then decides.
    assert "#2 of 2" in await said(discord, STEADY, "anagrams play")


async def check_boards_play_on(discord, facts):
    for key, game in facts["halfway"].items():
        # Long solutions go twenty moves at a time, to stay within the limit on actions.
        for some in in_rows(game["left"], 20 if len(game["left"]) > 10 else 1):
            moves = ", ".join(some)
            board = await said(discord, HALFWAY, f"{key} guess", **{OPTIONS[key]: moves})
        assert "Solved!" in board
        assert "🔥 1" in board
        assert GAMES[key].timed or f"{game['points']} points" in board
    assert "Played **8** · won **8**" in await said(discord, HALFWAY, "stats")


async def check_settings(url, server):
    async with database_at(url) as db:
        services = Services(db, ZoneInfo(ZONE))
        await services.start(NOON)
        settings = await services.players.settings(LAPSED)
        assert settings.display.contrast
        assert settings.modes == {"word": "Hard"}
        assert (await services.players.settings(HIDDEN)).hidden
        assert (await services.servers.settings(server)).activity == "quiet"
        assert "diamond" not in (await services.players.day(LAPSED, server, DAY)).games
        an_hour_before_midnight = NOON + 2 * 3600
        assert not await services.reminders.due(an_hour_before_midnight - 1)
        due = await services.reminders.due(an_hour_before_midnight)
        assert [each.reminder.player for each in due] == [LAPSED]


async def upgrade(old_code, folder, old_url, new_url):
    async with StandIn(now=NOON) as discord:
        (server,) = discord.servers
        posts = discord.rest.messages[channel_of(server)]
        settings = {"DATABASE_URL": old_url, "PUZZLE_TIMEZONE": ZONE}
        old = {"program": "first_release:main", "PYTHONPATH": old_code, "TODAY": str(DAY)}
        async with BotProcess(discord, folder, **old, **settings):
            await discord.until(lambda: posts)
            before = await records(discord)
            boards = [await discord.slash(HALFWAY, f"{key} play") for key in GAMES]
        facts = json.loads((folder / "facts.json").read_text())
        await discord.until(lambda: not discord.gateway.sessions)
        if new_url != old_url:
            copied = await asyncio.to_thread(sameday, "copy", old_url, new_url)
            assert copied.returncode == 0, copied.err
        async with BotProcess(discord, folder, **settings | {"DATABASE_URL": new_url}) as bot:
            assert await records(discord) == before
            await check_old_post(discord, posts[0])
            await check_streaks_go_on(discord, facts)
            await check_boards_play_on(discord, facts)
            # A stranger for each, so that one tap neither ends the board nor meets the limit.
            old_controls = [(board, each) for board in boards for each in ids_in(board)]
            for stranger, (board, custom_id) in enumerate(old_controls, 1000):
                await discord.tap(stranger, board, custom_id)
            await bot.stop()
        assert "Traceback" not in bot.log
        assert len(posts) == 1
    await check_settings(new_url, server)


async def test_a_database_of_the_first_release_plays_on(old_code, tmp_path, url):
    await upgrade(old_code, tmp_path, url, url)


async def test_one_restored_with_copy_plays_on(old_code, tmp_path, file_url, cluster):
    await upgrade(old_code, tmp_path, file_url, cluster.new_database())
