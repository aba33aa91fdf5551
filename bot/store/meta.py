"""Named values that belong to the whole bot."""

from bot.store.database import Database, Statement


async def get(db: Database, name: str) -> str | None:
    rows = await db.lookup("SELECT value FROM meta WHERE name = $1", name)
    return rows[0][0] if rows else None


async def swap(db: Database, name: str, old: str | None, new: str) -> bool:
    """Set a value unless another process has changed it since it was read."""
    sql = """INSERT INTO meta VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE meta.value = $3"""
    return await db.commit(Statement(sql, (name, new, old), guard=True))
