"""The announcement to 2,000 servers, with recaps, while people play."""

import itertools
import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.large import SERVERS, large_database
from benchmarks.load import crowd, run
from benchmarks.report import row, table
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.rest import LIMIT


async def announcement(folder: Path) -> None:
    table(
        "The announcement to 2,000 servers",
        "While",
        "Posts a second",
        "Of the limit",
        "429s",
        "Guess p99 ms",
        "Times the p99 at rest",
    )
    path = await large_database(folder)
    async with StandIn(SERVERS, strict=False) as discord, BotProcess(discord, folder):
        posted, games = discord.rest.posted_at, tuple(GAMES)
        await run(await crowd(discord, games, 400))
        at_rest, requests = (
            await run(await crowd(discord, games, 4000)),
            await crowd(discord, games, 6000),
        )
        with closing(sqlite3.connect(path)) as link, link:
            link.execute("UPDATE servers SET channel = server + 1")
        await discord.until(lambda: posted, seconds=70)  # The next minute's pass finds them owed.
        meanwhile = await run(itertools.takewhile(lambda _: len(posted) < SERVERS // 2, requests))
        busy = len(posted)
        await discord.until(lambda: len(posted) == SERVERS, seconds=120)
        for name, times in (
            ("guesses run flat out", posted[:busy]),
            ("nobody plays", posted[busy:]),
        ):
            rate = (len(times) - 1) / (times[-1] - times[0])
            waits = (
                (f"{meanwhile.p99:.0f}", f"{meanwhile.p99 / at_rest.p99:.2f}")
                if times[0] == posted[0]
                else ("", "")
            )
            row(name, f"{rate:.1f}", f"{rate / LIMIT:.2f}", discord.rest.over_limit, *waits)
