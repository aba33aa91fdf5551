"""Cards, and the edits that are owed to them.

A change raises a card's version in its own commit, so no crash can lose the edit that it needs.
"""

from typing import Any

from bot.records.cards import LIVE, Card, CardKey
from bot.records.servers import Shards
from bot.store.database import Database, Row, Statement
from bot.store.sql import insert, on_shards

_COLUMNS = ", ".join([*CardKey._fields, *Card._fields[1:]])
_THIS = "kind = $1 AND subject = $2 AND day = $3 AND channel = $4"
_TOUCH = "UPDATE cards SET version = version + 1 WHERE"
_SCOREBOARDS = "kind || '' IN ('post', 'activity')"  # Written so that SQLite goes by server.


def _card(row: Row) -> Card:
    kind, subject, day, channel, *rest = row
    return Card(CardKey(kind, subject, day, channel), *rest)


async def get(db: Database, key: CardKey) -> Card | None:
    rows = await db.lookup(f"SELECT {_COLUMNS} FROM cards WHERE {_THIS}", *key)
    return _card(rows[0]) if rows else None


async def owed(db: Database, shards: Shards, now: int, limit: int) -> list[Card]:
    """Those that have waited longest come first. A time far ahead was set by a wrong clock."""
    sql = f"""SELECT {_COLUMNS} FROM cards WHERE state = 'live' AND version <> shown
              AND due_at NOT BETWEEN $1 AND $2 AND {on_shards(shards)} ORDER BY due_at LIMIT $3"""
    return [_card(row) for row in await db.slow_query(sql, now + 1, now + 3600, limit)]


async def last_scoreboard_at(db: Database, server: int, day: int) -> int:
    sql = f"SELECT MAX(created_at) FROM cards WHERE server = $1 AND day = $2 AND {_SCOREBOARDS}"
    return (await db.lookup(sql, server, day))[0][0] or 0


def add(key: CardKey, server: int, state: str, at: int, name: str = "") -> Statement:
    row = {"server": server, "name": name, "state": state, "created_at": at}
    return insert("cards", key._asdict() | row)


def change(key: CardKey, **columns: Any) -> Statement:
    assignments = ", ".join(f"{name} = ${place}" for place, name in enumerate(columns, 5))
    return Statement(f"UPDATE cards SET {assignments} WHERE {_THIS}", (*key, *columns.values()))


def claim(card: Card, until: int) -> Statement:
    """Keep other editors off it for a while. Fails if one has got there first."""
    sql = f"UPDATE cards SET due_at = $6 WHERE {_THIS} AND due_at = $5"
    return Statement(sql, (*card.key, card.due_at, until), guard=True)


def record_shown(key: CardKey, version: int, digest: str) -> Statement:
    """Note what the message now shows.

    An outdated version may have landed on top of a newer one, so it leaves a further edit owed,
    even if that newer one is recorded afterwards.
    """
    sql = f"""UPDATE cards SET shown = $5, state = '{LIVE}',
                  digest = CASE WHEN version = $5 THEN $6 ELSE '' END,
                  version = CASE WHEN version = $5 THEN version ELSE version + 1 END
              WHERE {_THIS}"""
    return Statement(sql, (*key, version, digest))


def touch_match(match_id: int) -> Statement:
    return Statement(f"{_TOUCH} kind = 'match' AND subject = $1", (match_id,))


def touch_matches_of(player: int) -> Statement:
    theirs = "SELECT match_id FROM entrants WHERE player = $1"
    return Statement(f"{_TOUCH} kind = 'match' AND subject IN ({theirs})", (player,))


def touch_day_cards(player: int, day: int) -> Statement:
    return Statement(f"{_TOUCH} kind = 'day' AND subject = $1 AND day = $2", (player, day))


def touch_scoreboards(server: int, first_day: int) -> Statement:
    return Statement(f"{_TOUCH} server = $1 AND day >= $2 AND {_SCOREBOARDS}", (server, first_day))


def touch_recent_scoreboards(server: int, days: int) -> Statement:
    """Those of the server's last few days. Older ones could no longer be drawn whole."""
    first_day = "(SELECT MAX(day) FROM cards WHERE server = $1) - $2"
    sql = f"{_TOUCH} server = $1 AND day >= {first_day} AND {_SCOREBOARDS}"
    return Statement(sql, (server, days))


_TOUCH_SCOREBOARDS_OF = f"""{_TOUCH} day >= $2 AND {_SCOREBOARDS}
    AND server IN (SELECT server FROM members WHERE player = $1 AND hidden = 0)"""


def touch_scoreboards_of(player: int, first_day: int) -> Statement:
    """In every server that lists the player. A later day's post holds this day's recap."""
    return Statement(_TOUCH_SCOREBOARDS_OF, (player, first_day))
