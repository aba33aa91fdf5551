"""Results that their players have posted, whose moves may therefore be compared there."""

from bot.records.boards import PuzzleId, Share
from bot.store.database import Database, Statement
from bot.store.sql import insert


def add(share_id: int, share: Share, channel: int) -> Statement:
    row = {"id": share_id, "player": share.player, "name": share.name, "channel": channel}
    return insert("shares", row | share.puzzle_id._asdict())


async def get(db: Database, share_id: int, channel: int) -> Share | None:
    sql = "SELECT player, name, game, kind, number FROM shares WHERE id = $1 AND channel = $2"
    rows = await db.lookup(sql, share_id, channel)
    return next((Share(player, name, PuzzleId(*puzzle)) for player, name, *puzzle in rows), None)
