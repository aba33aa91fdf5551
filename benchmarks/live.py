"""The live post: how soon it follows a finish, and what it costs to build."""

import asyncio
import statistics
import time
from bisect import bisect_left
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from benchmarks.history import FIRST_PLAYER
from benchmarks.large import PLAYERS, large_database
from benchmarks.load import checked, start_posting, today
from benchmarks.report import row, table
from bot.records.boards import daily
from bot.records.cards import POST, CardKey
from bot.services import Services
from bot.services.scoreboard import scoreboard
from bot.store.sqlite import SQLite
from bot.views.post import post_screen
from bot.views.recap import recap_lines
from bot.views.scoreboard import live_lines
from puzzles.attempt import GIVE_UP
from puzzles.games import GAMES
from puzzles.seed import Seed
from standin import BotProcess, StandIn
from standin.payloads import channel_of

ACTIVE, SECONDS, FINISHES_A_SECOND = 100, 60, 20


async def edits(folder: Path) -> None:
    """The posts are two hours old, so the limit on editing old messages applies."""
    title = (
        f"From a finish to the edited post: {ACTIVE} servers, {FINISHES_A_SECOND} finishes a second"
    )
    table(title, "Finishes", "Edits", "p50 s", "p99 s", "Closest two edits, s", "429s")
    noon = time.time() // 86400 * 86400 + 43200
    async with StandIn(ACTIVE, now=noon) as discord:
        await start_posting(discord, folder)
        discord.clock_offset += 7200
        answer = GAMES["word"].generate(Seed("word", today(discord))).answer
        random, finishes = Random(), []
        async with BotProcess(discord, folder):
            for player in range(FIRST_PLAYER, FIRST_PLAYER + SECONDS * FINISHES_A_SECOND):
                server, began = random.choice(discord.servers), time.monotonic()
                checked(await discord.slash(player, "word guess", server, word=answer))
                finishes.append((channel_of(server), began, time.monotonic()))
                await asyncio.sleep(1 / FINISHES_A_SECOND)
            await asyncio.sleep(25)
    edited = defaultdict(list)
    for at, channel, _ in discord.rest.edits:
        edited[channel].append(at)
    # An edit that lands within a moment of a finish may have been drawn before it.
    waits = [
        _first_after(edited[channel], ended + 0.05, ended) - began
        for channel, began, ended in finishes
    ]
    gaps = [b - a for times in edited.values() for a, b in pairwise(times)]
    percentiles = statistics.quantiles(waits, n=100)
    figures = (f"{figure:.1f}" for figure in (percentiles[49], percentiles[98], min(gaps)))
    row(f"{len(waits):,}", len(discord.rest.edits), *figures, discord.rest.over_limit)


def _first_after(times: list[float], sure: float, possible: float) -> float:
    """The first edit that surely holds a finish, or else the one that must have."""
    later = times[bisect_left(times, sure) :] or times[bisect_left(times, possible) :]
    if not later:
        raise RuntimeError("A finish never reached its post")
    return later[0]


async def _play_day(services: Services, server: int, day: int, random: Random) -> None:
    """Every member finishes three games, and one in five of those is lost."""
    at = services.calendars.host.moment(day, 12)
    solutions = {key: (await services.library.puzzle(daily(key, day))).solution for key in GAMES}

    async def play(player: int) -> None:
        caller = await services.calendars.caller(player, f"Player {player}", server, at)
        for key in random.sample(list(GAMES), 3):
            board = daily(key, day)
            if GAMES[key].timed:
                await services.play.act(caller._replace(at=at - random.randrange(600)), board)
            guesses = [GIVE_UP] if random.random() < 0.2 else solutions[key]
            for guess in guesses if key == "diamond" else [",".join(guesses)]:
                await services.play.act(caller, board, guess)

    for first in range(FIRST_PLAYER, FIRST_PLAYER + PLAYERS, 200):
        await asyncio.gather(*map(play, range(first, first + 200)))


async def _nobody_left(server: int, players: object) -> tuple[()]:
    return ()


async def building(folder: Path) -> None:
    table(
        f"Building the post: {PLAYERS:,} members, who each finish three games", "Work", "Median ms"
    )
    discord, random = StandIn(), Random()
    server, day = discord.servers[0], today(discord)
    async with SQLite(await large_database(folder)) as db:
        services = Services(db, ZoneInfo("UTC"))
        await services.start(time.time())
        for each in (day, day + 1):
            await _play_day(services, server, each, random)
        settings = await services.servers.settings(server)
        # A recap's weekday decides whether it has a podium, so the same results go under both.
        monday = day + 1 + -(day + 1) % 7

        async def scores() -> None:
            live_lines(await scoreboard(db, server, day + 1, list(GAMES)), 5)

        async def recap(on: int) -> None:
            recap_lines(await services.posts.recap(server, on, settings), on, 5)

        async def whole_post() -> None:
            post = await services.posts.post(server, day + 1, _nobody_left)
            post_screen(post, CardKey(POST, server, day + 1, 1), None)

        await _play_day(services, server, monday - 1, random)
        works = {
            "The scoreboard": scores,
            "The recap": lambda: recap(day + 2 if monday == day + 1 else day + 1),
            "Monday's recap, with the podium": lambda: recap(monday),
            "The whole post": whole_post,
        }
        for name, work in works.items():
            times = []
            for _ in range(9):
                began = time.perf_counter()
                await work()
                times.append(1000 * (time.perf_counter() - began))
            row(name, f"{statistics.median(times):.0f}")
