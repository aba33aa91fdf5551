"""Servers' settings, their days with a win, and their removal."""

from collections.abc import Mapping

from bot.records.servers import ServerSettings, Shards
from bot.store.database import Database, Statement
from bot.store.sql import insert, on_shards

_SETTINGS = ", ".join(ServerSettings._fields)


def add(server: int, guard: bool = False) -> Statement:
    return insert("servers", {"server": server}, guard)


async def settings(db: Database, server: int) -> ServerSettings:
    rows = await db.lookup(f"SELECT {_SETTINGS} FROM servers WHERE server = $1", server)
    return ServerSettings(*rows[0]) if rows else ServerSettings()


async def zones(db: Database) -> list[str]:
    rows = await db.slow_query("SELECT DISTINCT zone FROM servers WHERE zone IS NOT NULL")
    return [zone for (zone,) in rows]


def change(server: int, changes: Mapping[str, int | str | None]) -> list[Statement]:
    updates = [
        Statement(f"UPDATE servers SET {field} = $2 WHERE server = $1", (server, changes[field]))
        for field in ServerSettings._fields
        if field in changes
    ]
    return [add(server), *updates]


def credit_win(player: int, day: int) -> Statement:
    """If the player won that day, so did every server that lists them."""
    sql = """INSERT INTO server_wins (server, day) SELECT server, CAST($2 AS INTEGER) FROM members
             WHERE player = $1 AND hidden = 0
               AND EXISTS (SELECT 1 FROM results WHERE player = $1 AND day = $2 AND won = 1)
             ORDER BY server ON CONFLICT DO NOTHING"""
    return Statement(sql, (player, day))


async def win_days(db: Database, server: int) -> set[int]:
    rows = await db.slow_query("SELECT day FROM server_wins WHERE server = $1", server)
    return {day for (day,) in rows}


async def departures(db: Database, shards: Shards) -> dict[int, int | None]:
    """Every known server of these shards, with the day that the bot was found gone from it."""
    rows = await db.slow_query(f"SELECT server, left_on FROM servers WHERE {on_shards(shards)}")
    return {row[0]: row[1] for row in rows}


async def set_departure(db: Database, server: int, day: int | None) -> None:
    await db.commit(Statement("UPDATE servers SET left_on = $2 WHERE server = $1", (server, day)))


async def erase(db: Database, server: int) -> None:
    """Its matches are their players' too, so those only stop naming the server."""
    tables = ("members", "scoreboards", "server_wins", "announcements", "cards", "servers")
    statements = [
        *(f"DELETE FROM {table} WHERE server = $1" for table in tables),
        "DELETE FROM excused_days WHERE player = $1",
        "UPDATE matches SET server = 0, day = NULL, ended_at = closes_at WHERE server = $1",
        "UPDATE players SET home = NULL WHERE home = $1",
    ]
    await db.commit(*(Statement(sql, (server,)) for sql in statements))
