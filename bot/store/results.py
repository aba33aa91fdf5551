"""Counted results, and the totals and counts that are written with them."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson

from bot.records.boards import Ending
from bot.records.standings import PuzzleStats
from bot.store.database import Database, Row, Statement
from puzzles.game import Outcome

OUTCOME = "r.won, r.figures, r.points, r.band, r.hints, r.seconds"
SLOTS = 15  # Odd, since the low bits of ids are seldom spread evenly.
_OF_GAME = "player = $1 AND $2 IN ('*', game)"


def load_outcome(columns: Sequence[Any]) -> Outcome:
    """From the columns in OUTCOME. A result keeps no grid."""
    won, figures, points, band, hints, seconds = columns
    return Outcome(bool(won), orjson.loads(figures), points, "", band, hints, seconds)


def add(player: int, day: int, game: str, ending: Ending, merit: int, at: int) -> Statement:
    sql = """INSERT INTO results (player, day, game, won, figures, points, band, hints, seconds,
                                  merit, milestone, record_streak, personal_best, finished_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)"""
    outcome, highlights = ending.outcome, ending.highlights
    values = (
        *(player, day, game),
        *(int(outcome.won), orjson.dumps(outcome.figures).decode(), outcome.points, outcome.band),
        *(outcome.hints, outcome.seconds, merit),
        *(highlights.milestone, highlights.record_streak, int(highlights.personal_best), at),
    )
    return Statement(sql, values)


def add_to_totals(
    player: int, game: str, outcome: Outcome, first_days: Mapping[str, int]
) -> Statement:
    rows = ", ".join(
        f"($1, '{period}', ${place}, {scope}, $3, $4)"
        for place, period in enumerate(first_days, 5)
        for scope in ("'*'", "$2")
    )
    sql = f"""INSERT INTO totals (player, period, first_day, game, points, wins) VALUES {rows}
              ON CONFLICT (player, period, first_day, game) DO UPDATE
              SET points = totals.points + excluded.points, wins = totals.wins + excluded.wins"""
    return Statement(sql, (player, game, outcome.points, int(outcome.won), *first_days.values()))


def count_finish(player: int, day: int, game: str, won: bool) -> Statement:
    sql = """INSERT INTO solve_counts (day, game, slot, finished, solved) VALUES ($1, $2, $3, 1, $4)
             ON CONFLICT (day, game, slot) DO UPDATE SET finished = solve_counts.finished + 1,
             solved = solve_counts.solved + excluded.solved"""
    return Statement(sql, (day, game, player % SLOTS, int(won)))


async def solve_count(db: Database, day: int, game: str) -> PuzzleStats:
    """Among everyone who finished a puzzle, in any server."""
    sql = "SELECT SUM(finished), SUM(solved) FROM solve_counts WHERE day = $1 AND game = $2"
    ((finished, solved),) = await db.lookup(sql, day, game)
    return PuzzleStats(finished or 0, solved or 0)


async def wins_by_day(db: Database, player: int, game: str) -> dict[int, int]:
    """For each day with a result, how many games were won."""
    sql = f"SELECT day, SUM(won) FROM results WHERE {_OF_GAME} GROUP BY day"
    return {row[0]: row[1] for row in await db.slow_query(sql, player, game)}


async def wins(db: Database, player: int) -> Sequence[Row]:
    """Rows of game, day and merit."""
    sql = "SELECT game, day, merit FROM results WHERE player = $1 AND won = 1"
    return await db.slow_query(sql, player)


async def tally(db: Database, player: int, game: str) -> Sequence[Row]:
    """Rows of won, points, band, and how many results are like that."""
    sql = f"""SELECT won, points, band, COUNT(*) FROM results
              WHERE {_OF_GAME} GROUP BY won, points, band"""
    return await db.slow_query(sql, player, game)
