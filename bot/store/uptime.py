"""When each shard was last connected, and the outages found from that."""

from bot.records.servers import Shards
from bot.store.database import Database, Statement


async def last_seen(db: Database, shards: Shards) -> int | None:
    """When these shards were last all connected; after a change of sharding, when any was."""
    rows = await db.lookup("SELECT shard, shard_count, seen_at FROM heartbeats")
    mine = [at for shard, count, at in rows if count == shards.total and shard in shards.ids]
    return min(mine) if mine else max((at for _, _, at in rows), default=None)


async def beat(db: Database, shards: Shards, at: int) -> None:
    sql = """INSERT INTO heartbeats (shard, shard_count, seen_at) VALUES ($1, $2, $3)
             ON CONFLICT (shard) DO UPDATE
             SET shard_count = excluded.shard_count, seen_at = excluded.seen_at"""
    await db.commit(
        *(Statement(sql, (shard, shards.total, at)) for shard in shards.ids),
        Statement("DELETE FROM heartbeats WHERE shard_count <> $1", (shards.total,)),
    )


async def outages(db: Database, since: int) -> list[tuple[int, int]]:
    sql = "SELECT began, ended FROM outages WHERE ended > $1 ORDER BY began"
    return [(began, ended) for began, ended in await db.lookup(sql, since)]


def record_outage(began: int, ended: int) -> Statement:
    sql = """INSERT INTO outages (began, ended) VALUES ($1, $2)
             ON CONFLICT (began) DO UPDATE SET ended = excluded.ended"""
    return Statement(sql, (began, ended))
