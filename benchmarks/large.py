"""A server of 10,000 players and 1,000,000 results, beside small ones."""

import asyncio
import itertools
import shutil
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from benchmarks.history import RUNS, WINS, seed
from benchmarks.load import Request, Timing, checked, crowd, run, today
from benchmarks.report import row, table
from bot.arcade.calendar import Calendar
from bot.arcade.standings import PAGE, Standings, Table
from bot.store.sqlite import SQLite
from bot.views.leaderboard import PERIODS
from puzzles.games import GAMES
from standin import BotProcess, StandIn

PLAYERS, SERVERS = 10_000, 2000
# The obvious way to rank streaks, done as well as SQL allows.
RECOMPUTE = f"""
    SELECT player, MAX(CASE WHEN last_win >= ? THEN length ELSE 0 END) AS score, MAX(length) AS best
    FROM ({RUNS.format(wins=WINS)}) JOIN members USING (player) WHERE server = ?
    GROUP BY player ORDER BY score DESC, best DESC"""


async def large_database(folder: Path) -> Path:
    """A fresh copy in `folder`, of one that is made once for the whole run."""
    master = folder.parent / "large.db"
    if not master.exists():
        discord = StandIn(SERVERS)
        await seed(master, discord.servers, PLAYERS, today(discord))
    return Path(shutil.copy(master, folder / "sameday.db"))


async def _page_times(path: Path, server: int, day: int, players: int) -> tuple[float, float]:
    """Median milliseconds for the first page, and for any page."""
    random = Random()
    async with SQLite(path) as db:
        ranking = partial(
            Standings(db, Calendar(ZoneInfo("UTC"))).ranking, Table(server, "*", "streak", day)
        )

        async def median(last_start: int) -> float:
            starts = [random.randint(0, last_start) for _ in range(41)]
            return (
                await run((partial(ranking, range(s, s + PAGE), 10000 + s) for s in starts), 1)
            ).p50

        return await median(0), await median(players - PAGE)


async def leaderboard(folder: Path) -> None:
    table(
        "The streak leaderboard, with the caller's rank",
        "Size",
        "First page ms",
        "Any page ms",
        "Ratio",
    )
    discord, path = StandIn(), await large_database(folder)
    server, day = discord.servers[0], today(discord)
    with closing(sqlite3.connect(path)) as link:
        began = time.perf_counter()
        link.execute(RECOMPUTE, (day - 1, server)).fetchall()
        recomputed = 1000 * (time.perf_counter() - began)
    first, anywhere = await _page_times(path, server, day, PLAYERS)
    row(
        "10,000 players",
        f"{first:.1f}",
        f"{anywhere:.1f}",
        f"{recomputed / anywhere:.0f}× faster than recomputing ({recomputed:,.0f} ms)",
    )
    await seed(folder / "huge.db", [server], 10 * PLAYERS, day, whole=False)
    first, huge = await _page_times(folder / "huge.db", server, day, 10 * PLAYERS)
    row("100,000 players", f"{first:.1f}", f"{huge:.1f}", f"{huge / anywhere:.1f}× slower")


async def _guesses(
    discord: StandIn, ids: "itertools.count[int]", size: int = 1500
) -> list[Request]:
    return await crowd(discord, tuple(GAMES), size, ids=ids, servers=discord.servers[:1])


async def guesses(folder: Path) -> None:
    table("Guesses, all games mixed, text boards", "Database", "A second", "Of empty", "p99 ms")
    await large_database(folder)
    (folder / "empty").mkdir()
    async with (
        StandIn() as empty,
        StandIn() as large,
        BotProcess(empty, folder / "empty"),
        BotProcess(large, folder),
    ):
        ids, asking = itertools.count(10000), True

        async def keep_asking() -> None:
            for player in itertools.takewhile(lambda _: asking, itertools.count(10000)):
                checked(await large.slash(player, "leaderboard"))

        timings: dict[str, list[Timing]] = {
            "Empty": [],
            "1,000,000 results": [],
            "The same, with leaderboards back to back": [],
        }
        for _ in range(3):
            for place, discord in enumerate((empty, large, large)):
                requests, asking = (
                    await _guesses(discord, ids if place else itertools.count(next(_FRESH)), 1000),
                    place == 2,
                )
                asker = asyncio.create_task(keep_asking())
                list(timings.values())[place].append(await run(requests))
                asking = False
                await asker
        rates = {name: statistics.median(t.rate for t in each) for name, each in timings.items()}
        for name, each in timings.items():
            row(
                name,
                f"{rates[name]:,.0f}",
                f"{rates[name] / rates['Empty']:.2f}",
                f"{statistics.median(t.p99 for t in each):.0f}",
            )


_FRESH = itertools.count(10**6, 10**4)


async def commands(folder: Path) -> None:
    table(
        "Other commands and taps, one at a time: median (worst) ms",
        "Request",
        "12 players",
        "10,000 players",
    )
    await large_database(folder)
    async with StandIn(2) as discord, BotProcess(discord, folder):
        big, small = discord.servers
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
            "/sudoku practice": slash("sudoku practice"),
            "/solitaire practice": slash("solitaire practice"),
            "Solitaire hint": tap(f"move:solitaire:{day}:0:0:::/hint"),
        }
        for name, request in requests.items():
            timings = [
                await run((partial(request, 10000 + n, server) for n in players), 1)
                for server, players in ((small, range(12)), (big, range(12, 24)))
            ]
            row(name, *(f"{timing.p50:.1f} ({timing.p99:.0f})" for timing in timings))
            await asyncio.sleep(0.5)  # So that these few players stay under the limit on actions.
