"""Exactly one post a day: the real process, over real sockets."""

import asyncio
import signal
from contextlib import asynccontextmanager

import pytest
from discord.utils import snowflake_time

from bot.store import database_at, players, reminders, servers
from standin import BotProcess, StandIn
from standin.faults import Fault
from standin.payloads import channel_of
from standin.rest import DROP, DROP_AFTER
from standin.server import words_of
from tests.support.games import daily
from tests.support.load import (
    DAY,
    MIDNIGHT,
    NOON,
    Crowd,
    choose_channels,
    posts,
    stored,
    want_reminders,
)


@asynccontextmanager
async def ready_before(moment, folder, server_count, prepare, **settings):
    """A stand-in and a database's URL, with a bot that was ready shortly before this moment.

    A running bot's clock can't be moved, so one that was slow to start is started again earlier.
    """
    for lead in (8, 25, 60):
        url = f"sqlite:///{folder / f'{lead}.db'}"
        async with StandIn(server_count) as discord:
            await prepare(discord, url)
            discord.clock_offset += moment - lead - discord.now()
            async with BotProcess(discord, folder, DATABASE_URL=url, **settings):
                if discord.now() < moment - 2:
                    yield discord, url
                    return
    pytest.fail("The bot took a minute to start")


def sent_at(message):
    return snowflake_time(int(message["id"])).timestamp()


async def test_the_scheduler_posts_at_midnight_utc_and_guesses_keep_flowing(tmp_path):
    starting = ready_before(MIDNIGHT, tmp_path, 60, choose_channels, TZ="Pacific/Auckland")
    async with starting as (discord, url):
        await discord.until(lambda: discord.now() >= MIDNIGHT, seconds=70)
        crowd = Crowd(discord)
        await asyncio.gather(*(crowd.move(player, 0) for player in range(200)))
        await discord.until(lambda: set(posts(discord)) == {2})
    for server in discord.servers:
        todays = discord.rest.messages[channel_of(server)][1]
        assert f"#{DAY} " in words_of(todays)
        assert sent_at(todays) >= MIDNIGHT - 1
    assert len(await stored(url)) == 200
    assert discord.rest.over_limit == 0


async def test_a_post_and_reminders_come_at_a_servers_own_hour(tmp_path):
    """Also, reminders that Discord found too fast at start-up resume, slowly, in the next pass."""
    nine_in_kolkata, on_time, slowed = MIDNIGHT + 3.5 * 3600, 1, range(2, 62)

    async def prepare(discord, url):
        kolkata, utc = discord.servers
        await choose_channels(discord, url)
        await want_reminders(url, [on_time, *slowed])
        async with database_at(url) as db:
            await db.commit(
                *servers.change(kolkata, {"zone": "Asia/Kolkata", "hour": 9}),
                *servers.change(utc, {"hour": 9}),
                players.change(on_time, "home", kolkata),
                players.change(on_time, "remind_hour", 9),
                players.change(on_time, "dm_channel", on_time),
            )
        refusals = [Fault(403, 40003)]
        discord.rest.dm_faults = dict.fromkeys(slowed, refusals)

    async with ready_before(nine_in_kolkata, tmp_path, 2, prepare) as (discord, url):
        await discord.until(lambda: len(discord.rest.posted_at) >= 6, seconds=100)
        await asyncio.sleep(0.5)
    assert posts(discord) == [1, 0]
    for channel in (channel_of(discord.servers[0]), on_time):
        (message,) = discord.rest.messages[channel]
        assert sent_at(message) >= nine_in_kolkata - 1
    assert "Win any one" in words_of(discord.rest.messages[on_time][0])
    assert discord.rest.dm_tries.total() == 1 + 4
    async with database_at(url) as db:
        assert len(await reminders.wanted(db)) == 61


