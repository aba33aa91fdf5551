"""Players' settings."""

from bot.records.players import DisplaySettings, PlayerSettings
from bot.store.database import Database, Statement

USUAL_HOUR = 21


async def settings(db: Database, player: int) -> PlayerSettings:
    sql = """SELECT g.game, g.mode, p.contrast, p.text_boards, p.hidden, p.auto_share, p.reminder,
                    p.remind_hour, p.dms_closed
             FROM (SELECT 1) AS one
             LEFT JOIN players p ON p.player = $1
             LEFT JOIN player_games g ON g.player = $1 AND g.mode <> ''"""
    rows = await db.lookup(sql, player)
    _, _, contrast, text_boards, hidden, auto_share, reminder, hour, dms_closed = rows[0]
    return PlayerSettings(
        display=DisplaySettings(bool(contrast), bool(text_boards)),
        hidden=bool(hidden),
        auto_share=bool(auto_share),
        reminder=bool(reminder),
        remind_hour=USUAL_HOUR if hour is None else hour,
        dms_closed=bool(dms_closed),
        modes={game: mode for game, mode, *_ in rows if game},
    )


def change(player: int, column: str, value: int) -> Statement:
    """One column at a time, so that an outdated panel cannot put the others back."""
    sql = f"""INSERT INTO players (player, {column}) VALUES ($1, $2)
              ON CONFLICT (player) DO UPDATE SET {column} = excluded.{column}"""
    return Statement(sql, (player, value))


def lock(player: int) -> Statement:
    """Makes other writes that begin with this wait, where PostgreSQL would interleave them."""
    sql = """INSERT INTO players (player) VALUES ($1)
             ON CONFLICT (player) DO UPDATE SET hidden = players.hidden"""
    return Statement(sql, (player,))


async def set_mode(db: Database, player: int, game: str, mode: str) -> None:
    sql = """INSERT INTO player_games (player, game, mode) VALUES ($1, $2, $3)
             ON CONFLICT (player, game) DO UPDATE SET mode = excluded.mode"""
    await db.commit(Statement(sql, (player, game, mode)))


async def home(db: Database, player: int) -> int | None:
    """The server where the player last played."""
    rows = await db.lookup("SELECT home FROM players WHERE player = $1", player)
    return rows[0][0] if rows else None
