"""Leaderboards. Each query starts from a server's members, so it costs only their number."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.records.standings import Place, PuzzleStats, Ranking
from bot.store.attempts import PLAYED_ON_THE_DAY
from bot.store.database import Database
from bot.store.sql import game_list

_LISTED = "m.server = $1 AND m.hidden = 0"


class Scores(NamedTuple):
    """A query for each listed member's `player`, `score` and `detail`. The server is `$1`.

    In each, CROSS JOIN makes SQLite start from the members. PostgreSQL chooses for itself.
    """

    sql: str
    args: tuple[Any, ...]


def by_streak(server: int, game: str, today: int) -> Scores:
    sql = f"""SELECT m.player, CASE WHEN s.alive_until >= $3 THEN s.length ELSE 0 END AS score,
                     COALESCE(s.best, 0) AS detail
              FROM members m LEFT JOIN streaks s ON s.game = $2 AND s.player = m.player
              WHERE {_LISTED} AND ($2 = '*' OR s.player IS NOT NULL)"""
    return Scores(sql, (server, game, today))


def _summed(games: Sequence[str], score: str, detail: str, rows: str) -> str:
    """Each member's rows added up. One game has only a row each, which spares the grouping."""
    if len(games) == 1:
        return f"SELECT m.player, {score} AS score, {detail} AS detail {rows}"
    return f"""SELECT m.player, SUM({score}) AS score, SUM({detail}) AS detail {rows}
               GROUP BY m.player"""


def by_totals(server: int, games: Sequence[str], first_day: int, period: str) -> Scores:
    rows = f"""FROM members m CROSS JOIN totals t
               WHERE {_LISTED} AND t.player = m.player AND t.first_day = $2 AND t.period = $3
                 AND t.game IN ({game_list(games)})"""
    return Scores(_summed(games, "t.points", "t.wins", rows), (server, first_day, period))


def by_day(server: int, games: Sequence[str], day: int) -> Scores:
    """One game ranks by merit, and several by their points."""
    score = "r.merit" if len(games) == 1 else "r.points"
    rows = f"""FROM members m CROSS JOIN results r
               WHERE {_LISTED} AND r.player = m.player AND r.day = $2
                 AND r.game || '' IN ({game_list(games)})"""
    return Scores(_summed(games, score, "r.won", rows), (server, day))


async def ranking(db: Database, scores: Scores, rows: range, caller: int) -> Ranking:
    """A page and the caller's row. Counting those ahead of a few scores beats ranking everyone."""
    limit, offset, player = (f"${len(scores.args) + place}" for place in (1, 2, 3))
    sql = f"""
        WITH board AS MATERIALIZED ({scores.sql}),
        page AS MATERIALIZED (
            SELECT * FROM board ORDER BY score DESC, detail DESC, player
            LIMIT {limit} OFFSET {offset}),
        shown AS (SELECT *, 1 AS on_page FROM page
                  UNION ALL SELECT *, 0 FROM board WHERE player = {player}),
        ranks AS MATERIALIZED (
            SELECT score, (SELECT COUNT(*) + 1 FROM board WHERE score > scores.score) AS rank
            FROM (SELECT DISTINCT score FROM shown) AS scores)
        SELECT on_page, (SELECT COUNT(*) FROM board), rank, shown.player,
               (SELECT name FROM members WHERE server = $1 AND player = shown.player),
               shown.score, detail
        FROM shown JOIN ranks ON ranks.score = shown.score
        ORDER BY shown.score DESC, detail DESC, shown.player"""
    found = await db.slow_query(sql, *scores.args, len(rows), rows.start, caller)
    places = [Place(*place) for on_page, _, *place in found if on_page]
    mine = next((Place(*place) for on_page, _, *place in found if not on_page), None)
    return Ranking(places, mine, found[0][1] if found else 0)


async def first_places(db: Database, scores: Scores, most: int) -> tuple[list[Place], int]:
    """The top of a board, leaving out scores of zero, and how many others tie with its last."""
    sql = f"""
        WITH board AS MATERIALIZED (SELECT * FROM ({scores.sql}) AS scores WHERE score > 0),
        top AS MATERIALIZED (
            SELECT * FROM board ORDER BY score DESC, detail DESC, player LIMIT {most})
        SELECT RANK() OVER (ORDER BY top.score DESC), top.player, m.name, top.score, top.detail,
               (SELECT COUNT(*) FROM board WHERE score >= (SELECT MIN(score) FROM top))
        FROM top CROSS JOIN members m WHERE m.server = $1 AND m.player = top.player
        ORDER BY top.score DESC, top.detail DESC, top.player"""
    rows = await db.slow_query(sql, *scores.args)
    places = [Place(*place) for *place, _ in rows]
    return places, max((reaching - len(places) for *_, reaching in rows), default=0)


async def on_puzzle(
    db: Database, server: int, day: int, game: str, merit: int
) -> tuple[PuzzleStats, int]:
    """How a server's members did on a puzzle's own day, and how many of them beat this merit."""
    sql = f"""
        SELECT COUNT(*), COUNT(*) FILTER (WHERE r.won = 1), COUNT(*) FILTER (WHERE r.merit > $4)
        FROM members m CROSS JOIN attempts a
        LEFT JOIN results r ON r.player = a.owner AND r.day = a.number AND r.game = a.game
        WHERE {_LISTED} AND a.owner = m.player AND a.number = $2 AND a.game = $3
          AND {PLAYED_ON_THE_DAY}"""
    ((played, solved, ahead),) = await db.slow_query(sql, server, day, game, merit)
    return PuzzleStats(played, solved), ahead
