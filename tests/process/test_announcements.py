"""Exactly one post a day: the real process, over real sockets."""

import asyncio
import signal

import pytest

from bot.store import database_at, reminders
from standin import BotProcess, StandIn
from standin.payloads import channel_of
from standin.rest import DROP, DROP_AFTER
from standin.server import words_of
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


async def test_the_scheduler_posts_at_midnight_utc_and_guesses_keep_flowing(tmp_path, file_url):
    async with StandIn(60, now=MIDNIGHT - 12) as discord:
        await choose_channels(discord, file_url)
        async with BotProcess(discord, tmp_path, TZ="Pacific/Auckland"):
            await discord.until(lambda: 2 in posts(discord))
            assert discord.now() >= MIDNIGHT
            crowd = Crowd(discord)
            await asyncio.gather(*(crowd.move(player, 0) for player in range(200)))
            await discord.until(lambda: set(posts(discord)) == {2})
    assert f"#{DAY} " in words_of(discord.rest.messages[channel_of(discord.servers[0])][1])
    assert len(await stored(file_url)) == 200
    assert discord.rest.over_limit == 0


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
