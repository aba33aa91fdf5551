"""One player's counted results, and the streaks and totals that are written with them."""

from collections.abc import Mapping, Sequence

from bot.store.database import Database, Row, Statement
from puzzles.game import Outcome
from puzzles.games import GAMES
from puzzles.share import score
from puzzles.streak import Streak

OVERALL = "*"
_OF_GAME = "player = $1 AND $2 IN ('*', game)"


def add(player: int, day: int, game: str, outcome: Outcome, at: int) -> Statement:
    values = (int(outcome.won), outcome.points, outcome.band, score(GAMES[game], outcome), at)
    return Statement(
        "INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8)", (player, day, game, *values)
    )


def add_to_totals(
    player: int, game: str, outcome: Outcome, first_days: Mapping[str, int]
) -> Statement:
    rows = ", ".join(
        f"($1, '{period}', ${place}, {scope}, $3, $4)"
        for place, period in enumerate(first_days, 5)
        for scope in ("'*'", "$2")
    )
    sql = f"""INSERT INTO totals VALUES {rows}
              ON CONFLICT (player, period, first_day, game) DO UPDATE
              SET points = totals.points + excluded.points, wins = totals.wins + excluded.wins"""
    return Statement(sql, (player, game, outcome.points, int(outcome.won), *first_days.values()))


async def streaks(db: Database, player: int) -> dict[str, Streak]:
    rows = await db.lookup(
        "SELECT game, length, best, last_win FROM streaks WHERE player = $1", player
    )
    return {game: Streak(*streak) for game, *streak in rows}


def set_streak(player: int, game: str, read: Streak, streak: Streak) -> Statement:
    """Fails if a win in another game has changed the streak since it was read."""
    sql = """INSERT INTO streaks VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (game, player) DO UPDATE
             SET length = excluded.length, best = excluded.best, last_win = excluded.last_win
             WHERE streaks.length = $6 AND streaks.best = $7 AND streaks.last_win = $8"""
    return Statement(sql, (game, player, *streak, *read), guard=True)


async def wins_by_day(db: Database, player: int, game: str) -> dict[int, int]:
    """For each day played, how many games were won."""
    sql = f"SELECT day, SUM(won) FROM results WHERE {_OF_GAME} GROUP BY day"
    return {row[0]: row[1] for row in await db.slow_query(sql, player, game)}


async def tally(db: Database, player: int, game: str) -> Sequence[Row]:
    """Rows of won, points, band, and how many results are like that."""
    sql = f"""SELECT won, points, band, COUNT(*) FROM results
              WHERE {_OF_GAME} GROUP BY won, points, band"""
    return await db.slow_query(sql, player, game)
