"""Moves at a steady rate, on a disk that is slow to sync and a long way from Discord.

`slow_sync.c` is preloaded into the bot and the PostgreSQL server alike, and sleeps before each
real fsync and fdatasync. A move is timed from when it is due until its reply reaches the
stand-in, so it includes half of the round trip.
"""

import asyncio
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import Request, crowd, run
from benchmarks.report import row, table
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.postgres import Cluster, programs

SYNC_MS, ROUND_TRIP_MS, RATE = 30, 150, 200
SERVERS, PLAYERS = 100, 400


@contextmanager
def _slow_sync() -> Iterator[str]:
    """The compiled library, in a folder that the PostgreSQL server's user can read."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        library, source = f"{folder}/slow_sync.so", Path(__file__).with_name("slow_sync.c")
        options = ["-shared", "-fPIC", f"-DSYNC_MS={SYNC_MS}"]
        subprocess.run(["cc", *options, "-o", library, source, "-ldl"], check=True)
        yield library


async def _wait_for(request: Request, due: float) -> float | None:
    """Milliseconds until the reply, or None if the move was refused."""
    try:
        await request()
    except RuntimeError:
        return None
    return 1000 * (time.perf_counter() - due)


async def _steadily(requests: Sequence[Request]) -> list[float | None]:
    """Each is sent on time however slow the replies are, as real players' moves would be."""
    began, sent = time.perf_counter(), []
    for number, request in enumerate(requests):
        due = began + number / RATE
        await asyncio.sleep(due - time.perf_counter())
        sent.append(asyncio.create_task(_wait_for(request, due)))
    return await asyncio.gather(*sent)


async def _play(folder: Path, **settings: str) -> list[float | None]:
    async with StandIn(SERVERS, strict=False) as discord, BotProcess(discord, folder, **settings):
        await run(await crowd(discord, tuple(GAMES), 40), in_flight=20)  # Warm up.
        requests = await crowd(discord, tuple(GAMES), PLAYERS)
        discord.latency = ROUND_TRIP_MS / 1000
        return await _steadily(requests)


async def slow_disk(folder: Path) -> None:
    if not (programs() and shutil.which("cc") and sys.platform == "linux"):
        print("\nThe slow disk needs Linux, PostgreSQL and a C compiler, so it is left out.")
        return
    title = f"A {SYNC_MS} ms sync, {ROUND_TRIP_MS} ms to Discord, {RATE} moves a second"
    table(title, "Database", "Moves", "p50 ms", "Times SQLite", "p99 ms", "Errors")
    with _slow_sync() as library, Cluster(LD_PRELOAD=library) as cluster:
        urls = {"SQLite": f"sqlite:///{folder}/slow.db", "PostgreSQL": cluster.new_database()}
        medians = {}
        for name, url in urls.items():
            replies = await _play(folder, DATABASE_URL=url, LD_PRELOAD=library)
            waits = [wait for wait in replies if wait is not None]
            if min(waits) < SYNC_MS + ROUND_TRIP_MS / 2:
                raise RuntimeError(f"{name} answered too soon to have waited for a slow sync")
            medians[name] = statistics.median(waits)
            row(
                name,
                f"{len(replies):,}",
                f"{medians[name]:.0f}",
                f"{medians[name] / medians['SQLite']:.2f}",
                f"{statistics.quantiles(waits, n=100)[-1]:.0f}",
                len(replies) - len(waits),
            )
