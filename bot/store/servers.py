"""Servers' settings, who is on their boards, and their removal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.database import Database, Row, Statement

_KNOW = "INSERT INTO servers (server) VALUES ($1) ON CONFLICT DO NOTHING"


class Setup(NamedTuple):
    channel: int | None = None
    role: int | None = None
    thread: int = 0
    muted_games: str = ""  # Keys, separated by spaces.


async def setup(db: Database, server: int) -> Setup:
    rows = await db.lookup(
        f"SELECT {', '.join(Setup._fields)} FROM servers WHERE server = $1", server
    )
    return Setup(*rows[0]) if rows else Setup()


async def announcing(db: Database) -> dict[int, Setup]:
    sql = f"SELECT server, {', '.join(Setup._fields)} FROM servers WHERE channel IS NOT NULL"
    return {
        server: Setup(*rest) for server, *rest in await db.slow_query(f"{sql} AND left_on IS NULL")
    }


async def change(db: Database, server: int, **changes: int | str | None) -> None:
    updates = [
        Statement(f"UPDATE servers SET {field} = $2 WHERE server = $1", (server, changes[field]))
        for field in Setup._fields
        if field in changes
    ]
    await db.commit(Statement(_KNOW, (server,)), *updates)


async def meet(db: Database, server: int) -> bool:
    """True only the first time."""
    return await db.commit(Statement(_KNOW, (server,), guard=True))


def enrol(server: int, player: int, name: str) -> list[Statement]:
    sql = """INSERT INTO members
             VALUES ($1, $2, $3, COALESCE((SELECT hidden FROM players WHERE player = $2), 0))
             ON CONFLICT (server, player) DO UPDATE SET name = excluded.name"""
    return [Statement(_KNOW, (server,)), Statement(sql, (server, player, name))]


def credit_win(player: int, day: int) -> Statement:
    """If the player won that day, so did every server that lists them."""
    sql = """INSERT INTO server_wins SELECT server, CAST($2 AS INTEGER) FROM members
             WHERE player = $1 AND hidden = 0
               AND EXISTS (SELECT 1 FROM results WHERE player = $1 AND day = $2 AND won = 1)
             ORDER BY server ON CONFLICT DO NOTHING"""
    return Statement(sql, (player, day))


async def win_days(db: Database, server: int) -> list[int]:
    return [
        day
        for (day,) in await db.slow_query("SELECT day FROM server_wins WHERE server = $1", server)
    ]


async def listed_as(db: Database, server: int, player: int) -> str | None:
    sql = "SELECT name FROM members WHERE server = $1 AND player = $2 AND hidden = 0"
    return next((name for (name,) in await db.lookup(sql, server, player)), None)


async def members_after(db: Database, server: int, player: int, limit: int) -> Sequence[Row]:
    sql = """SELECT server, player FROM members WHERE (server, player) > ($1, $2)
             ORDER BY server, player LIMIT $3"""
    return await db.slow_query(sql, server, player, limit)


async def unlist(db: Database, server: int, players: Iterable[int]) -> None:
    sql = "DELETE FROM members WHERE server = $1 AND player = $2"
    await db.commit(*(Statement(sql, (server, player)) for player in players))


async def departures(db: Database) -> dict[int, int | None]:
    """Every known server, with the day that the bot was found gone from it."""
    return {row[0]: row[1] for row in await db.slow_query("SELECT server, left_on FROM servers")}


async def set_departure(db: Database, server: int, day: int | None) -> None:
    await db.commit(Statement("UPDATE servers SET left_on = $2 WHERE server = $1", (server, day)))


async def erase(db: Database, server: int) -> None:
    tables = ("members", "server_wins", "announcements", "servers")
    await db.commit(
        *(Statement(f"DELETE FROM {table} WHERE server = $1", (server,)) for table in tables)
    )
