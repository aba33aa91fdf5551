"""Each server's last few days: which listed members have played what, and how well."""

from collections.abc import Collection, Sequence

from bot.records.standings import NamedResult, Placing
from bot.store.attempts import PLAYED_ON_THE_DAY
from bot.store.database import Database, Row, Statement
from bot.store.results import OUTCOME, load_outcome
from bot.store.sql import game_list, placeholders

_COPY = f"""
    INSERT INTO scoreboards
        (server, day, game, player, merit, milestone, record_streak, personal_best, changed_at)
    SELECT m.server, a.number, a.game, a.owner, r.merit,
           COALESCE(r.milestone, 0), COALESCE(r.record_streak, 0), COALESCE(r.personal_best, 0),
           COALESCE(r.finished_at, a.touched_at)
    FROM attempts a CROSS JOIN members m
    LEFT JOIN results r ON r.player = a.owner AND r.day = a.number AND r.game = a.game
    WHERE a.owner = $1 AND m.player = $1 AND m.hidden = 0 AND {PLAYED_ON_THE_DAY} AND {{which}}
    ON CONFLICT (server, day, game, player) DO UPDATE
    SET merit = excluded.merit, changed_at = excluded.changed_at, milestone = excluded.milestone,
        record_streak = excluded.record_streak, personal_best = excluded.personal_best"""
_COPY_ONE = _COPY.format(which="a.number = $2 AND a.game = $3")
_COPY_SINCE = _COPY.format(which="a.number >= $2")


def post_attempt(player: int, day: int, game: str) -> Statement:
    """Bring one attempt up to date in every server that lists its player."""
    return Statement(_COPY_ONE, (player, day, game))


def post_attempts_since(player: int, day: int) -> Statement:
    return Statement(_COPY_SINCE, (player, day))


def withdraw(player: int) -> Statement:
    sql = """DELETE FROM scoreboards
             WHERE player = $1 AND server IN (SELECT server FROM members WHERE player = $1)"""
    return Statement(sql, (player,))


async def entries(db: Database, server: int, day: int, period: range) -> Sequence[Row]:
    """Rows of game, player and merit, by game, for what began or ended in this period."""
    sql = """SELECT game, player, merit FROM scoreboards
             WHERE server = $1 AND day = $2 AND changed_at >= $3 AND changed_at < $4
             ORDER BY game, player"""
    return await db.slow_query(sql, server, day, period.start, period.stop)


async def finishes_after(db: Database, server: int, day: int, at: int) -> dict[str, int]:
    """For each game, when it was first finished after this moment."""
    sql = """SELECT game, MIN(changed_at) FROM scoreboards
             WHERE server = $1 AND day = $2 AND changed_at > $3 AND merit IS NOT NULL
             GROUP BY game"""
    return {row[0]: row[1] for row in await db.slow_query(sql, server, day, at)}


async def streak_feats(db: Database, server: int, day: int) -> Sequence[Row]:
    """Rows of player, milestone and record streak, where either is above zero."""
    sql = """SELECT player, milestone, record_streak FROM scoreboards
             WHERE server = $1 AND day = $2 AND milestone + record_streak > 0"""
    return await db.slow_query(sql, server, day)


async def personal_bests(
    db: Database, server: int, day: int, games: Sequence[str]
) -> Sequence[Row]:
    """Rows of player and game."""
    sql = f"""SELECT player, game FROM scoreboards
              WHERE server = $1 AND day = $2 AND game IN ({game_list(sorted(games))})
                AND personal_best = 1"""
    return await db.slow_query(sql, server, day)


async def named_results(
    db: Database, server: int, day: int, players: Collection[int]
) -> tuple[dict[int, str], dict[tuple[int, str], NamedResult]]:
    """These members' names, and their results of one day by player and game."""
    if not players:
        return {}, {}
    sql = f"""SELECT m.player, m.name, r.game, r.merit, {OUTCOME}
              FROM members m LEFT JOIN results r ON r.player = m.player AND r.day = $2
              WHERE m.server = $1 AND m.hidden = 0 AND m.player IN ({placeholders(players, 3)})"""
    names, results = {}, {}
    for player, name, game, merit, *outcome in await db.lookup(sql, server, day, *players):
        names[player] = name
        if game:
            results[player, game] = NamedResult(name, load_outcome(outcome), merit)
    return names, results


_OTHERS = "FROM scoreboards WHERE server = $1 AND day = $2 AND game = $3 AND player <> $4"
_PLACING = f"""
    SELECT counts.*, m.name, r.merit, {OUTCOME}
    FROM (SELECT COUNT(merit), COUNT(*) FILTER (WHERE merit > $5),
                 COUNT(*) FILTER (WHERE merit = $5) {_OTHERS}) AS counts
    CROSS JOIN (
        SELECT * FROM (SELECT player {_OTHERS} AND merit > $5 ORDER BY merit LIMIT 2) AS ahead
        UNION ALL
        SELECT * FROM (SELECT player {_OTHERS} AND merit <= $5 ORDER BY merit DESC LIMIT 2) AS after
    ) AS near
    CROSS JOIN members m CROSS JOIN results r
    WHERE m.server = $1 AND m.player = near.player
      AND r.player = near.player AND r.day = $2 AND r.game = $3
    ORDER BY r.merit DESC"""


async def placing(
    db: Database, server: int, day: int, game: str, player: int, merit: int
) -> Placing:
    rows = await db.lookup(_PLACING, server, day, game, player, merit)
    others, ahead, level, *_ = rows[0] if rows else (0, 0, 0)
    near = [
        NamedResult(name, load_outcome(outcome), theirs) for _, _, _, name, theirs, *outcome in rows
    ]
    return Placing(rank=ahead + 1, finishers=others + 1, level=level, near=near)
