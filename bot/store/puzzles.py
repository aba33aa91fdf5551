"""Puzzles as they were served."""

from bot.records.boards import PuzzleId
from bot.store.database import Database, Statement
from bot.store.sql import insert


async def body(db: Database, puzzle_id: PuzzleId) -> str | None:
    sql = "SELECT body FROM puzzles WHERE game = $1 AND kind = $2 AND number = $3"
    rows = await db.lookup(sql, *puzzle_id)
    return rows[0][0] if rows else None


def add(puzzle_id: PuzzleId, body: str) -> Statement:
    return insert("puzzles", puzzle_id._asdict() | {"body": body})


def drop_unused_practice(puzzle_id: PuzzleId) -> Statement:
    sql = """DELETE FROM puzzles WHERE game = $1 AND kind = 'practice' AND number = $2
             AND NOT EXISTS (SELECT 1 FROM attempts WHERE kind <> 'daily' AND number = $2)"""
    return Statement(sql, (puzzle_id.game, puzzle_id.number))
