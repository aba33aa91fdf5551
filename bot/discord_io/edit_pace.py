"""Cards are drawn a few at a time, and less often while players keep the event loop busy."""

import asyncio
import time

from aiolimiter import AsyncLimiter

# Cards a second for the whole bot. It is above the request limit, which a token's edits don't use.
RATE = 96
SLOWED_BY = 8  # While the loop is busy, since replies can't wait as edits can.
BUSY = 0.5  # The share of its time spent working, beyond which replies begin to queue.
SAMPLE_SECONDS = 0.05


class EditPace:
    def __init__(self, share: float) -> None:
        """`share` is this process's part of the bot's request limit."""
        burst = SLOWED_BY * max(1, share)
        self._limiter = AsyncLimiter(burst, burst / (RATE * share))
        self._turn = asyncio.Lock()
        self._worked, self._at, self._was_busy = time.thread_time(), time.perf_counter(), False

    async def wait_turn(self) -> None:
        async with self._turn:
            await self._limiter.acquire(SLOWED_BY if self._is_busy() else 1)

    def _is_busy(self) -> bool:
        """Only the loop's own thread counts."""
        worked, at = time.thread_time(), time.perf_counter()
        if at - self._at >= SAMPLE_SECONDS:
            self._was_busy = worked - self._worked > BUSY * (at - self._at)
            self._worked, self._at = worked, at
        return self._was_busy
