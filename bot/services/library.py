"""Puzzles: made off the event loop, stored when first served, and read back ever after."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Any, TypeVar

import orjson

from bot.records.boards import DAILY, PuzzleId, daily
from bot.services.fresh_puzzles import FreshPuzzles
from bot.store import puzzles
from bot.store.database import Database, Statement
from puzzles.game import AnyGame, Puzzle
from puzzles.games import GAMES
from puzzles.seed import Seed
from puzzles.typed import Rejected

T = TypeVar("T")

IN_MEMORY = 1024


def random_id() -> int:
    """Names a practice board, match or share. It has nothing to do with any seed."""
    return 1 + secrets.randbelow(1 << 48)


def storing(puzzle_id: PuzzleId, puzzle: Puzzle) -> Statement:
    return puzzles.add(puzzle_id, orjson.dumps(asdict(puzzle)).decode())


class Library:
    def __init__(self, db: Database, secret: str) -> None:
        self._db, self._secret = db, secret
        self.fresh = FreshPuzzles()
        # A stored puzzle never changes, so no other process can make these stale.
        self._served: OrderedDict[PuzzleId, Puzzle] = OrderedDict()
        self._fetching: dict[PuzzleId, asyncio.Task[Puzzle]] = {}
        self._ahead: dict[PuzzleId, Puzzle] = {}
        # Two, so that one slow hint holds nobody up; more would only starve the event loop.
        self._solvers = ThreadPoolExecutor(2, "solver")

    async def run_solver(self, work: Callable[..., T], *args: Any) -> T:
        """Work out a hint, an answer page or a daily puzzle without stalling everyone else."""
        return await asyncio.get_running_loop().run_in_executor(self._solvers, work, *args)

    async def puzzle(self, puzzle_id: PuzzleId) -> Puzzle:
        if puzzle_id in self._served:
            self._served.move_to_end(puzzle_id)
            return self._served[puzzle_id]
        if puzzle_id not in self._fetching:
            self._fetching[puzzle_id] = asyncio.create_task(self._fetch(puzzle_id))
        return await self._fetching[puzzle_id]

    def remember(self, puzzle_id: PuzzleId, puzzle: Puzzle) -> None:
        self._served[puzzle_id] = puzzle
        if len(self._served) > IN_MEMORY:
            self._served.popitem(last=False)

    async def make_ahead(self, today: int) -> None:
        """The puzzles of each day that is today in some zone, or soon will be.

        They are not stored yet, so that a secret set tonight still governs tomorrow's.
        """
        wanted = [daily(game, day) for day in (today, today + 1, today - 1) for game in GAMES]
        self._ahead = {key: puzzle for key, puzzle in self._ahead.items() if key in wanted}
        for puzzle_id in wanted:
            self._ahead[puzzle_id] = self._served.get(puzzle_id) or await self._make(puzzle_id)

    async def random_puzzle(self, game: AnyGame, level: str) -> Puzzle:
        """Never a daily one that may still count, which a small stock would now and then give."""
        while True:
            puzzle = await self.fresh.take(game, level)
            if puzzle not in self._ahead.values():
                return puzzle

    async def _make(self, puzzle_id: PuzzleId) -> Puzzle:
        if puzzle_id.kind != DAILY:
            raise Rejected("That board is no longer stored. `practice` starts a new one.")
        seed = Seed(puzzle_id.game, puzzle_id.number, self._secret)
        generate = GAMES[puzzle_id.game].generate
        return self._ahead.get(puzzle_id) or await self.run_solver(generate, seed)

    async def _fetch(self, puzzle_id: PuzzleId) -> Puzzle:
        try:
            while (body := await puzzles.body(self._db, puzzle_id)) is None:
                await self._db.commit(storing(puzzle_id, await self._make(puzzle_id)))
        finally:
            del self._fetching[puzzle_id]
        puzzle: Puzzle = GAMES[puzzle_id.game].puzzle_type(**orjson.loads(body))
        self.remember(puzzle_id, puzzle)
        return puzzle
