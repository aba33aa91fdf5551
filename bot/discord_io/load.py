"""How busy the event loop has been."""

import time

BUSY = 0.5  # The share of its time spent working, beyond which replies begin to queue.


class LoopLoad:
    def __init__(self) -> None:
        self._worked, self._at = time.thread_time(), time.perf_counter()

    def has_been_busy(self) -> bool:
        """Since the last call, which must be from the loop's own thread."""
        worked, at = time.thread_time(), time.perf_counter()
        is_busy = worked - self._worked > BUSY * (at - self._at)
        self._worked, self._at = worked, at
        return is_busy
