"""What the processes of one bot must agree on, through the database."""

from collections.abc import Awaitable, Callable

from bot.store import meta
from bot.store.database import Database

IDENTIFY_GAP = 5.5  # Discord allows one identify every five seconds.
LONGEST_QUEUE = 3600  # A turn further off than this was booked by a wrong clock.


class ShardAgreements:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def identify_turn(self, now: float) -> float:
        """Book the next turn to identify, and return how many seconds away it is."""
        while True:
            booked = await meta.get(self._db, "identify")
            turn = max(now, float(booked or 0) + IDENTIFY_GAP)
            if turn > now + LONGEST_QUEUE:
                turn = now
            if await meta.swap(self._db, "identify", booked, str(turn)):
                return turn - now

    async def sync_commands(self, digest: str, sync: Callable[[], Awaitable[object]]) -> None:
        """Only when they have changed, as Discord limits how often."""
        if (synced := await meta.get(self._db, "commands")) != digest:
            await sync()
            await meta.swap(self._db, "commands", synced, digest)

    async def commands_differ(self, digest: str) -> bool:
        """Whether the commands that were last sent are other than these."""
        return await meta.get(self._db, "commands") not in (None, digest)

    async def forget_commands(self) -> None:
        """Have the next start send the commands, though they have not changed here."""
        await meta.swap(self._db, "commands", await meta.get(self._db, "commands"), "")
