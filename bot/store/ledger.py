"""The ledger of announcements. A post is claimed before it is sent, so a crash leaves a trace."""

from typing import NamedTuple

from bot.store.database import Database, Statement

SENDING, POSTED, REFUSED = "sending", "posted", "refused"


class Entry(NamedTuple):
    channel: int
    status: str
    claimed_at: int
    thread: int | None


async def owed(db: Database, day: int) -> list[int]:
    sql = """SELECT server FROM servers s WHERE channel IS NOT NULL AND left_on IS NULL
             AND NOT EXISTS (SELECT 1 FROM announcements a
                             WHERE a.server = s.server AND a.day >= $1 AND a.status <> $2)"""
    return [server for (server,) in await db.slow_query(sql, day, SENDING)]


async def entry(db: Database, server: int, day: int) -> Entry | None:
    sql = """SELECT channel, status, claimed_at, thread FROM announcements
             WHERE server = $1 AND day = $2"""
    rows = await db.lookup(sql, server, day)
    return Entry(*rows[0]) if rows else None


async def claim(db: Database, server: int, day: int, channel: int, at: int) -> bool:
    sql = "INSERT INTO announcements VALUES ($1, $2, $3, $4, $5, NULL) ON CONFLICT DO NOTHING"
    return await db.commit(Statement(sql, (server, day, channel, SENDING, at), guard=True))


async def settle(db: Database, server: int, day: int, status: str, thread: int | None) -> None:
    """Older entries have done their job, and go at the same time."""
    sql = "UPDATE announcements SET status = $3, thread = $4 WHERE server = $1 AND day = $2"
    prune = "DELETE FROM announcements WHERE server = $1 AND day < $2"
    await db.commit(
        Statement(sql, (server, day, status, thread)), Statement(prune, (server, day - 7))
    )


async def reopen(db: Database, server: int, day: int, channel: int) -> None:
    """Owe the day's post again, unless this very channel has it or may have it."""
    sql = """DELETE FROM announcements
             WHERE server = $1 AND day = $2 AND (channel <> $3 OR status = $4)"""
    await db.commit(Statement(sql, (server, day, channel, REFUSED)))
