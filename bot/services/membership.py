"""Joining a server's boards, and finding those who have left the server."""

from collections.abc import Awaitable, Callable, Collection
from itertools import groupby
from operator import itemgetter

import orjson

from bot.records.servers import Shards
from bot.services.caller import Caller
from bot.store import cards, members, meta, scoreboards, servers
from bot.store.database import Database, Statement
from puzzles.board import in_rows

RECENT_DAYS = 3  # How far back a post that is still being edited can look.
AT_ONCE = 100  # The most members that Discord checks in one request.

# Given a server and some players, those known to have left it.
FindLeavers = Callable[[int, Collection[int]], Awaitable[Collection[int]]]


def enrolment(caller: Caller) -> list[Statement]:
    """Put the caller on this server's boards, with their name and their last few days."""
    if caller.server is None:
        return []
    return [
        servers.add(caller.server),
        members.enrol(caller.server, caller.player, caller.name),
        *listing(caller),
    ]


def listing(caller: Caller) -> list[Statement]:
    """Show the caller's last few days in every server that lists them."""
    since = caller.today - RECENT_DAYS
    return [
        servers.credit_win(caller.player, caller.today),
        scoreboards.post_attempts_since(caller.player, since),
        cards.touch_scoreboards_of(caller.player, since),
    ]


class Membership:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def enrol(self, caller: Caller) -> None:
        if statements := enrolment(caller):
            await self._db.commit(*statements)

    async def drop_leavers(
        self, server: int, players: Collection[int], find_leavers: FindLeavers
    ) -> bool:
        """True if any of these players had left."""
        left = await find_leavers(server, list(players)[:AT_ONCE]) if players else ()
        if left:
            await self._db.commit(
                *members.unlist(server, left), cards.touch_recent_scoreboards(server, RECENT_DAYS)
            )
        return bool(left)

    async def sweep(self, shards: Shards, requests: int, find_leavers: FindLeavers) -> None:
        """Check the next few batches of members, going round and round all of these shards'."""
        name = f"sweep {shards.ids[0]}"
        stored = await meta.get(self._db, name)
        place = orjson.loads(stored) if stored else {"server": 0, "player": 0}
        limit = requests * AT_ONCE
        rows = await members.after(self._db, shards, (place["server"], place["player"]), limit)
        batches = [
            (server, players)
            for server, group in groupby(rows, key=itemgetter(0))
            for players in in_rows([player for _, player in group], AT_ONCE)
        ]
        for server, players in batches[:requests]:
            await self.drop_leavers(server, players, find_leavers)
            place = {"server": server, "player": players[-1]}
        if len(rows) < limit and len(batches) <= requests:
            place = {"server": 0, "player": 0}
        if (text := orjson.dumps(place).decode()) != stored:
            await meta.swap(self._db, name, stored, text)
