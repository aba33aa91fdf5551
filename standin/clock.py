"""The stand-in's time, which a test may move, and the ids that carry it."""

import itertools
import time

DISCORD_EPOCH_MS = 1420070400000


class Clock:
    def __init__(self, now: float | None = None) -> None:
        self.offset = 0.0 if now is None else now - time.time()
        self._serial = itertools.count()

    def now(self) -> float:
        return time.time() + self.offset

    def snowflake(self, age: float = 0) -> int:
        """A new id, as if made `age` seconds ago."""
        milliseconds = int((self.now() - age) * 1000) - DISCORD_EPOCH_MS
        return milliseconds << 22 | next(self._serial) % (1 << 22)

    def age_of(self, snowflake: int) -> float:
        return self.now() - ((snowflake >> 22) + DISCORD_EPOCH_MS) / 1000
