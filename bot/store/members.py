"""Who is on which server's boards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.records.servers import Shards
from bot.store.database import Database, Row, Statement
from bot.store.sql import on_shards


class Listing(NamedTuple):
    name: str
    hidden: bool


def enrol(server: int, player: int, name: str) -> Statement:
    sql = """INSERT INTO members (server, player, name, hidden)
             VALUES ($1, $2, $3, COALESCE((SELECT hidden FROM players WHERE player = $2), 0))
             ON CONFLICT (server, player) DO UPDATE SET name = excluded.name"""
    return Statement(sql, (server, player, name))


def set_hidden(player: int, hidden: bool) -> Statement:
    return Statement("UPDATE members SET hidden = $2 WHERE player = $1", (player, int(hidden)))


async def listing(db: Database, server: int, player: int) -> Listing | None:
    sql = "SELECT name, hidden FROM members WHERE server = $1 AND player = $2"
    rows = await db.lookup(sql, server, player)
    return next((Listing(name, bool(hidden)) for name, hidden in rows), None)


async def after(db: Database, shards: Shards, last: tuple[int, int], limit: int) -> Sequence[Row]:
    """Rows of server and player, in order, from just past the last one."""
    sql = f"""SELECT server, player FROM members
              WHERE (server, player) > ($1, $2) AND {on_shards(shards)}
              ORDER BY server, player LIMIT $3"""
    return await db.slow_query(sql, *last, limit)


def unlist(server: int, players: Iterable[int]) -> list[Statement]:
    return [
        Statement(f"DELETE FROM {table} WHERE server = $1 AND player = $2", (server, player))
        for player in players
        for table in ("members", "scoreboards")
    ]
