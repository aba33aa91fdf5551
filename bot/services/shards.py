"""What the processes of one bot must agree on, through the database."""

from collections.abc import Awaitable, Callable

from bot.store import meta
from bot.store.database import Database

IDENTIFY_GAP = 5.5  # Discord allows one identify every five seconds.


async def identify_turn(db: Database, now: float) -> float:
    """Book the next turn to identify, and return how many seconds away it is."""
    while True:
        booked = await meta.get(db, "identify")
        turn = max(now, float(booked or 0) + IDENTIFY_GAP)
        if await meta.swap(db, "identify", booked, str(turn)):
            return turn - now


async def sync_commands(db: Database, digest: str, sync: Callable[[], Awaitable[object]]) -> None:
    """Only when they have changed, as Discord limits how often."""
    if (synced := await meta.get(db, "commands")) != digest:
        await sync()
        await meta.swap(db, "commands", synced, digest)
