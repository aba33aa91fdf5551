"""Everything that is stored about one player: reading it all, and erasing it all."""

from typing import Any

from bot.records.boards import PuzzleId
from bot.store.database import Database, Statement
from bot.store.sql import insert

_THEIRS = "player = $1"
_THEIR_SERVERS = "server IN (SELECT server FROM members WHERE player = $1)"
_THEIR_MATCHES = "match_id IN (SELECT match_id FROM entrants WHERE player = $1)"
# Each table that names a player, in the order of erasing: which rows, and the columns to export.
PERSONAL = {
    "attempts": (
        "owner = $1",
        "kind, number, game, mode, moves, deadline, opened_at, touched_at, seconds, paused, ending",
    ),
    "results": (
        _THEIRS,
        "day, game, won, points, band, hints, seconds, figures, milestone, record_streak, "
        "personal_best, finished_at",
    ),
    "streaks": (_THEIRS, "game, length, best, last_win, freezes, alive_until, earlier_best"),
    "totals": (_THEIRS, "period, first_day, game, points, wins"),
    "excused_days": (_THEIRS, "day, cause"),
    "player_games": (_THEIRS, "game, mode, target_kind, target_number, held_guess"),
    "shares": (_THEIRS, "name, kind, number, game, channel"),
    "cards": ("kind = 'day' AND subject = $1", "day, server, channel, message, name"),
    "move_authors": (f"{_THEIRS} AND {_THEIR_MATCHES}", "match_id, move_number, made_at"),
    "entrants": (_THEIRS, "match_id, name, named_at"),
    "scoreboards": (f"{_THEIRS} AND {_THEIR_SERVERS}", "server, day, game, merit, changed_at"),
    "members": (_THEIRS, "server, name, hidden"),
    "players": (
        _THEIRS,
        "contrast, text_boards, hidden, auto_share, home, reminder, remind_hour, reminded_on, "
        "dm_channel, dms_closed",
    ),
}
_STARTED = {"matches": ("starter = $1", "id, kind, game, level, server, channel, closes_at")}
_OWN_PRACTICE_PUZZLES = """
    DELETE FROM puzzles WHERE kind = 'practice'
    AND number IN (SELECT number FROM attempts WHERE owner = $1 AND kind = 'practice')
    AND NOT EXISTS (SELECT 1 FROM attempts a
                    WHERE a.kind <> 'daily' AND a.number = puzzles.number AND a.owner <> $1)"""


async def export(db: Database, player: int) -> dict[str, list[dict[str, Any]]]:
    tables = {}
    for table, (theirs, columns) in (PERSONAL | _STARTED).items():
        names = columns.split(", ")
        rows = await db.slow_query(f"SELECT {columns} FROM {table} WHERE {theirs}", player)
        tables[table] = [dict(zip(names, row, strict=True)) for row in rows]
    return tables


async def shared_board_moves(db: Database, player: int) -> dict[int, list[str]]:
    """All the moves of each shared board that the player is named on, by its match."""
    sql = """SELECT m.id, a.moves FROM entrants e CROSS JOIN matches m CROSS JOIN attempts a
             WHERE e.player = $1 AND m.id = e.match_id AND m.kind = 'shared'
               AND a.owner = m.channel AND a.kind = 'private' AND a.number = m.id"""
    return {match_id: moves.splitlines() for match_id, moves in await db.slow_query(sql, player)}


async def set_words(db: Database, player: int) -> dict[int, str]:
    """The puzzle of each word that the player has set, by its match, once that has ended."""
    sql = """SELECT m.id, p.body FROM matches m CROSS JOIN puzzles p
             WHERE m.starter = $1 AND m.kind = 'set word' AND m.ended_at IS NOT NULL
               AND p.kind = 'private' AND p.number = m.id"""
    return {row[0]: row[1] for row in await db.slow_query(sql, player)}


def remember_day(player: int, player_hash: str, day: int, expires_at: int) -> Statement:
    """Keep, under a hash, which of a day's puzzles the player has opened."""
    sql = """INSERT INTO erased_attempts (player_hash, kind, number, game, expires_at)
             SELECT CAST($2 AS TEXT), kind, number, game, CAST($4 AS BIGINT) FROM attempts
             WHERE owner = $1 AND kind = 'daily' AND number = $3 ON CONFLICT DO NOTHING"""
    return Statement(sql, (player, player_hash, day, expires_at))


def remember(player_hash: str, puzzle_id: PuzzleId, expires_at: int) -> Statement:
    row = puzzle_id._asdict() | {"player_hash": player_hash, "expires_at": expires_at}
    return insert("erased_attempts", row)


def erase(player: int) -> list[Statement]:
    deletes = [f"DELETE FROM {table} WHERE {theirs}" for table, (theirs, _) in PERSONAL.items()]
    disown = "UPDATE matches SET starter = NULL WHERE starter = $1"
    return [Statement(sql, (player,)) for sql in (_OWN_PRACTICE_PUZZLES, *deletes, disown)]
