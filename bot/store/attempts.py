"""Attempts, and everything that a move reads about its player."""

from typing import Any

import orjson

from bot.records.boards import Ending, Highlights, MoveContext, PuzzleId, StoredAttempt
from bot.records.players import DisplaySettings
from bot.store.database import Database, Statement
from puzzles.game import Outcome

_COLUMNS = "a.mode, a.moves, a.deadline, a.opened_at, a.touched_at, a.seconds, a.paused, a.ending"
_THIS = "owner = $1 AND game = $2 AND kind = $3 AND number = $4"
# A board opened on its own day and moved on, whatever came of it.
PLAYED_ON_THE_DAY = "a.kind = 'daily' AND a.move_count > 0 AND COALESCE(a.deadline, 1) > 0"


def load_ending(text: str | None) -> Ending | None:
    if text is None:
        return None
    fields = orjson.loads(text)
    return Ending(
        outcome=Outcome(**fields["outcome"]),
        counted=fields["counted"],
        streak=fields["streak"],
        highlights=Highlights(**fields.get("highlights", {})),
    )


def _dump_ending(ending: Ending | None) -> str | None:
    return ending and orjson.dumps(ending, default=lambda record: record._asdict()).decode()


def _stored(columns: Any) -> StoredAttempt | None:
    mode, moves, deadline, opened_at, touched_at, seconds, paused, ending = columns
    if moves is None:
        return None
    return StoredAttempt(
        mode,
        tuple(moves.splitlines()),
        deadline,
        opened_at,
        touched_at,
        seconds,
        bool(paused),
        load_ending(ending),
    )


async def get(db: Database, owner: int, puzzle_id: PuzzleId) -> StoredAttempt | None:
    rows = await db.lookup(f"SELECT {_COLUMNS} FROM attempts a WHERE {_THIS}", owner, *puzzle_id)
    return _stored(rows[0]) if rows else None


def _context_query(kind: str, number: str) -> str:
    return f"""
        SELECT p.contrast, p.text_boards, p.auto_share * (1 - p.hidden), p.home, m.name,
               g.mode, g.target_kind, g.target_number,
               CASE WHEN a.moves IS NULL THEN (
                   SELECT 1 FROM erased_attempts WHERE player_hash = $6
                   AND game = $2 AND kind = {kind} AND number = {number}) END,
               {_COLUMNS}
        FROM (SELECT 1) AS one
        LEFT JOIN players p ON p.player = $1
        LEFT JOIN members m ON m.server = $5 AND m.player = $1
        LEFT JOIN player_games g ON g.player = $1 AND g.game = $2
        LEFT JOIN attempts a
               ON a.owner = $1 AND a.game = $2 AND a.kind = {kind} AND a.number = {number}"""


_CONTEXT = _context_query("$3", "$4")
_TARGET_CONTEXT = _context_query("COALESCE(g.target_kind, $3)", "COALESCE(g.target_number, $4)")


async def context(
    db: Database,
    player: int,
    player_hash: str,
    server: int | None,
    puzzle_id: PuzzleId,
    or_target: bool = False,
) -> MoveContext:
    """With `or_target`, the board that typed guesses are aimed at takes this one's place."""
    sql = _TARGET_CONTEXT if or_target else _CONTEXT
    (row,) = await db.lookup(sql, player, *puzzle_id, server, player_hash)
    contrast, text_boards, auto_share, home, name, mode, kind, number, erased, *attempt = row
    if or_target and kind:
        puzzle_id = PuzzleId(puzzle_id.game, kind, number)
    return MoveContext(
        puzzle_id=puzzle_id,
        stored=_stored(attempt),
        erased=bool(erased),
        display=DisplaySettings(bool(contrast), bool(text_boards)),
        auto_share=bool(auto_share),
        home=home,
        listed_as=name,
        mode=mode or "",
        is_target=kind == puzzle_id.kind and number == puzzle_id.number,
    )


_INSERT = """
    INSERT INTO attempts (owner, game, kind, number, mode, moves, move_count, touched_at, seconds,
                          paused, ending, deadline, opened_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING"""
_UPDATE = f"""
    UPDATE attempts SET mode = $5, moves = $6, move_count = $7, touched_at = $8, seconds = $9,
                        paused = $10, ending = $11, deadline = $12
    WHERE {_THIS} AND move_count = $13"""


def save(
    owner: int, puzzle_id: PuzzleId, attempt: StoredAttempt, read: StoredAttempt | None
) -> Statement:
    """Fails if the attempt is no longer as it was read, so no move is lost, doubled or unerased."""
    values = (
        owner,
        *puzzle_id,
        attempt.mode,
        "\n".join(attempt.moves),
        len(attempt.moves),
        attempt.touched_at,
        attempt.seconds,
        int(attempt.paused),
        _dump_ending(attempt.ending),
        attempt.deadline,
    )
    if read is None:
        return Statement(_INSERT, (*values, attempt.opened_at), guard=True)
    return Statement(_UPDATE, (*values, len(read.moves)), guard=True)


async def of_day(db: Database, player: int, day: int) -> dict[str, Ending | None]:
    """The games that a player has opened for a day, each with its ending if it has one."""
    sql = "SELECT game, ending FROM attempts WHERE owner = $1 AND kind = 'daily' AND number = $2"
    return {game: load_ending(text) for game, text in await db.lookup(sql, player, day)}


async def unfinished_days(db: Database, player: int, game: str) -> list[int]:
    """The day of each daily board that was played and has no result."""
    sql = f"""SELECT a.number FROM attempts a
              WHERE a.owner = $1 AND $2 IN ('*', a.game) AND {PLAYED_ON_THE_DAY}
                AND NOT EXISTS (SELECT 1 FROM results r
                                WHERE r.player = $1 AND r.day = a.number AND r.game = a.game)"""
    return [day for (day,) in await db.slow_query(sql, player, game)]


def extend_deadlines(day: int, deadline: int, server: int | None) -> Statement:
    """Give a day's open boards until then: those of a server's members, or everyone's."""
    sql = """UPDATE attempts SET deadline = $2 WHERE kind = 'daily' AND number = $1
             AND ending IS NULL AND deadline > 0 AND deadline < $2"""
    if server is None:
        return Statement(sql, (day, deadline))
    members = "owner IN (SELECT player FROM members WHERE server = $3)"
    return Statement(f"{sql} AND {members}", (day, deadline, server))
