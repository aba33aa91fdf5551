"""The slowest replies: those that wait for a generator or a solver."""

import asyncio
import itertools
import signal
import time
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path

from benchmarks.load import SETTLE, checked, crowd, run
from benchmarks.report import row, table
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.payloads import Json
from standin.server import words_of

FLOOD, SAMPLES = 100, 20


async def _timed(request: Awaitable[Json]) -> float:
    began = time.perf_counter()
    checked(await request)
    return 1000 * (time.perf_counter() - began)


async def flood(folder: Path) -> None:
    table(f"While {FLOOD} people ask for practice Solitaires", "Measure", "Result")
    ids = itertools.count(10000)
    async with StandIn(strict=False) as discord, BotProcess(discord, folder) as bot:
        await asyncio.sleep(SETTLE)
        solvers = [next(ids) for _ in range(SAMPLES)]
        for player in solvers:
            await discord.slash(player, "sudoku play")
        asking = [discord.slash(next(ids), "solitaire practice") for _ in range(FLOOD)]
        practice, hints = asyncio.gather(*map(_timed, asking)), []
        for player in solvers:
            await asyncio.sleep(0.05)
            if not practice.done():
                hints.append(await _timed(discord.slash(player, "sudoku guess", move="/hint")))
        slowest = max(await practice)
        row("The slowest practice board, ms", f"{slowest:,.0f}")
        row(f"The slowest of {len(hints)} hints in the daily Sudoku, ms", f"{max(hints):.0f}")
        row("That hint, as a share of that board", f"{max(hints) / slowest:.3f}")

        asked = [
            asyncio.create_task(discord.slash(next(ids), "solitaire practice"))
            for _ in range(2 * FLOOD)
        ]
        await asyncio.sleep(1)
        await bot.stop(signal.SIGTERM)
        answered, unanswered = await asyncio.wait(asked, timeout=1)
        for request in unanswered:
            request.cancel()
        told_to_retry = sum("Try again" in words_of(reply.result()) for reply in answered)
        row(f"SIGTERM during {2 * FLOOD} of them: told to try again", told_to_retry)
        row("Left unanswered", len(unanswered))


async def fresh_boards(folder: Path) -> None:
    """A practice board and a duel of one game twice a second, beside an ordinary move."""
    title = f"A new board on a quiet bot: the slowest of {SAMPLES}"
    table(title, "Game", "Practice ms", "Duel ms", "Move ms", "Worst, in times a move")
    ids, waits = itertools.count(10000), defaultdict(list)
    async with StandIn(strict=False) as discord, BotProcess(discord, folder):
        await run(await crowd(discord, tuple(GAMES), 80, text_boards=False))
        moves = {key: await crowd(discord, [key], SAMPLES, text_boards=False) for key in GAMES}
        await asyncio.sleep(SETTLE)
        for key, sample in itertools.product(GAMES, range(SAMPLES)):
            waits[key, "move"].append((await run([moves[key][sample]])).p50)
            waits[key, "practice"].append(await _timed(discord.slash(next(ids), f"{key} practice")))
            waits[key, "duel"].append(await _timed(discord.slash(next(ids), "duel", game=key)))
            await asyncio.sleep(0.5)
    for key in GAMES:
        practice, duel, move = (max(waits[key, kind]) for kind in ("practice", "duel", "move"))
        row(key, *(f"{each:.1f}" for each in (practice, duel, move, max(practice, duel) / move)))
