"""Puzzles: made off the event loop, stored when first served, and read back ever after."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import orjson

from bot.store import boards
from bot.store.database import Database
from puzzles.game import AnyGame, Puzzle
from puzzles.games import GAMES
from puzzles.seed import Seed

T = TypeVar("T")
Key = tuple[str, int]

IN_MEMORY = 256


class Library:
    def __init__(self, db: Database, secret: str) -> None:
        self._db, self._secret = db, secret
        # A stored puzzle never changes, so no other process can make these stale.
        self._served: OrderedDict[Key, Puzzle] = OrderedDict()
        self._fetching: dict[Key, asyncio.Task[Puzzle]] = {}
        self._ahead: dict[Key, Puzzle] = {}
        # Two, so that one slow puzzle holds nobody up; more would only starve the event loop.
        self._thinkers = ThreadPoolExecutor(2, "solver")

    async def run_solver(self, work: Callable[..., T], *args: Any) -> T:
        """Run a generator or solver without stalling everyone else."""
        return await asyncio.get_running_loop().run_in_executor(self._thinkers, work, *args)

    async def puzzle(self, game: AnyGame, number: int) -> Puzzle:
        key = game.key, number
        if key in self._served:
            self._served.move_to_end(key)
            return self._served[key]
        if key not in self._fetching:
            self._fetching[key] = asyncio.create_task(self._fetch(game, number))
        return await self._fetching[key]

    async def make_ahead(self, today: int) -> None:
        """Not stored yet, so that a secret set tonight still governs tomorrow's puzzles."""
        self._ahead = {key: puzzle for key, puzzle in self._ahead.items() if key[1] >= today}
        for day in (today, today + 1):
            for game in GAMES.values():
                self._ahead[game.key, day] = await self._make(game, day)

    async def _make(self, game: AnyGame, number: int) -> Puzzle:
        seed = Seed(game.key, number, self._secret)
        return self._ahead.get((game.key, number)) or await self.run_solver(game.generate, seed)

    async def _fetch(self, game: AnyGame, number: int) -> Puzzle:
        try:
            while (body := await boards.puzzle(self._db, game.key, number)) is None:
                body = orjson.dumps(await self._make(game, number)).decode()
                if await boards.keep_puzzle(self._db, game.key, number, body):
                    break
        finally:
            del self._fetching[game.key, number]
        puzzle: Puzzle = game.puzzle_type(**orjson.loads(body))
        self._served[game.key, number] = puzzle
        if len(self._served) > IN_MEMORY:
            self._served.popitem(last=False)
        return puzzle
