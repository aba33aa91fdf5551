"""A database with a past: one large server, and any number of small ones."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot.services.calendar import first_days
from bot.services.streaks import Streaks
from bot.store.sqlite import SQLite
from puzzles.games import GAMES

RESULTS_EACH = 100
SMALL = 12  # Players in each small server.
FIRST_PLAYER = 10000
FIGURES = '{"words":"4/6"}'

# Each player has a result on about two days in three, in a game that changes from day to day.
_RESULTS = f"""
    WITH RECURSIVE
    players(p) AS (SELECT {FIRST_PLAYER} UNION ALL SELECT p + 1 FROM players LIMIT :players),
    steps(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM steps LIMIT :each),
    drawn AS MATERIALIZED (SELECT p, n, abs(random() % 75) AS luck FROM players CROSS JOIN steps),
    scored AS (SELECT *, CASE WHEN luck > 13 THEN 26 + luck ELSE luck END AS points FROM drawn)
    INSERT INTO results (player, day, game, won, points, band, seconds, figures, merit, finished_at)
    SELECT p, :today - 1 - p % 3 - n - n / (1 + p % 40),
           (SELECT key FROM games WHERE rowid = 1 + luck % 8),
           luck > 13, points, 0, 0, '{FIGURES}', points * 100000 + 99999, luck FROM scored"""
# Gaps and islands: consecutive days share the difference between day and row number.
RUNS = """
    SELECT player, COUNT(*) AS length, MAX(day) AS last_win FROM (
        SELECT *, day - ROW_NUMBER() OVER (PARTITION BY player ORDER BY day) AS run
        FROM (SELECT DISTINCT player, day FROM results WHERE won = 1))
    GROUP BY player, run"""
_STREAKS = """
    INSERT INTO streaks (game, player, length, best, last_win, stale)
    SELECT DISTINCT {game}, player, 0, 0, -1, 1 FROM results"""
_TOTALS = """
    INSERT INTO totals (player, period, first_day, game, points, wins)
    SELECT player, period, first_day, {game} AS scope, SUM(points), SUM(won)
    FROM results JOIN periods USING (day) GROUP BY player, period, first_day, scope"""
_ATTEMPTS = f"""
    INSERT INTO attempts (owner, kind, number, game, mode, moves, move_count, deadline, opened_at,
                          touched_at, seconds, ending)
    SELECT player, 'daily', day, game, '', 'crane' || char(10) || 'moist' || char(10) || 'those',
           3, 1, 0, 0, 90,
           '{{"outcome":{{"won":true,"figures":{FIGURES},"points":75,"band":3,"hints":0,"seconds":90,'
           || '"grid":"--Y--\\n-GY--\\nGG--G\\nGGGGG"}},"counted":true,"streak":1}}'
    FROM results"""
_SCOREBOARDS = """
    INSERT INTO scoreboards (server, day, game, player, merit, changed_at)
    SELECT server, day, game, player, merit, finished_at FROM members JOIN results USING (player)
    WHERE day >= ?"""
_SERVER_WINS = """
    INSERT INTO server_wins (server, day)
    SELECT DISTINCT server, day FROM members JOIN results USING (player) WHERE won"""


def _members(servers: Sequence[int], players: int) -> list[tuple[int, int]]:
    members = [(servers[0], FIRST_PLAYER + n) for n in range(players)]
    for place, server in enumerate(servers[1:]):
        members += [(server, FIRST_PLAYER + (place * SMALL + n) % players) for n in range(SMALL)]
    return members


def _fill(connection: sqlite3.Connection, servers: Sequence[int], players: int, today: int) -> None:
    connection.executescript(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"
        "CREATE TEMP TABLE games (key);"
        "CREATE TEMP TABLE periods (day INTEGER, period, first_day);"
    )
    connection.executemany("INSERT INTO games VALUES (?)", zip(GAMES))
    kept = first_days(today - 8)  # Older totals would have been pruned.
    periods = [
        (day, period, first_day)
        for day in range(today - 210, today)
        for period, first_day in first_days(day).items()
        if first_day >= kept[period]
    ]
    connection.executemany("INSERT INTO periods VALUES (?, ?, ?)", periods)
    connection.execute(_RESULTS, {"players": players, "each": RESULTS_EACH, "today": today})
    for game in ("game", "'*'"):
        connection.execute(_STREAKS.format(game=game))
        connection.execute(_TOTALS.format(game=game))
    connection.execute(_ATTEMPTS)
    connection.executemany(
        "INSERT INTO members (server, player, name, hidden) VALUES (?1, ?2, 'Player ' || ?2, 0)",
        _members(servers, players),
    )
    connection.executemany("INSERT INTO servers (server) VALUES (?)", zip(servers))
    connection.execute(_SCOREBOARDS, (today - 8,))
    connection.execute(_SERVER_WINS)


async def seed(path: Path, servers: Sequence[int], players: int, today: int) -> None:
    async with SQLite(path):
        pass
    with closing(sqlite3.connect(path)) as connection, connection:
        _fill(connection, servers, players, today)
    async with SQLite(path) as db:
        await Streaks(db).refresh()
