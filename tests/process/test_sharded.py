"""Two real processes on real PostgreSQL."""

import asyncio
import signal
from itertools import pairwise

from standin import BotProcess, StandIn
from standin.server import words_of
from tests.support.load import NOON, Crowd, choose_channels, posts, stored, want_reminders


async def test_two_processes_through_a_kill_and_a_database_restart(tmp_path, cluster):
    url, reminded = cluster.new_database(), 77
    async with StandIn(500, shard_count=2, now=NOON) as discord:
        await choose_channels(discord, url)
        await want_reminders(url, [reminded])

        def shard(number):
            return BotProcess(
                discord, tmp_path, DATABASE_URL=url, SHARD_COUNT="2", SHARD_IDS=str(number)
            )

        crowd, here, there = Crowd(discord), *discord.servers[:2]
        first, second = await asyncio.gather(shard(0).start(), shard(1).start())
        try:
            await discord.until(lambda: len(discord.gateway.sessions) == 2)
            panel = await discord.slash(1, "settings", here)
            await discord.slash(1, "word play", there)
            await discord.tap(1, panel, "set:text_boards:1", here)
            assert "```" in words_of(await discord.slash(1, "word play", there))
            async with crowd.playing(4, [here, there]):
                await crowd.more(200)
                assert not crowd.unsaved
                await discord.until(lambda: min(sum(posts(discord)[n::2]) for n in (0, 1)) > 10)
                await asyncio.to_thread(cluster.control, "restart")
                await crowd.more(200)
                # The process that identified later is still announcing.
                victim = min((0, 1), key=lambda n: sum(posts(discord)[n::2]))
                await (first, second)[victim].stop(signal.SIGKILL)
            assert 0 in posts(discord)[victim::2]
            async with shard(victim):
                await discord.until(lambda: all(posts(discord)), seconds=80)
        finally:
            await asyncio.gather(first.stop(signal.SIGKILL), second.stop(signal.SIGKILL))
    assert set(posts(discord)) == {1}
    assert crowd.saved <= await stored(url) <= crowd.sent
    assert (discord.rest.over_limit, discord.rest.syncs, len(discord.rest.messages[reminded])) == (
        0,
        1,
        1,
    )
    assert min(later - earlier for earlier, later in pairwise(discord.gateway.identified_at)) >= 5
    assert "Traceback" not in first.log + second.log
