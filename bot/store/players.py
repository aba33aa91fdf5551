"""Players' settings, their reminders, and everything that is stored about one of them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.store.database import Database, Statement

# Every table that holds something about a player, with its other columns.
PERSONAL = {
    "players": "contrast, text_boards, hidden, reminder, reminded_on",
    "seats": "game, mode, last_board",
    "attempts": "game, number, mode, moves, move_count, opened_on, opened_at, touched_at, ending",
    "results": "day, game, won, points, band, score, finished_at",
    "streaks": "game, length, best, last_win",
    "totals": "period, first_day, game, points, wins",
    "members": "server, name, hidden",
}


class DisplaySettings(NamedTuple):
    contrast: bool = False
    text_boards: bool = False


class Settings(NamedTuple):
    display: DisplaySettings
    hidden: bool
    reminder: int  # Hours before the day ends, or 0 for none.
    modes: Mapping[str, str]


async def settings(db: Database, player: int) -> Settings:
    sql = """SELECT p.contrast, p.text_boards, p.hidden, p.reminder, s.game, s.mode
             FROM (SELECT 1) AS one
             LEFT JOIN players p ON p.player = $1
             LEFT JOIN seats s ON s.player = $1 AND s.mode <> ''"""
    rows = await db.lookup(sql, player)
    contrast, text_boards, hidden, reminder, _, _ = rows[0]
    modes = {game: mode for *_, game, mode in rows if game}
    return Settings(
        DisplaySettings(bool(contrast), bool(text_boards)), bool(hidden), reminder or 0, modes
    )


async def change(db: Database, player: int, setting: str, value: int) -> None:
    """One setting at a time, so that an outdated panel cannot put the others back."""
    if setting not in (*DisplaySettings._fields, "hidden", "reminder"):
        raise ValueError(setting)
    sql = f"""INSERT INTO players (player, {setting}) VALUES ($1, $2)
              ON CONFLICT (player) DO UPDATE SET {setting} = excluded.{setting}"""
    steps = [Statement(sql, (player, value))]
    if setting == "hidden":
        steps.append(Statement("UPDATE members SET hidden = $2 WHERE player = $1", (player, value)))
    await db.commit(*steps)


async def set_mode(db: Database, player: int, game: str, mode: str) -> None:
    sql = """INSERT INTO seats (player, game, mode) VALUES ($1, $2, $3)
             ON CONFLICT (player, game) DO UPDATE SET mode = excluded.mode"""
    await db.commit(Statement(sql, (player, game, mode)))


_OWED_A_REMINDER = """reminder > 0 AND reminder >= $2 AND reminded_on < $1 AND NOT EXISTS (
    SELECT 1 FROM results r WHERE r.player = players.player AND r.day = $1 AND r.won = 1)"""


async def to_remind(db: Database, day: int, hours_left: int) -> list[int]:
    rows = await db.slow_query(
        f"SELECT player FROM players WHERE {_OWED_A_REMINDER}", day, hours_left
    )
    return [player for (player,) in rows]


async def claim_reminder(db: Database, player: int, day: int, hours_left: int) -> bool:
    sql = f"UPDATE players SET reminded_on = $1 WHERE player = $3 AND {_OWED_A_REMINDER}"
    return await db.commit(Statement(sql, (day, hours_left, player), guard=True))


async def export(db: Database, player: int) -> dict[str, list[dict[str, Any]]]:
    return {
        table: [
            dict(zip(columns.split(", "), row, strict=True))
            for row in await db.slow_query(
                f"SELECT {columns} FROM {table} WHERE player = $1", player
            )
        ]
        for table, columns in PERSONAL.items()
    }


async def erase(db: Database, player: int) -> None:
    practice = """DELETE FROM puzzles WHERE (game, number) IN (
                  SELECT game, number FROM attempts WHERE player = $1 AND number < 0)"""
    rest = [f"DELETE FROM {table} WHERE player = $1" for table in PERSONAL]
    await db.commit(*(Statement(sql, (player,)) for sql in (practice, *rest)))
