"""Named values that belong to the whole bot."""

from bot.store.database import Database, Statement


async def get(db: Database, name: str) -> str | None:
    rows = await db.lookup("SELECT value FROM meta WHERE name = $1", name)
    return rows[0][0] if rows else None


def swapping(name: str, old: str | None, new: str) -> Statement:
    """Set a value. Fails if another process has changed it since it was read."""
    sql = """INSERT INTO meta (name, value) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE meta.value = $3"""
    return Statement(sql, (name, new, old), guard=True)


async def swap(db: Database, name: str, old: str | None, new: str) -> bool:
    return await db.commit(swapping(name, old, new))


async def settle(db: Database, name: str, first: str) -> str:
    """The stored value, which becomes `first` if there is none yet."""
    while (value := await get(db, name)) is None:
        await swap(db, name, None, first)
    return value
