"""The time for timed work: the host's, unless Discord has shown that to be wrong."""

import logging
import time

import discord

log = logging.getLogger(__name__)

TOLERANCE = 1800  # Far more than any delay in a request, or the age of a message found by nonce.


class Clock:
    def __init__(self) -> None:
        self._over_monotonic: float | None = None  # Discord's time, less the monotonic clock's.

    @staticmethod
    def host_time() -> float:
        return discord.utils.utcnow().timestamp()

    def now(self) -> float:
        if self._over_monotonic is None:
            return self.host_time()
        return time.monotonic() + self._over_monotonic

    def compare(self, discords_time: float) -> float:
        """Learn from something that Discord has just dated. Returns how far ahead `now` was."""
        ahead = self.now() - discords_time
        if abs(ahead) <= TOLERANCE and self._over_monotonic is None:
            return ahead
        if abs(self.host_time() - discords_time) <= TOLERANCE:
            self._over_monotonic = None
        elif abs(ahead) > TOLERANCE:
            log.warning("This machine's clock is wrong, so I am going by Discord's")
            self._over_monotonic = discords_time - time.monotonic()
        return ahead

    def forget(self) -> None:
        """The monotonic clock stops while a machine sleeps, which shows as a new connection."""
        self._over_monotonic = None
