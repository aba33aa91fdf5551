"""Who wants a reminder, and the claim that makes each one go out once."""

from bot.records.players import Reminder
from bot.store.database import Database, Statement


async def wanted(db: Database) -> list[Reminder]:
    sql = """SELECT p.player, p.remind_hour, p.reminder_set_at, p.reminded_on,
                    p.reminder_claimed_at, p.dm_channel, s.zone, s.floor_day
             FROM players p LEFT JOIN servers s ON s.server = p.home WHERE p.reminder = 1"""
    return [Reminder(*row) for row in await db.slow_query(sql)]


async def claim(db: Database, reminder: Reminder, at: int) -> bool:
    """False if the reminder has been changed or sent since it was read."""
    sql = """UPDATE players SET reminder_claimed_at = $4
             WHERE player = $1 AND reminder = 1 AND reminder_set_at = $2 AND reminded_on = $3
               AND reminder_claimed_at IS NULL"""
    args = (reminder.player, reminder.set_at, reminder.reminded_on, at)
    return await db.commit(Statement(sql, args, guard=True))


async def settle(db: Database, player: int, reminded_on: int) -> None:
    sql = "UPDATE players SET reminded_on = $2, reminder_claimed_at = NULL WHERE player = $1"
    await db.commit(Statement(sql, (player, reminded_on)))


def adopt_home(player: int, server: int) -> Statement:
    """Give a player who hasn't played in any server this one's time zone."""
    sql = "UPDATE players SET home = $2 WHERE player = $1 AND home IS NULL"
    return Statement(sql, (player, server))


async def keep_channel(db: Database, player: int, channel: int | None) -> None:
    sql = "UPDATE players SET dm_channel = $2 WHERE player = $1"
    await db.commit(Statement(sql, (player, channel)))


async def close(db: Database, player: int) -> None:
    """Switch it off, because the player's DMs are."""
    sql = """UPDATE players SET reminder = 0, dms_closed = 1, reminder_claimed_at = NULL
             WHERE player = $1"""
    await db.commit(Statement(sql, (player,)))
