"""Stored puzzles and the attempts at them."""

from typing import NamedTuple

import orjson

from bot.store.database import Database, Statement
from bot.store.players import DisplaySettings
from puzzles.game import Outcome


class Ending(NamedTuple):
    outcome: Outcome
    counted: bool
    streak: int = 0  # In this game, after a counted win.

    @classmethod
    def loads(cls, text: str) -> "Ending":
        outcome, counted, streak = orjson.loads(text)
        return cls(Outcome(*outcome), counted, streak)

    def dumps(self) -> str:
        return orjson.dumps(self, default=list).decode()


class Record(NamedTuple):
    """An attempt as it is stored."""

    mode: str
    moves: tuple[str, ...]
    opened_on: int
    opened_at: int
    touched_at: int
    ending: Ending | None = None


class MoveContext(NamedTuple):
    """All that a move needs to know, read in one query."""

    display: DisplaySettings
    listed_as: str | None  # The player's name on this server's boards.
    mode: str
    last_board: int | None
    record: Record | None


async def puzzle(db: Database, game: str, number: int) -> str | None:
    rows = await db.lookup("SELECT body FROM puzzles WHERE game = $1 AND number = $2", game, number)
    return rows[0][0] if rows else None


async def keep_puzzle(db: Database, game: str, number: int, body: str) -> bool:
    """False if another process has stored one first."""
    sql = "INSERT INTO puzzles VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    return await db.commit(Statement(sql, (game, number, body), guard=True))


async def seat(
    db: Database, player: int, server: int | None, game: str, number: int
) -> MoveContext:
    sql = """
        SELECT p.contrast, p.text_boards, m.name, s.mode, s.last_board,
               a.mode, a.moves, a.opened_on, a.opened_at, a.touched_at, a.ending
        FROM (SELECT 1) AS one
        LEFT JOIN players p ON p.player = $1
        LEFT JOIN members m ON m.server = $2 AND m.player = $1
        LEFT JOIN seats s ON s.player = $1 AND s.game = $3
        LEFT JOIN attempts a ON a.player = $1 AND a.game = $3 AND a.number = $4"""
    (row,) = await db.lookup(sql, player, server, game, number)
    contrast, text_boards, name, next_mode, last_board, mode, moves, *times, ending = row
    record = None
    if moves is not None:
        opened_on, opened_at, touched_at = times
        ending = ending and Ending.loads(ending)
        record = Record(mode, tuple(moves.splitlines()), opened_on, opened_at, touched_at, ending)
    return MoveContext(
        DisplaySettings(bool(contrast), bool(text_boards)),
        name,
        next_mode or "",
        last_board,
        record,
    )


def save(player: int, game: str, number: int, record: Record, moves_read: int) -> Statement:
    """Fails if the attempt is no longer as it was read, so that no move is lost or doubled."""
    mode, moves, opened_on, opened_at, touched_at, ending = record
    args = (
        player,
        game,
        number,
        mode,
        "\n".join(moves),
        len(moves),
        touched_at,
        ending and ending.dumps(),
    )
    update = "SET mode = $4, moves = $5, move_count = $6, touched_at = $7, ending = $8"
    if moves_read:  # Never an insert, which would bring back moves that have just been erased.
        where = "WHERE player = $1 AND game = $2 AND number = $3 AND move_count = $9"
        return Statement(f"UPDATE attempts {update} {where}", (*args, moves_read), guard=True)
    sql = f"""INSERT INTO attempts VALUES ($1, $2, $3, $4, $5, $6, $9, $10, $7, $8)
              ON CONFLICT (player, game, number) DO UPDATE {update} WHERE attempts.move_count = 0"""
    return Statement(sql, (*args, opened_on, opened_at), guard=True)


def set_last_board(player: int, game: str, number: int) -> Statement:
    sql = """INSERT INTO seats (player, game, last_board) VALUES ($1, $2, $3)
             ON CONFLICT (player, game) DO UPDATE SET last_board = excluded.last_board"""
    return Statement(sql, (player, game, number))


async def of_day(db: Database, player: int, day: int) -> dict[str, Ending | None]:
    """The games that a player has opened for a day, each with its ending if it has one."""
    sql = """SELECT a.game, a.ending FROM seats s
             JOIN attempts a ON a.player = $1 AND a.game = s.game AND a.number = $2
             WHERE s.player = $1"""
    return {game: text and Ending.loads(text) for game, text in await db.lookup(sql, player, day)}
