"""Moves in every game, by slash command and by tap, beside the floor."""

import asyncio
import itertools
import os
import signal
import statistics
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path

from benchmarks.load import SETTLE, Request, Timing, crowd, run, start_posting
from benchmarks.report import row, table
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.postgres import Cluster, programs

SERVERS, PLAYERS, ROUNDS = 1000, 1000, 5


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


@contextmanager
def _frozen(*bots: BotProcess) -> Iterator[None]:
    """So that a bot's edits take no time from whatever is being measured instead."""
    for bot in bots:
        os.kill(bot.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for bot in bots:
            os.kill(bot.pid, signal.SIGCONT)


async def _beside(floor: Floor, bot: BotProcess, requests: list[Request]) -> tuple[Timing, float]:
    """The requests' timing, and their rate as a share of the floor's just before and after."""
    with _frozen(bot):
        before = await floor.time()
    timing = await run(requests)
    with _frozen(bot):
        return timing, 2 * timing.rate / (before + await floor.time())


async def _warm_up(discord: StandIn, games: Sequence[str] = tuple(GAMES)) -> None:
    await asyncio.sleep(SETTLE)
    await run(await crowd(discord, games, 400, text_boards=False))


async def moves(folder: Path, games: Sequence[str] = tuple(GAMES)) -> None:
    table("Moves", "Game", "By", "Board", "A second", "Of the floor", "p50 ms", "p99 ms", "Calls")
    mixes = {key: [key] for key in games} | ({"all mixed": games} if len(games) > 1 else {})
    async with (
        floor_bot(folder) as floor,
        StandIn(SERVERS, strict=False) as discord,
        BotProcess(discord, folder) as bot,
    ):
        await _warm_up(discord, games)
        for name, mix in mixes.items():
            for text_boards in (True, False):
                for tapping in (False, True):
                    requests = await crowd(discord, mix, PLAYERS, text_boards, tapping)
                    calls = discord.calls
                    (rate, p50, p99, count), share = await _beside(floor, bot, requests)
                    how = "tap" if tapping else "slash", "text" if text_boards else "picture"
                    each = f"{(discord.calls - calls) / count:g}"
                    row(
                        name, *how, f"{rate:,.0f}", f"{share:.2f}", f"{p50:.0f}", f"{p99:.0f}", each
                    )
        rate, p50, p99, _ = map(statistics.median, zip(*floor.timings, strict=True))
        row("the floor", "slash", "a line", f"{rate:,.0f}", "1.00", f"{p50:.0f}", f"{p99:.0f}", 1)
        print(f"\nMemory: {bot.megabytes():.0f} MB; the floor {floor.process.megabytes():.0f} MB.")


async def live_moves(folder: Path) -> None:
    """One bot has a live post in each of its servers, and one has none. They take turns."""
    columns = (
        "By",
        "Board",
        "A second",
        "Of the floor",
        "Of the rate without",
        "Edits a second",
        "Calls",
    )
    table(f"All games mixed, with live posts in {SERVERS:,} servers: medians of {ROUNDS}", *columns)
    (folder / "quiet").mkdir()
    async with StandIn(SERVERS, strict=False) as live, StandIn(SERVERS, strict=False) as quiet:
        await start_posting(live, folder)
        async with (
            floor_bot(folder) as floor,
            BotProcess(live, folder) as live_bot,
            BotProcess(quiet, folder / "quiet") as quiet_bot,
        ):
            await asyncio.gather(_warm_up(live), _warm_up(quiet))
            for text_boards, tapping in itertools.product((True, False), (False, True)):
                rounds = []
                for _ in range(ROUNDS):
                    with _frozen(live_bot):
                        without = await run(
                            await crowd(quiet, tuple(GAMES), PLAYERS, text_boards, tapping)
                        )
                    with _frozen(quiet_bot):
                        requests = await crowd(live, tuple(GAMES), PLAYERS, text_boards, tapping)
                        calls, edits = live.calls, len(live.rest.edits)
                        timing, share = await _beside(floor, live_bot, requests)
                    edit_rate = (len(live.rest.edits) - edits) * timing.rate / timing.count
                    each = (live.calls - calls) / timing.count
                    rounds.append((timing.rate, share, timing.rate / without.rate, edit_rate, each))
                rate, share, kept, edit_rate, each = map(
                    statistics.median, zip(*rounds, strict=True)
                )
                how = "tap" if tapping else "slash", "text" if text_boards else "picture"
                row(
                    *how,
                    f"{rate:,.0f}",
                    f"{share:.2f}",
                    f"{kept:.2f}",
                    f"{edit_rate:.0f}",
                    f"{each:g}",
                )


async def memory(folder: Path) -> None:
    table("Memory with live posts in 1,000 servers", "After", "MB", "Times the floor")
    async with floor_bot(folder) as floor, AsyncExitStack() as stack:
        discord = await stack.enter_async_context(StandIn(SERVERS, strict=False))
        await start_posting(discord, folder)
        bot, made = await stack.enter_async_context(BotProcess(discord, folder)), 0
        for goal in (10_000, 100_000, 200_000):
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
                await _warm_up(discord)
                timing = await run(await crowd(discord, tuple(GAMES), 3 * PLAYERS))
            rates.append(timing.rate)
            row(name, f"{timing.rate:,.0f}", f"{timing.rate / rates[0]:.2f}", f"{timing.p99:.0f}")
    return None
