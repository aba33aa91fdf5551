"""No move is lost: the real process, over real sockets."""

import asyncio
import resource
import signal
import sqlite3
import time
from contextlib import closing
from random import Random

from standin import BotProcess, StandIn
from standin.server import words_of
from tests.support.load import NOON, Crowd, stored


async def test_kill_9_at_random_moments_loses_no_answered_move(tmp_path, file_url):
    random = Random(9)
    async with StandIn(now=NOON) as discord:
        crowd = Crowd(discord)
        for _ in range(4):
            bot = await BotProcess(discord, tmp_path).start()
            await discord.until(lambda: discord.gateway.sessions)
            async with crowd.playing():
                await crowd.more(random.randrange(50, 400))
                await asyncio.sleep(random.random() / 50)
                await bot.stop(signal.SIGKILL)
            await discord.until(lambda: not discord.gateway.sessions)
    assert crowd.saved <= await stored(file_url) <= crowd.sent
    assert not crowd.unsaved
    assert discord.rest.syncs == 1


async def test_sigterm_answers_what_is_in_flight_and_closes_the_database(tmp_path, file_url):
    async with StandIn(now=NOON) as discord, BotProcess(discord, tmp_path) as bot:
        crowd = Crowd(discord)
        async with crowd.playing():
            await crowd.more(200)
            assert await bot.stop(signal.SIGTERM) == 0
    assert not (tmp_path / "sameday.db-wal").exists()
    assert await stored(file_url) == crowd.saved
    assert "Traceback" not in bot.log


async def refused_in_time(crowd, cause):
    began = time.monotonic()
    for reply in await asyncio.gather(*(crowd.move(next(crowd.players), 0) for _ in range(20))):
        assert "not saved" in reply
        assert cause in reply
    assert time.monotonic() - began < 3  # Discord's deadline.


async def test_a_locked_database_and_a_full_disk_are_reported_and_pass(tmp_path, file_url):
    async with StandIn(now=NOON) as discord, BotProcess(discord, tmp_path) as bot:
        crowd = Crowd(discord)
        await crowd.move(1, 0)
        with closing(sqlite3.connect(tmp_path / "sameday.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            await refused_in_time(crowd, "locked")
        await crowd.move(1, 1)
        # A limit on file size fails writes as a full disk does, and needs no special file system.
        limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        await refused_in_time(crowd, "disk is full")
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)
        await crowd.move(1, 2)
    assert len(crowd.saved) == 3
    assert await stored(file_url) == crowd.saved


async def test_the_limits_on_size_and_rate_and_one_call_for_each_guess(tmp_path):
    async with StandIn(now=NOON) as discord, BotProcess(discord, tmp_path):
        assert "limit is 500" in words_of(await discord.slash(1, "sumfold guess", move="(" * 6000))
        replies = await asyncio.gather(
            *(discord.slash(2, "word guess", word="x") for _ in range(60))
        )
        assert sum("Wait a moment" in words_of(reply) for reply in replies) == 20
        assert "older version" in words_of(await discord.slash(3, "chess play"))
        assert "older version" in words_of(await discord.tap(3, replies[0], "chess:1"))
        assert discord.calls == 63


async def test_a_backup_under_load_restores_every_move_answered_before_it(tmp_path):
    async with StandIn(now=NOON) as discord, BotProcess(discord, tmp_path):
        crowd = Crowd(discord)
        async with crowd.playing():
            await crowd.more(300)
            before = set(crowd.saved)
            backup = await BotProcess(discord, tmp_path, "backup saved.db").start()
            assert await backup.wait() == 0
    assert not crowd.unsaved
    assert before <= await stored(f"sqlite:///{tmp_path}/saved.db")
