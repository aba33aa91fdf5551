"""Moves in every game, by slash command and by tap, beside the floor."""

import statistics
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from benchmarks.load import Request, Timing, crowd, run
from benchmarks.report import row, table
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.postgres import Cluster, programs

SERVERS, PLAYERS = 1000, 1000


class Floor:
    """It is timed again beside each row, since a shared machine's speed drifts."""

    def __init__(self, discord: StandIn, process: BotProcess) -> None:
        self._discord, self.process = discord, process
        self.timings: list[Timing] = []

    async def time(self) -> float:
        discord = self._discord
        guesses = (
            partial(discord.slash, n, "guess", discord.servers[n % SERVERS], word="crane")
            for n in range(4000)
        )
        self.timings.append(await run(guesses))
        return self.timings[-1].rate


@asynccontextmanager
async def floor_bot(folder: Path) -> AsyncIterator[Floor]:
    root = str(Path(__file__).parent.parent)
    async with (
        StandIn(SERVERS, strict=False) as discord,
        BotProcess(discord, folder, program="benchmarks.floor:main", PYTHONPATH=root) as process,
    ):
        floor = Floor(discord, process)
        await floor.time()
        yield floor


async def _beside(floor: Floor, requests: list[Request]) -> tuple[Timing, float]:
    before, timing = await floor.time(), await run(requests)
    return timing, 2 * timing.rate / (before + await floor.time())


async def moves(folder: Path, games: Sequence[str] = tuple(GAMES)) -> None:
    table("Moves", "Game", "By", "Board", "A second", "Of the floor", "p50 ms", "p99 ms", "Calls")
    mixes = {key: [key] for key in games} | ({"all mixed": games} if len(games) > 1 else {})
    async with (
        floor_bot(folder) as floor,
        StandIn(SERVERS, strict=False) as discord,
        BotProcess(discord, folder) as bot,
    ):
        await run(await crowd(discord, games, 400, text_boards=False))  # Warm up.
        for name, mix in mixes.items():
            for text_boards in (True, False):
                for tapping in (False, True):
                    requests = await crowd(discord, mix, PLAYERS, text_boards, tapping)
                    calls = discord.calls
                    (rate, p50, p99, count), share = await _beside(floor, requests)
                    how = "tap" if tapping else "slash", "text" if text_boards else "picture"
                    each = f"{(discord.calls - calls) / count:g}"
                    row(
                        name, *how, f"{rate:,.0f}", f"{share:.2f}", f"{p50:.0f}", f"{p99:.0f}", each
                    )
        rate, p50, p99, _ = map(statistics.median, zip(*floor.timings, strict=True))
        row("the floor", "slash", "a line", f"{rate:,.0f}", "1.00", f"{p50:.0f}", f"{p99:.0f}", 1)
        print(f"\nMemory: {bot.megabytes():.0f} MB; the floor {floor.process.megabytes():.0f} MB.")


async def memory(folder: Path) -> None:
    table("Memory with 1,000 servers", "After", "MB", "Times the floor")
    async with (
        floor_bot(folder) as floor,
        StandIn(SERVERS, strict=False) as discord,
        BotProcess(discord, folder) as bot,
    ):
        made = 0
        for goal in (10_000, 100_000):
            while made < goal:
                made += (
                    await run(await crowd(discord, tuple(GAMES), 1300, text_boards=False))
                ).count
            row(
                f"{made:,} moves",
                f"{bot.megabytes():.1f}",
                f"{bot.megabytes() / floor.process.megabytes():.2f}",
            )


async def postgres(folder: Path) -> None:
    if not programs():
        return print("\nPostgreSQL is not installed, so its rows are left out.")
    table("PostgreSQL, all games mixed, text boards", "Database", "A second", "Of SQLite", "p99 ms")
    with Cluster() as cluster:
        rates = []
        for name, settings in (
            ("SQLite", {}),
            ("PostgreSQL", {"DATABASE_URL": cluster.new_database()}),
        ):
            async with (
                StandIn(SERVERS, strict=False) as discord,
                BotProcess(discord, folder, **settings),
            ):
                await run(await crowd(discord, tuple(GAMES), 400))
                timing = await run(await crowd(discord, tuple(GAMES), 3 * PLAYERS))
            rates.append(timing.rate)
            row(name, f"{timing.rate:,.0f}", f"{timing.rate / rates[0]:.2f}", f"{timing.p99:.0f}")
    return None
