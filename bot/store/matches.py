"""Matches, those whom they name, and the authors of a shared board's moves."""

from bot.records.boards import Ending
from bot.records.matches import Entrant, Match, MoveAuthor
from bot.store.attempts import load_ending
from bot.store.database import Database, Statement
from bot.store.sql import insert

_COLUMNS = ", ".join(f"m.{name}" for name in Match._fields)
_THEIR_BOARD = "a.owner = e.player AND a.kind = 'private' AND a.number = e.match_id"
_BOARDS = f"FROM entrants e JOIN attempts a ON {_THEIR_BOARD} WHERE e.match_id = $1"
_NOBODY_PLAYING = f"NOT EXISTS (SELECT 1 {_BOARDS} AND a.ending IS NULL)"
_OPEN = "id = $1 AND ended_at IS NULL"
_STARTED_AND_OPEN = "starter = $1 AND closes_at > $2 AND ended_at IS NULL AND kind <> 'shared'"


async def _select(db: Database, condition: str, *args: object) -> list[Match]:
    rows = await db.lookup(f"SELECT {_COLUMNS} FROM matches m WHERE {condition}", *args)
    return [Match(*row) for row in rows]


async def _find(db: Database, condition: str, *args: object) -> Match | None:
    return next(iter(await _select(db, condition, *args)), None)


async def get(db: Database, match_id: int) -> Match | None:
    return await _find(db, "id = $1", match_id)


async def shared_in(db: Database, channel: int) -> Match | None:
    """The channel's open shared board, leaving out the daily one."""
    condition = "channel = $1 AND kind = 'shared' AND day IS NULL AND ended_at IS NULL"
    return await _find(db, condition, channel)


async def daily_in(db: Database, server: int, day: int) -> Match | None:
    """The server's shared board of that day."""
    return await _find(db, "server = $1 AND day = $2", server, day)


async def open_with(db: Database, player: int) -> list[Match]:
    theirs = "id IN (SELECT match_id FROM entrants WHERE player = $1)"
    return await _select(db, f"ended_at IS NULL AND {theirs}", player)


async def overdue(db: Database, now: int, limit: int) -> list[Match]:
    return await _select(db, "ended_at IS NULL AND closes_at <= $1 LIMIT $2", now, limit)


async def started_by(db: Database, starter: int, now: int) -> list[Match]:
    """The player's open duels and set words, oldest first."""
    return await _select(db, f"{_STARTED_AND_OPEN} ORDER BY closes_at", starter, now)


async def rematch_of(db: Database, match_id: int) -> Match | None:
    return await _find(db, "rematch_of = $1", match_id)


def add(match: Match) -> Statement:
    """Fails where there may be only one: a rematch, a channel's shared board, or the day's."""
    return insert("matches", match._asdict(), guard=True)


def require_fewer_open(starter: int, limit: int, now: int) -> Statement:
    """Fails if the player has started this many duels and set words that are still open."""
    sql = f"""UPDATE players SET hidden = hidden WHERE player = $1
              AND $3 > (SELECT COUNT(*) FROM matches WHERE {_STARTED_AND_OPEN})"""
    return Statement(sql, (starter, now, limit), guard=True)


def require_open(match_id: int) -> Statement:
    """Fails if the match has ended, and makes other writes to it wait."""
    return Statement(f"UPDATE matches SET seats = seats WHERE {_OPEN}", (match_id,), guard=True)


def require_seat(match_id: int) -> Statement:
    sql = f"UPDATE matches SET seats = seats WHERE id = $1 AND seats > (SELECT COUNT(*) {_BOARDS})"
    return Statement(sql, (match_id,), guard=True)


def end(match_id: int, at: int) -> Statement:
    return Statement(f"UPDATE matches SET ended_at = $2 WHERE {_OPEN}", (match_id, at))


def withdraw(match_id: int, at: int) -> Statement:
    """End a match as if it had never been, so that a rematch can be asked for again."""
    sql = f"UPDATE matches SET ended_at = $2, rematch_of = NULL WHERE {_OPEN}"
    return Statement(sql, (match_id, at))


def end_if_idle(match_id: int, at: int) -> Statement:
    """Fails while anyone who has joined is still playing."""
    sql = f"UPDATE matches SET ended_at = $2 WHERE {_OPEN} AND {_NOBODY_PLAYING}"
    return Statement(sql, (match_id, at), guard=True)


def end_if_complete(match_id: int, at: int) -> Statement:
    """End a duel or set word once everyone who could play it has finished."""
    sql = f"""UPDATE matches SET ended_at = $2
              WHERE {_OPEN} AND kind <> 'shared' AND {_NOBODY_PLAYING}
                AND (SELECT COUNT(*) {_BOARDS}) >= CASE WHEN by_invitation = 0 THEN seats
                    ELSE (SELECT COUNT(*) FROM entrants WHERE match_id = $1) END"""
    return Statement(sql, (match_id, at))


def name_entrant(match_id: int, player: int, name: str, at: int) -> Statement:
    sql = """INSERT INTO entrants (match_id, player, name, named_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (match_id, player) DO UPDATE SET name = excluded.name"""
    return Statement(sql, (match_id, player, name, at))


async def entrants(db: Database, match_id: int) -> list[Entrant]:
    sql = f"""SELECT e.player, e.name, p.hidden, a.move_count, a.ending FROM entrants e
              LEFT JOIN players p ON p.player = e.player LEFT JOIN attempts a ON {_THEIR_BOARD}
              WHERE e.match_id = $1 ORDER BY e.named_at, e.player"""
    return [
        Entrant(player, None if hidden else name, moves, load_ending(ending))
        for player, name, hidden, moves, ending in await db.lookup(sql, match_id)
    ]


def add_author(match_id: int, move_number: int, author: MoveAuthor) -> Statement:
    row = {"match_id": match_id, "move_number": move_number}
    return insert("move_authors", row | author._asdict())


async def authors(db: Database, match_id: int) -> dict[int, MoveAuthor]:
    """By the move's number, from 0. A move whose player has erased their data has none."""
    sql = "SELECT move_number, player, made_at FROM move_authors WHERE match_id = $1"
    rows = await db.lookup(sql, match_id)
    return {number: MoveAuthor(player, made_at) for number, player, made_at in rows}


async def duels_between(
    db: Database, player: int, other: int, game: str
) -> list[tuple[Ending | None, Ending | None]]:
    """Both players' endings in each duel that both joined, once it is over for both."""
    sql = """SELECT a.ending, b.ending FROM attempts a CROSS JOIN attempts b CROSS JOIN matches m
             WHERE a.owner = $1 AND a.kind = 'private' AND $3 IN ('*', a.game)
               AND b.owner = $2 AND b.kind = 'private' AND b.number = a.number
               AND m.id = a.number AND m.kind = 'duel'
               AND (m.ended_at IS NOT NULL OR a.ending IS NOT NULL AND b.ending IS NOT NULL)"""
    rows = await db.slow_query(sql, player, other, game)
    return [(load_ending(mine), load_ending(theirs)) for mine, theirs in rows]


async def daily_boards(db: Database, server: int, last_day: int) -> dict[int, Ending | None]:
    """How each of a server's daily shared boards ended, by day."""
    sql = """SELECT m.day, a.ending FROM matches m CROSS JOIN attempts a
             WHERE m.server = $1 AND m.day <= $2
               AND a.owner = m.channel AND a.kind = 'private' AND a.number = m.id"""
    return {day: load_ending(text) for day, text in await db.slow_query(sql, server, last_day)}
