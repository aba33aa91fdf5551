"""Midnight in 2,000 servers: new posts with recaps, and an edit owed to every old one."""

import asyncio
import itertools
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.large import SERVERS, large_database
from benchmarks.load import crowd, run, start_posting
from benchmarks.report import row, table
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.rest import LIMIT

LEAD = 50  # Seconds from start-up to midnight.


def _rate(times: list[float]) -> float:
    return (len(times) - 1) / (times[-1] - times[0])


async def midnight(folder: Path) -> None:
    table(f"Midnight in {SERVERS:,} servers, each owed an edit", "Measure", "Result")
    path = await large_database(folder)
    at_midnight = time.time() // 86400 * 86400 + 86400
    async with StandIn(SERVERS, now=at_midnight - 7200, strict=False) as discord:
        await start_posting(discord, folder)
        posted, games = discord.rest.posted_at, tuple(GAMES)
        posted.clear()
        discord.clock_offset = at_midnight - LEAD - time.time()
        async with BotProcess(discord, folder):
            # One server takes the guesses, so that every other is owed exactly one edit.
            playing_in = discord.servers[1:2]
            # They tap, so they stay on their boards when the day turns.
            await run(await crowd(discord, games, 400, servers=playing_in))
            at_rest = await run(await crowd(discord, games, 2000, tapping=True, servers=playing_in))
            requests = await crowd(discord, games, 4000, tapping=True, servers=playing_in)
            await discord.until(lambda: discord.now() > at_midnight - 0.5, seconds=LEAD)
            discord.rest.edits.clear()
            with closing(sqlite3.connect(path)) as connection, connection:
                connection.execute("UPDATE cards SET version = version + 1, digest = ''")
            await discord.until(lambda: posted)
            meanwhile = await run(
                itertools.takewhile(lambda _: len(posted) < SERVERS // 4, requests)
            )
            await discord.until(lambda: len(posted) >= SERVERS, seconds=120)
            old_posts = {
                int(messages[0]["id"]) for messages in discord.rest.messages.values() if messages
            }
            while old_posts - {message for _, _, message in discord.rest.edits}:
                if time.monotonic() - posted[-1] > 120:
                    break
                await asyncio.sleep(1)
    edits = [(at, message) for at, _, message in discord.rest.edits if message in old_posts]
    rate = _rate(posted[:SERVERS])
    row("Posts a second", f"{rate:.1f}")
    row("Of Discord's limit", f"{rate / LIMIT:.2f}")
    row("Guess p99 meanwhile, in times that at rest", f"{meanwhile.p99 / at_rest.p99:.2f}")
    row("Edits made before the last post", sum(at < posted[SERVERS - 1] for at, _ in edits))
    row("Seconds from the last post to the last edit", f"{edits[-1][0] - posted[SERVERS - 1]:.0f}")
    row("Edits lost", len(old_posts - {message for _, message in edits}))
    row("429s", discord.rest.over_limit)
