"""Limits on how often something may be done."""

from collections.abc import Hashable


class RateLimit:
    """A sliding window per key. Keeping two generations forgets the idle for free."""

    def __init__(self, times: int, seconds: int) -> None:
        self._times, self._seconds = times, seconds
        self._recent: dict[Hashable, list[float]] = {}
        self._older: dict[Hashable, list[float]] = {}
        self._turned_at = 0.0

    def wait(self, key: Hashable, at: float) -> float:
        """Count one more and return 0, or return the seconds until there is room for one."""
        if abs(at - self._turned_at) >= self._seconds:
            self._older, self._recent, self._turned_at = self._recent, {}, at
        times = self._recent.get(key)
        if times is None:
            times = self._recent[key] = self._older.pop(key, [])
        if len(times) == self._times:
            if abs(at - times[0]) < self._seconds:
                return times[0] + self._seconds - at
            del times[0]
        times.append(at)
        return 0
