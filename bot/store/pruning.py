"""Deleting what nothing reads any more, a little at a time, so that no move waits for it."""

from collections.abc import Mapping
from typing import Any

from bot.records.boards import PuzzleId
from bot.store import puzzles
from bot.store.database import Database, Statement

BATCH = 500


async def _in_batches(db: Database, table: str, key: str, old: str, *args: Any) -> None:
    """Delete a table's old rows, going through it by the first column of its key."""
    after, upto = f"${len(args) + 1}", f"${len(args) + 2}"
    find = f"SELECT {key} FROM {table} WHERE {old} AND {key} > {after} ORDER BY {key} LIMIT {BATCH}"
    delete = f"DELETE FROM {table} WHERE {old} AND {key} > {after} AND {key} <= {upto}"
    done = -1
    while rows := await db.slow_query(find, *args, done):
        await db.commit(Statement(delete, (*args, done, rows[-1][0])))
        done = rows[-1][0]


async def old_totals(db: Database, first_kept: Mapping[str, int]) -> None:
    for period, first_day in first_kept.items():
        await _in_batches(
            db, "totals", "player", "period = $1 AND first_day < $2", period, first_day
        )


async def old_days(db: Database, first_kept: int) -> None:
    for table in ("scoreboards", "announcements"):
        await _in_batches(db, table, "server", "day < $1", first_kept)
    await _in_batches(db, "cards", "server", "kind <> 'match' AND day < $1", first_kept)


async def untouched_practice(db: Database, before: int) -> None:
    """Practice boards on which nobody has moved."""
    # The first condition is the one that the index goes by.
    untouched = "kind <> 'daily' AND kind = 'practice' AND move_count = 0 AND touched_at < $1"
    find = f"SELECT owner, game, kind, number FROM attempts WHERE {untouched} LIMIT {BATCH}"
    delete = f"DELETE FROM attempts WHERE {untouched} AND owner = $2 AND number = $3"
    while rows := await db.slow_query(find, before):
        statements = []
        for owner, game, kind, number in rows:
            statements.append(Statement(delete, (before, owner, number)))
            statements.append(puzzles.drop_unused_practice(PuzzleId(game, kind, number)))
        await db.commit(*statements)


async def old_match_cards(db: Database, before: int) -> None:
    await _in_batches(db, "cards", "subject", "kind = 'match' AND created_at < $1", before)


async def dead_tokens(db: Database, now: int) -> None:
    sql = "UPDATE cards SET token = NULL WHERE token IS NOT NULL AND token_until < $1"
    await db.commit(Statement(sql, (now,)))


async def expired_hashes(db: Database, now: int) -> None:
    await db.commit(Statement("DELETE FROM erased_attempts WHERE expires_at <= $1", (now,)))
