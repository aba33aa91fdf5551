"""Players by the thousand, with 50 requests in flight."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.scripts import SCRIPTS
from bot.cogs.games import GAME_COGS
from bot.discord_io.controls import Guess, Move, Switch
from bot.records.boards import daily
from bot.store import servers as stored_servers
from bot.store.sqlite import SQLite
from puzzles.games import GAMES
from puzzles.seed import DAY_ZERO, Seed
from standin import BotProcess, StandIn
from standin.payloads import Json, channel_of
from standin.server import words_of

IN_FLIGHT = 50
SETTLE = 15  # Seconds for a new process to make its stock of puzzles.
OPTIONS = {key: cog.option for key, cog in GAME_COGS.items()}
NEW_PLAYERS = itertools.count(10**9)

Request = Callable[[], Awaitable[object]]


class Timing(NamedTuple):
    rate: float
    p50: float  # Milliseconds.
    p99: float
    count: int


async def run(requests: Iterable[Request], in_flight: int = IN_FLIGHT) -> Timing:
    queue, waits = iter(requests), []

    async def work() -> None:
        for request in queue:
            began = time.perf_counter()
            await request()
            waits.append(time.perf_counter() - began)

    began = time.perf_counter()
    async with asyncio.timeout(300):
        await asyncio.gather(*(work() for _ in range(in_flight)))
    rate, waits = len(waits) / (time.perf_counter() - began), sorted(waits) or [0]
    return Timing(
        rate, 1000 * waits[len(waits) // 2], 1000 * waits[len(waits) * 99 // 100], len(waits)
    )


def checked(message: Json) -> Json:
    """A refusal is cheaper than a move, so none may be counted as one."""
    if "⚠️" in (text := words_of(message)) or "out of date" in text:
        raise RuntimeError(f"The bot refused: {text}")
    return message


def today(discord: StandIn) -> int:
    return int(discord.now() // 86400) - (DAY_ZERO.toordinal() - 719163)


async def start_posting(discord: StandIn, folder: Path) -> None:
    """Give every server a channel, and run the bot until each has today's post."""
    async with SQLite(folder / "sameday.db") as db:
        changes = (
            stored_servers.change(each, {"channel": channel_of(each)}) for each in discord.servers
        )
        await db.commit(*itertools.chain.from_iterable(changes))
    async with BotProcess(discord, folder) as bot:
        await discord.until(
            lambda: len(discord.rest.posted_at) >= len(discord.servers), seconds=120
        )
        await bot.stop()


class Player:
    def __init__(
        self, discord: StandIn, number: int, server: int, game: str, puzzle: object
    ) -> None:
        self._discord, self._id, self._server, self._game = discord, number, server, game
        self._puzzle_id = daily(game, today(discord))
        self._board: Json = {}
        self._in_order = asyncio.Lock()
        self.script = SCRIPTS[game](puzzle, Random())
        self._seen = len(self.script.before.split(",")) if self.script.before else 0

    async def prepare(self, text_boards: bool, tapping: bool) -> None:
        if text_boards:
            panel = await self._discord.slash(self._id, "settings", self._server)
            await self._discord.tap(
                self._id, panel, Switch("text_boards", 1).encode(), self._server
            )
        if self.script.before:
            await self.type(self.script.before)
        elif tapping:
            self._board = await self._discord.slash(self._id, f"{self._game} play", self._server)

    async def move(self, move: str, tapping: bool) -> None:
        async with self._in_order:
            await (self.tap if tapping else self.type)(move)

    async def type(self, move: str) -> None:
        option = {OPTIONS[self._game]: move}
        self._board = checked(
            await self._discord.slash(self._id, f"{self._game} guess", self._server, **option)
        )

    async def tap(self, move: str) -> None:
        """The control that makes the move: for a word, the modal's Submit."""
        board = self._puzzle_id
        if OPTIONS[self._game] == "word" and move[0] != "/":
            reply = self._discord.submit(
                self._id, self._board, Guess(board).encode(), move, self._server
            )
        else:
            custom_id = Move(board, self._seen, 0, "", self.script.draft, move).encode()
            reply = self._discord.tap(self._id, self._board, custom_id, self._server)
        self._board = checked(await reply)
        self._seen += 1


async def crowd(
    discord: StandIn,
    games: Sequence[str],
    size: int,
    text_boards: bool = True,
    tapping: bool = False,
    ids: Iterator[int] = NEW_PLAYERS,
    servers: Sequence[int] = (),
) -> list[Request]:
    """Every player's first move, then every player's second, and so on to their wins."""
    puzzles = {key: GAMES[key].generate(Seed(key, today(discord))) for key in games}
    seats = zip(
        range(size), ids, itertools.cycle(servers or discord.servers), itertools.cycle(games)
    )
    players = [
        Player(discord, number, server, key, puzzles[key]) for _, number, server, key in seats
    ]
    await run(partial(player.prepare, text_boards, tapping) for player in players)
    return in_turns(players, tapping)


def in_turns(players: Sequence[Player], tapping: bool) -> list[Request]:
    moves = [[partial(p.move, move, tapping) for move in p.script.timed] for p in players]
    return [move for turn in itertools.zip_longest(*moves) for move in turn if move]
