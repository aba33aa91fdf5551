"""Reads that work on a database of any format, for a check that must not upgrade it."""

from bot.records.servers import ServerSettings
from bot.store.database import Database


async def posting_places(db: Database) -> dict[int, ServerSettings]:
    """Each posting server's channel, role and thread. Its other settings are left at defaults."""
    sql = """SELECT server, channel, role, thread FROM servers
             WHERE channel IS NOT NULL AND left_on IS NULL"""
    return {
        server: ServerSettings(channel=channel, role=role, thread=thread)
        for server, channel, role, thread in await db.slow_query(sql)
    }
