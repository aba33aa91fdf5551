"""Players by the thousand, with 50 requests in flight."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.scripts import SCRIPTS
from bot.cogs.games import GAME_COGS
from puzzles.games import GAMES
from puzzles.seed import DAY_ZERO, Seed
from standin import StandIn
from standin.payloads import Json
from standin.server import words_of

IN_FLIGHT = 50
OPTIONS = {key: cog.option for key, cog in GAME_COGS.items()}
_NEW_PLAYERS = itertools.count(10**9)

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


class Player:
    def __init__(
        self, discord: StandIn, number: int, server: int, game: str, puzzle: object
    ) -> None:
        self._discord, self._id, self._server, self._game = discord, number, server, game
        self._board: Json = {}
        self._in_order = asyncio.Lock()
        self.script = SCRIPTS[game](puzzle, Random())
        self._seen = len(self.script.before.split(",")) if self.script.before else 0

    async def prepare(self, text_boards: bool, tapping: bool) -> None:
        if text_boards:
            panel = await self._discord.slash(self._id, "settings", self._server)
            await self._discord.tap(self._id, panel, "set:text_boards:1", self._server)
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
        board = f"{self._game}:{today(self._discord)}"
        if OPTIONS[self._game] == "word" and move[0] != "/":
            reply = self._discord.submit(
                self._id, self._board, f"guess:{board}:", move, self._server
            )
        else:
            custom_id = f"move:{board}:{self._seen}:0::{self.script.draft}:{move}"
            reply = self._discord.tap(self._id, self._board, custom_id, self._server)
        self._board = checked(await reply)
        self._seen += 1


async def crowd(
    discord: StandIn,
    games: Sequence[str],
    size: int,
    text_boards: bool = True,
    tapping: bool = False,
    ids: Iterator[int] = _NEW_PLAYERS,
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
    moves = [[partial(p.move, move, tapping) for move in p.script.timed] for p in players]
    return [move for turn in itertools.zip_longest(*moves) for move in turn if move]
