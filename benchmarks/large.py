"""A server of 10,000 players and 1,000,000 results, beside small ones."""

import asyncio
import itertools
import shutil
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.history import RUNS, seed
from benchmarks.load import SETTLE, Timing, checked, crowd, run, today
from benchmarks.report import row, table
from bot.services.standings import PAGE
from bot.views.leaderboard import PERIODS
from puzzles.games import GAMES
from standin import BotProcess, StandIn

PLAYERS, SERVERS = 10_000, 2000
# The obvious way to rank streaks, done as well as SQL allows, and not even counting freezes.
RECOMPUTE = f"""
    SELECT player, MAX(CASE WHEN last_win >= ? THEN length ELSE 0 END) AS score, MAX(length) AS best
    FROM ({RUNS}) JOIN members USING (player) WHERE server = ?
    GROUP BY player ORDER BY score DESC, best DESC"""


async def large_database(folder: Path) -> Path:
    """A fresh copy in `folder`, of one that is made once for the whole run."""
    master = folder.parent / "large.db"
    if not master.exists():
        discord = StandIn(SERVERS)
        await seed(master, discord.servers, PLAYERS, today(discord))
    return Path(shutil.copy(master, folder / "sameday.db"))


async def _any_page(path: Path, players: int) -> float:
    """Median milliseconds from a tap to its reply, for random pages and callers."""
    async with (
        StandIn(strict=False) as discord,
        BotProcess(discord, path.parent, DATABASE_URL=f"sqlite:///{path}"),
    ):
        random, board = Random(), await discord.slash(10000, "leaderboard")
        taps = (
            partial(
                discord.tap,
                10000 + random.randrange(players),
                board,
                f"ranks:0:*:streak:{random.randrange(players // PAGE)}:on",
            )
            for _ in range(45)
        )
        await asyncio.sleep(SETTLE)
        return (await run(taps, 1)).p50


async def leaderboard(folder: Path) -> None:
    table(
        "The streak leaderboard, with the caller's rank",
        "Size",
        "Any page ms",
        "Ratio",
    )
    discord, path = StandIn(), await large_database(folder)
    server, day = discord.servers[0], today(discord)
    with closing(sqlite3.connect(path)) as link:
        began = time.perf_counter()
        link.execute(RECOMPUTE, (day - 1, server)).fetchall()
        recomputed = 1000 * (time.perf_counter() - began)
    anywhere = await _any_page(path, PLAYERS)
    row(
        "10,000 players",
        f"{anywhere:.1f}",
        f"{recomputed / anywhere:.0f}× faster than recomputing ({recomputed:,.0f} ms)",
    )


async def _guesses(discord: StandIn, ids: Iterator[int], with_leaderboards: bool) -> Timing:
    requests = await crowd(discord, tuple(GAMES), 1000, ids=ids, servers=discord.servers[:1])
    playing, askers = asyncio.create_task(run(requests)), itertools.count(10000)
    while with_leaderboards and not playing.done():
        checked(await discord.slash(next(askers), "leaderboard"))
    return await playing


async def guesses(folder: Path) -> None:
    table("Guesses, all games mixed, text boards", "Database", "A second", "Of empty", "p99 ms")
    await large_database(folder)
    (folder / "empty").mkdir()
    async with (
        StandIn(strict=False) as empty,
        StandIn(strict=False) as large,
        BotProcess(empty, folder / "empty"),
        BotProcess(large, folder),
    ):
        await asyncio.sleep(SETTLE)
        regulars, newcomers = itertools.count(10000), itertools.count(10000)
        cases = {
            "Empty": (empty, newcomers, False),
            "1,000,000 results": (large, regulars, False),
            "The same, with leaderboards back to back": (large, regulars, True),
        }
        rounds = [[await _guesses(*case) for case in cases.values()] for _ in range(3)]
    medians = [
        Timing(*map(statistics.median, zip(*each, strict=True)))
        for each in zip(*rounds, strict=True)
    ]
    for name, (rate, _, p99, _) in zip(cases, medians, strict=True):
        row(name, f"{rate:,.0f}", f"{rate / medians[0].rate:.2f}", f"{p99:.0f}")


async def commands(folder: Path) -> None:
    table(
        "Other commands and taps, one at a time: median (worst) ms",
        "Request",
        "12 players",
        "10,000 players",
    )
    await large_database(folder)
    async with StandIn(2, strict=False) as discord, BotProcess(discord, folder):
        big, small = discord.servers
        await asyncio.sleep(SETTLE)
        # The history ends yesterday, so today's results come from real play.
        await run(
            await crowd(
                discord, ["word"], PLAYERS, False, ids=itertools.count(10000), servers=[big]
            )
        )
        panel = await discord.slash(10000, "settings")

        def slash(name: str, **options: str) -> Callable[[int, int], Awaitable[object]]:
            return lambda player, server: discord.slash(player, name, server, **options)

        def tap(custom_id: str) -> Callable[[int, int], Awaitable[object]]:
            return lambda player, server: discord.tap(player, panel, custom_id, server)

        day = today(discord)
        requests = {
            **{
                f"/{name}": slash(name)
                for name in ("today", "stats", "settings", "setup", "help", "mydata export")
            },
            **{
                f"/word {name}": slash(f"word {name}")
                for name in ("play", "share", "answer", "practice", "rules")
            },
            **{f"/leaderboard {period}": slash("leaderboard", period=period) for period in PERIODS},
            "Leaderboard page 500": tap("ranks:0:*:all:500:on"),
            "Share my day": tap(f"shareday:{day}"),
            "Next game": tap("next"),
            "Copy": tap(f"copy:word:{day}"),
            "Full results": tap(f"ranks:0:word:today:0:game:{day - 1}"),
            "/duel": slash("duel", game="word"),
            "/setword": slash("setword"),
            "/coop": slash("coop", game="word"),
            "Reminder": tap("remind"),
            "Hide me": tap("set:hidden:1"),
            "Show me": tap("set:hidden:0"),
            "Solitaire hint": tap(f"move:solitaire:{day}:0:0:::/hint"),
            "Erase it all": tap("erase"),
        }
        for name, request in requests.items():
            timings = [
                await run((partial(request, 10000 + n, server) for n in players), 1)
                for server, players in ((small, range(12)), (big, range(12, 24)))
            ]
            row(name, *(f"{timing.p50:.1f} ({timing.p99:.0f})" for timing in timings))
            await asyncio.sleep(0.5)  # So that these few players stay under the limit on actions.
