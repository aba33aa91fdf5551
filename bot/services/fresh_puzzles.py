"""Puzzles from random seeds, for practice and matches. A few of each are kept ready."""

import asyncio
import secrets
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from puzzles.game import AnyGame, Puzzle
from puzzles.games import GAMES
from puzzles.seed import LEVELS, Seed
from puzzles.typed import Rejected

USUAL_LEVEL = "Medium"  # Of a match, unless another is asked for.
MOST_WAITING = 200


def _wanted(level: str) -> int:
    """How many of one game to keep ready at this level."""
    return 4 if level in ("", USUAL_LEVEL) else 2


def _daily_levels(game: AnyGame) -> list[str]:
    return [level for level in game.levels if level in LEVELS] or [""]


class FreshPuzzles:
    def __init__(self) -> None:
        self._ready: dict[tuple[str, str], list[Puzzle]] = defaultdict(list)
        # A thread of its own, so that a flood of practice never holds up a hint.
        self._generator = ThreadPoolExecutor(1, "generator")
        self._waiting = 0
        self._stopping = False

    async def take(self, game: AnyGame, level: str = "") -> Puzzle:
        """With no level, any of those that a daily puzzle can have."""
        levels = [level] if level else _daily_levels(game)
        if stocked := [each for each in levels if self._ready[game.key, each]]:
            return self._ready[game.key, secrets.choice(stocked)].pop()
        if self._waiting >= MOST_WAITING:
            raise Rejected("Too many new boards are being made just now. Try again in a minute.")
        return await self._make(game, secrets.choice(levels))

    async def restock(self) -> None:
        """Only while nobody is waiting for a puzzle."""
        while not self._waiting and not self._stopping and (needed := self._most_needed()):
            game, level = needed
            with suppress(Rejected):  # A shutdown has begun.
                self._ready[game.key, level].append(await self._make(game, level))

    def _most_needed(self) -> tuple[AnyGame, str] | None:
        shortfalls = {
            (game, level): _wanted(level) - len(self._ready[game.key, level])
            for game in GAMES.values()
            for level in game.levels or ("",)
        }
        neediest = max(shortfalls, key=shortfalls.__getitem__)
        return neediest if shortfalls[neediest] > 0 else None

    def stop(self) -> None:
        """Refuse those still waiting, so that a shutdown can answer them in time."""
        self._stopping = True

    async def _make(self, game: AnyGame, level: str) -> Puzzle:
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._generator, self._generate, game, level)
        finally:
            self._waiting -= 1

    def _generate(self, game: AnyGame, level: str) -> Puzzle:
        if self._stopping:
            raise Rejected("I'm restarting. Try again in a minute.")
        # The secret is thrown away, so nothing that is shown or stored can remake the puzzle.
        seed = Seed(game.key, secrets.randbelow(1 << 20), secrets.token_hex(16), level)
        puzzle: Puzzle = game.generate(seed)
        return puzzle
