"""A database with a past: one large server, and any number of small ones."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot.services.calendar import first_days
from bot.store.sqlite import SQLite
from puzzles.games import GAMES

RESULTS_EACH = 100
SMALL = 12  # Players in each small server.

# Each player has a result on about two days in three, in a game that changes from day to day.
_RESULTS = """
    WITH RECURSIVE players(p) AS (SELECT 10000 UNION ALL SELECT p + 1 FROM players LIMIT :players),
    steps(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM steps LIMIT :each),
    drawn AS MATERIALIZED (SELECT p, n, abs(random() % 75) AS luck FROM players CROSS JOIN steps)
    INSERT INTO results
    SELECT p, :today - 1 - p % 3 - n - n / (1 + p % 40),
           (SELECT key FROM games WHERE rowid = 1 + luck % 8),
           luck > 13, CASE WHEN luck > 13 THEN 26 + luck ELSE luck END, 0, '4/6', luck FROM drawn"""
# Gaps and islands: consecutive days share the difference between day and row number.
RUNS = """
    SELECT player, game, COUNT(*) AS length, MAX(day) AS last_win FROM (
        SELECT *, day - ROW_NUMBER() OVER (PARTITION BY player, game ORDER BY day) AS run
        FROM ({wins}))
    GROUP BY player, game, run"""
WINS = "SELECT DISTINCT player, '*' AS game, day FROM results WHERE won = 1"
_STREAKS = """
    INSERT INTO streaks SELECT game, player, length, best, MAX(last_win) FROM (
        SELECT *, MAX(length) OVER (PARTITION BY player, game) AS best FROM ({runs}))
    GROUP BY game, player"""
_TOTALS = """
    INSERT INTO totals SELECT player, period, first_day, {game} AS scope, SUM(points), SUM(won)
    FROM results JOIN periods USING (day) GROUP BY player, period, first_day, scope"""
_ATTEMPTS = """
    INSERT INTO attempts SELECT player, game, day, '',
           'crane' || char(10) || 'moist' || char(10) || 'those',
           3, day, 0, 0, '[[true,"4/6",75,"--Y--\\n-GY--\\nGG--G\\nGGGGG",3],true,1]'
    FROM results"""


async def seed(
    path: Path, servers: Sequence[int], players: int, today: int, whole: bool = True
) -> None:
    """Without `whole`, only what the overall streak leaderboard reads."""
    async with SQLite(path):
        pass
    with closing(sqlite3.connect(path)) as link, link:
        link.executescript(
            "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"
            "CREATE TEMP TABLE games (key);"
            "CREATE TEMP TABLE periods (day INTEGER, period, first_day);"
        )
        link.executemany("INSERT INTO games VALUES (?)", zip(GAMES))
        periods = [
            (day, *period)
            for day in range(today - 210, today)
            for period in first_days(day).items()
        ]
        link.executemany("INSERT INTO periods VALUES (?, ?, ?)", periods)
        link.execute(_RESULTS, {"players": players, "each": RESULTS_EACH, "today": today})
        link.execute(_STREAKS.format(runs=RUNS.format(wins=WINS)))
        if whole:
            by_game = "SELECT player, game, day FROM results WHERE won = 1"
            link.execute(_STREAKS.format(runs=RUNS.format(wins=by_game)))
            link.execute(_TOTALS.format(game="game"))
            link.execute(_TOTALS.format(game="'*'"))
            link.execute(_ATTEMPTS)
        members = [(servers[0], 10000 + n) for n in range(players)]
        for place, server in enumerate(servers[1:]):
            members += [(server, 10000 + (place * SMALL + n) % players) for n in range(SMALL)]
        link.executemany("INSERT INTO members VALUES (?1, ?2, 'Player ' || ?2, 0)", members)
        link.executemany("INSERT INTO servers (server) VALUES (?)", zip(servers))
        if whole:
            link.execute(
                "INSERT INTO server_wins SELECT DISTINCT server, day "
                "FROM members JOIN results USING (player) WHERE won"
            )
