"""Players who make moves against a real process until stopped, and remember the replies."""

import asyncio
from contextlib import asynccontextmanager, suppress

from bot.store import database_at, players, servers
from standin.payloads import channel_of
from standin.server import words_of
from tests.support.games import daily

DAY = 1099  # A Monday, so that puzzles are quick to make.
MIDNIGHT = 1_704_067_200 + 86400 * DAY
NOON = MIDNIGHT + 43200


def entry(player, turn):
    """Sudoku entries: each different, and a different order for each player."""
    solution = daily("sudoku", DAY).solution
    return solution[(player + turn) % len(solution)]


class Crowd:
    def __init__(self, discord):
        self.discord, self.players = discord, iter(range(10_000, 1_000_000))
        self.sent, self.saved, self.unsaved = set(), set(), set()

    async def move(self, player, turn, server=0):
        self.sent.add((player, entry(player, turn)))
        reply = words_of(
            await self.discord.slash(player, "sudoku guess", server, move=entry(player, turn))
        )
        assert "went wrong" not in reply
        (self.unsaved if "⚠️" in reply else self.saved).add((player, entry(player, turn)))
        return reply

    async def _play(self, places):
        with suppress(ConnectionError, KeyError):  # The bot has gone.
            for player in self.players:
                for turn in range(0, 30, len(places)):
                    await asyncio.gather(
                        *(self.move(player, turn + n, s) for n, s in enumerate(places))
                    )

    @asynccontextmanager
    async def playing(self, in_flight=30, places=(0,)):
        """With several servers, each player moves in all of them at once."""
        tasks = [asyncio.create_task(self._play(places)) for _ in range(in_flight)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            ended = await asyncio.gather(*tasks, return_exceptions=True)
        assert not [error for error in ended if isinstance(error, Exception)]

    async def more(self, count):
        goal = len(self.saved) + count
        await self.discord.until(lambda: len(self.saved) >= goal)


async def stored(url):
    """Every stored move, after checking that none is there twice."""
    async with database_at(url) as db:
        rows = await db.slow_query("SELECT owner, moves FROM attempts WHERE game = 'sudoku'")
    moves = [
        (player, f"r{int(move[:2]) // 9 + 1}c{int(move[:2]) % 9 + 1}={move[2]}")
        for player, text in rows
        for move in text.splitlines()
    ]
    assert len(moves) == len(set(moves))
    return set(moves)


async def choose_channels(discord, url):
    async with database_at(url) as db:
        await asyncio.gather(
            *(db.commit(*servers.change(s, {"channel": channel_of(s)})) for s in discord.servers)
        )


async def want_reminders(url, ids):
    """At midnight, so that they are due whenever the bot starts."""
    async with database_at(url) as db:
        await db.commit(
            *(players.change(player, "reminder", 1) for player in ids),
            *(players.change(player, "remind_hour", 0) for player in ids),
        )


def posts(discord):
    return [len(discord.rest.messages[channel_of(server)]) for server in discord.servers]
