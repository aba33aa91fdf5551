"""Streaks, and the days that are excused from them."""

import secrets
from collections.abc import Collection

from bot.records.players import StreakRow
from bot.store.database import Database, Statement
from bot.store.sql import insert, placeholders
from puzzles.streak import Streak

EVERYONE = -1
MARKED_AT_ONCE = 2000
BY_HOST, OUTAGE, ZONE_CHANGE = "host", "outage", "zone"
_COLUMNS = (*Streak._fields, "best_merit", "stale")
# Marking streaks stale would miss any that another process was saving just then.
_ALONE = Statement("LOCK TABLE streaks IN EXCLUSIVE MODE", ())

_READ = f"""
    SELECT game, {", ".join(_COLUMNS)} FROM streaks WHERE player = $1
    UNION ALL SELECT NULL, day{", 0" * (len(_COLUMNS) - 1)} FROM excused_days
    WHERE player IN ($1, {EVERYONE})"""
_INSERT = f"""
    INSERT INTO streaks (player, game, {", ".join(_COLUMNS)})
    VALUES ($1, $2, {placeholders(_COLUMNS, 3)}) ON CONFLICT DO NOTHING"""
_UPDATE = f"""
    UPDATE streaks SET ({", ".join(_COLUMNS)}) = ({placeholders(_COLUMNS, 3)})
    WHERE player = $1 AND game = $2
      AND ({", ".join(_COLUMNS)}) = ({placeholders(_COLUMNS, 3 + len(_COLUMNS))})"""


async def of_player(db: Database, player: int) -> tuple[dict[str, StreakRow], set[int]]:
    """A player's streaks by game, and the days excused for them."""
    streaks, excused = {}, set()
    for game, *figures, best_merit, stale in await db.lookup(_READ, player):
        if game is None:
            excused.add(figures[0])
        else:
            streaks[game] = StreakRow(Streak(*figures), best_merit, stale)
    return streaks, excused


def save(player: int, game: str, row: StreakRow, read: StreakRow | None) -> Statement:
    """Fails if a win, an excused day or an erasure has changed the streak since it was read."""
    values = (player, game, *row.streak, row.best_merit, row.stale)
    if read is None:
        return Statement(_INSERT, values, guard=True)
    return Statement(_UPDATE, (*values, *read.streak, read.best_merit, read.stale), guard=True)


def unless_excused_since(player: int, read: Collection[int]) -> Statement:
    """Fails if the excused days are no longer those read. A streak can't tell until it is saved."""
    sql = f"""UPDATE players SET hidden = hidden WHERE player = $1 AND $2 = (
                  SELECT COUNT(DISTINCT day) FROM excused_days WHERE player IN ($1, {EVERYONE}))"""
    return Statement(sql, (player, len(read)), guard=True)


async def stale_players(db: Database, limit: int) -> list[int]:
    sql = "SELECT DISTINCT player FROM streaks WHERE stale > 0 ORDER BY player LIMIT $1"
    return [player for (player,) in await db.slow_query(sql, limit)]


async def excused_for_all(db: Database, cause: str | None = None) -> set[int]:
    rows = await db.lookup("SELECT day, cause FROM excused_days WHERE player = $1", EVERYONE)
    return {day for day, given in rows if cause in (None, given)}


def _reaching(day: str) -> str:
    """Streaks that a day may matter to. A stale one may turn out to reach further than it says."""
    return f"(alive_until >= {day} OR stale > 0)"


def _owe_recount(day: int) -> Statement:
    """Marking everyone's streaks would outlast a write's deadline, so `mark_owed` does it after."""
    return insert("meta", {"name": f"recount {secrets.token_hex(8)}", "value": str(day)})


async def mark_owed(db: Database) -> None:
    """Mark stale, a few at a time, the streaks that a change to the excused days may touch."""
    find = "SELECT player FROM streaks WHERE player > $1 ORDER BY player LIMIT $2"
    mark = f"""UPDATE streaks SET stale = stale + 1
               WHERE player > $1 AND player <= $2 AND {_reaching("$3")}"""
    for name, day in await db.lookup("SELECT name, value FROM meta WHERE name LIKE 'recount %'"):
        done = -1
        while rows := await db.slow_query(find, done, MARKED_AT_ONCE):
            await db.commit(Statement(mark, (done, rows[-1][0], int(day))))
            done = rows[-1][0]
        await db.commit(Statement("DELETE FROM meta WHERE name = $1", (name,)))


def excuse(days: Collection[int], cause: str) -> list[Statement]:
    """For everyone. An outage gives way to any other cause, as only an outage can be withdrawn."""
    sql = f"""INSERT INTO excused_days (player, day, cause) VALUES ({EVERYONE}, $1, $2)
              ON CONFLICT (player, day) DO UPDATE SET cause = excluded.cause
              WHERE excused_days.cause = '{OUTAGE}'"""
    return [_ALONE, *(Statement(sql, (day, cause)) for day in days), _owe_recount(min(days))]


def withdraw_outage(days: Collection[int]) -> list[Statement]:
    sql = f"DELETE FROM excused_days WHERE player = {EVERYONE} AND day = $1 AND cause = '{OUTAGE}'"
    return [_ALONE, *(Statement(sql, (day,)) for day in days), _owe_recount(min(days))]


def excuse_members(server: int, days: Collection[int]) -> list[Statement]:
    """For one server's members, whose day a change of zone has cut short."""
    add = f"""INSERT INTO excused_days (player, day, cause)
              SELECT player, CAST($2 AS INTEGER), '{ZONE_CHANGE}' FROM members WHERE server = $1
              ON CONFLICT DO NOTHING"""
    mark = f"""UPDATE streaks SET stale = stale + 1 WHERE {_reaching("$2")}
              AND player IN (SELECT player FROM members WHERE server = $1)"""
    own = ({"player": server, "day": day, "cause": ZONE_CHANGE} for day in days)
    return [
        _ALONE,
        *(insert("excused_days", row) for row in own),  # For the server's own streak.
        *(Statement(add, (server, day)) for day in days),
        Statement(mark, (server, min(days))),
    ]