async def test_an_edit_and_reminders_are_owed_across_kill_9(tmp_path, file_url):
    landed, lost = 1, 2
    await want_reminders(file_url, [landed, lost])
    async with StandIn(1, now=NOON) as discord:
        await choose_channels(discord, file_url)
        channel = channel_of(discord.servers[0])
        discord.rest.faults = {landed: [DROP_AFTER] + [DROP] * 9, lost: [DROP] * 9}
        discord.rest.edit_faults = {channel: [DROP] * 9}
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(lambda: len(discord.rest.tries) == 3 and all(posts(discord)))
            await discord.slash(7, "word guess", word=daily("word", DAY).solution[0])
            await bot.stop(signal.SIGKILL)
        (post,) = discord.rest.messages[channel]
        assert "1 played" not in words_of(post)
        assert not discord.rest.messages[lost]
        discord.rest.faults, discord.rest.edit_faults = {}, {}
        discord.rest.nonces.clear()
        discord.clock_offset += 600
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(
                lambda: "1 played" in words_of(post) and discord.rest.messages[lost]
            )
            assert await bot.stop() == 0
    assert [len(discord.rest.messages[each]) for each in (channel, landed, lost)] == [1, 1, 1]


async def test_posts_that_were_answered_401_go_out_after_a_restart(tmp_path, file_url):
    async with StandIn(80, now=NOON) as discord:
        await choose_channels(discord, file_url)
        discord.rest.faults = {channel_of(server): [401] * 9 for server in discord.servers}
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(lambda: "answered 401" in bot.log)
            await asyncio.sleep(2)
            assert await bot.stop() == 0
        assert discord.rest.tries.total() < 40  # Each counts towards a ban.
        discord.rest.faults = {}
        discord.clock_offset += 600
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(lambda: all(posts(discord)))
            assert await bot.stop() == 0
    assert set(posts(discord)) == {1}


@pytest.mark.parametrize("inside_nonce_window", [True, False])
async def test_kill_9_in_the_middle_leaves_one_post_each(tmp_path, file_url, inside_nonce_window):
    async with StandIn(80, now=NOON) as discord:
        await choose_channels(discord, file_url)
        # These posts land, but the bot dies without hearing so.
        discord.rest.faults = {channel_of(server): [DROP_AFTER] for server in discord.servers[:10]}
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(lambda: sum(posts(discord)) >= 20)
            await bot.stop(signal.SIGKILL)
        assert 0 in posts(discord)
        if not inside_nonce_window:
            discord.rest.nonces.clear()
            discord.clock_offset += 3600
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(lambda: all(posts(discord)))
            assert await bot.stop() == 0
    assert set(posts(discord)) == {1}


async def test_errors_are_retried_and_closed_channels_are_left_alone(tmp_path, file_url):
    async with StandIn(30, now=NOON) as discord:
        await choose_channels(discord, file_url)
        faults = [[403] * 99, [404] * 99, [], [500, 500], [503, 503], [429], [DROP], [DROP_AFTER]]
        channels = [channel_of(server) for server in discord.servers]
        discord.rest.faults = dict(zip(channels, faults, strict=False))
        discord.gateway.permissions[discord.servers[2]] = 0
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(lambda: all(posts(discord)[8:]))
            assert posts(discord)[3:5] == [0, 0]  # So the troubled ones held nobody up.
            await discord.until(lambda: all(posts(discord)[3:]))
            await discord.gateway.drop(resumable=True)
            await discord.until(lambda: discord.gateway.resumes and discord.gateway.sessions)
            await discord.gateway.drop(resumable=False)
            await discord.until(lambda: len(discord.gateway.identified_at) == 2)
            await discord.until(lambda: bot.log.count("Ready in") == 2)
            assert "Guess 2 of 6" in words_of(await discord.slash(1, "word guess", word="fjord"))
            assert "from 0 to 23" in words_of(await discord.slash(1, "setup", hour=25))
            assert await bot.stop() == 0
    assert posts(discord) == [0, 0, 0] + [1] * 27
    assert [discord.rest.tries[channel] for channel in channels[:3]] == [1, 1, 0]


async def test_sigterm_sends_every_reminder_that_it_has_claimed(tmp_path, file_url):
    await want_reminders(file_url, range(1, 101))
    async with (
        StandIn(0, shard_count=8, now=NOON) as discord,
        BotProcess(discord, tmp_path, SHARD_COUNT="8", SHARD_IDS="0") as bot,
    ):
        await discord.until(lambda: discord.rest.posted_at)
        assert await bot.stop() == 0
    async with database_at(file_url) as db:
        unsent = [each for each in await reminders.wanted(db) if each.reminded_on != DAY]
    assert not any(each.claimed_at for each in unsent)
    assert 0 < len(unsent) == 100 - len(discord.rest.posted_at)
