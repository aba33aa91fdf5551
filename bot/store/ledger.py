"""The ledger of announcements. A post is claimed before it is sent, so a crash leaves a trace."""

from typing import NamedTuple

from bot.records.servers import SENDING, LedgerEntry, Shards
from bot.store.database import Database, Statement
from bot.store.sql import insert, on_shards

_THIS = "server = $1 AND day = $2 AND channel = $3"


class Slot(NamedTuple):
    """Where one post goes. A channel gets one a day."""

    server: int
    day: int
    channel: int


class Schedule(NamedTuple):
    server: int
    channel: int
    zone: str | None
    floor_day: int
    hour: int
    settled_day: int | None  # The last day whose post in the chosen channel needs nothing more.


async def schedules(db: Database, shards: Shards, latest_day: int) -> list[Schedule]:
    sql = f"""SELECT server, channel, zone, floor_day, hour, (
                  SELECT MAX(day) FROM announcements a WHERE a.server = s.server
                  AND a.channel = s.channel AND a.day <= $1 AND a.status <> $2)
              FROM servers s
              WHERE channel IS NOT NULL AND left_on IS NULL AND {on_shards(shards)}"""
    return [Schedule(*row) for row in await db.slow_query(sql, latest_day, SENDING)]


async def entry(db: Database, slot: Slot) -> LedgerEntry | None:
    sql = f"SELECT status, claimed_at, thread FROM announcements WHERE {_THIS}"
    rows = await db.lookup(sql, *slot)
    return LedgerEntry(*rows[0]) if rows else None


def claim(slot: Slot, at: int) -> Statement:
    row = slot._asdict() | {"status": SENDING, "claimed_at": at}
    return insert("announcements", row, guard=True)


def release(slot: Slot) -> Statement:
    return Statement(f"DELETE FROM announcements WHERE {_THIS}", slot)


def settle(slot: Slot, status: str, thread: int | None = None) -> Statement:
    sql = f"UPDATE announcements SET status = $4, thread = $5 WHERE {_THIS}"
    return Statement(sql, (*slot, status, thread))
