"""How a server's members compare. Each query starts from them, so costs only their number."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Database, Row


class Place(NamedTuple):
    rank: int
    player: int
    name: str
    score: int  # The current streak, or points.
    detail: int  # The best streak, or wins.


class Ranking(NamedTuple):
    places: list[Place]
    mine: Place | None
    size: int


class Best(NamedTuple):
    game: str
    won: int
    player: int
    name: str
    score: str


_LISTED = "m.server = $1 AND m.hidden = 0"
# CROSS JOIN makes SQLite start from the members. PostgreSQL chooses for itself.
_STREAKS = f"""
    SELECT m.player, CASE WHEN s.last_win >= $6 THEN s.length ELSE 0 END AS score,
           COALESCE(s.best, 0) AS detail
    FROM members m LEFT JOIN streaks s ON s.game = $5 AND s.player = m.player
    WHERE {_LISTED} AND ($5 = '*' OR s.player IS NOT NULL)"""
_POINTS = f"""
    SELECT m.player, t.points AS score, t.wins AS detail FROM members m CROSS JOIN totals t
    WHERE {_LISTED} AND t.player = m.player
      AND t.game = $5 AND t.first_day = $6 AND t.period = $7"""
_RESULTS = f"""
    FROM members m CROSS JOIN results r WHERE {_LISTED} AND r.player = m.player AND r.day = $2"""


def _ranked(board: str) -> str:
    """A page and the caller's row. Counting those ahead of a few scores beats ranking everyone."""
    return f"""
        WITH board AS MATERIALIZED ({board}),
        page AS MATERIALIZED (
            SELECT * FROM board ORDER BY score DESC, detail DESC, player LIMIT $3 OFFSET $4),
        shown AS (SELECT *, 1 AS on_page FROM page
                  UNION ALL SELECT *, 0 FROM board WHERE player = $2),
        ranks AS MATERIALIZED (
            SELECT score, (SELECT COUNT(*) + 1 FROM board WHERE score > scores.score) AS rank
            FROM (SELECT DISTINCT score FROM shown) AS scores)
        SELECT on_page, (SELECT COUNT(*) FROM board), rank, shown.player,
               (SELECT name FROM members WHERE server = $1 AND player = shown.player),
               shown.score, detail
        FROM shown JOIN ranks ON ranks.score = shown.score
        ORDER BY shown.score DESC, detail DESC, shown.player"""


def _ranking(rows: Sequence[Row]) -> Ranking:
    places = [Place(*place) for on_page, _, *place in rows if on_page]
    mine = next((Place(*place) for on_page, _, *place in rows if not on_page), None)
    return Ranking(places, mine, rows[0][1] if rows else 0)


async def by_streak(
    db: Database, server: int, caller: int, rows: range, game: str, alive_from: int
) -> Ranking:
    args = (server, caller, len(rows), rows.start, game, alive_from)
    return _ranking(await db.slow_query(_ranked(_STREAKS), *args))


async def by_points(
    db: Database, server: int, caller: int, rows: range, game: str, first_day: int, period: str
) -> Ranking:
    args = (server, caller, len(rows), rows.start, game, first_day, period)
    return _ranking(await db.slow_query(_ranked(_POINTS), *args))


async def points_on(db: Database, server: int, day: int, game: str) -> Sequence[Row]:
    """Rows of won, points, and how many members finished a puzzle like that."""
    sql = f"SELECT r.won, r.points, COUNT(*) {_RESULTS} AND r.game = $3 GROUP BY r.won, r.points"
    return await db.slow_query(sql, server, day, game)


async def bests_on(db: Database, server: int, day: int) -> tuple[int, list[Best]]:
    """How many members played, and each game's best result: most points, then soonest."""
    sql = f"""
        WITH played AS MATERIALIZED (SELECT r.game, r.player, r.points, r.finished_at {_RESULTS}),
        bests AS MATERIALIZED (
            SELECT game, (SELECT player FROM played WHERE game = games.game
                          ORDER BY points DESC, finished_at, player LIMIT 1) AS best
            FROM (SELECT DISTINCT game FROM played) AS games)
        SELECT (SELECT COUNT(DISTINCT player) FROM played), r.game, r.won, r.player, m.name, r.score
        FROM bests
        CROSS JOIN results r CROSS JOIN members m
        WHERE r.player = best AND r.day = $2 AND r.game = bests.game
          AND m.server = $1 AND m.player = best"""
    rows = await db.slow_query(sql, server, day)
    return rows[0][0] if rows else 0, [Best(*best) for _, *best in rows]
