"""Limits on how often something may be done."""

from collections.abc import Hashable

from puzzles.typed import Rejected


class RateLimit:
    """A sliding window per key. Keeping two generations forgets the idle for free."""

    def __init__(self, times: int, seconds: int, refusal: str) -> None:
        self._times, self._seconds, self._refusal = times, seconds, refusal
        self._recent: dict[Hashable, list[float]] = {}
        self._older: dict[Hashable, list[float]] = {}
        self._turned_at = 0.0

    def admit(self, key: Hashable, at: float) -> None:
        if at - self._turned_at >= self._seconds:
            self._older, self._recent, self._turned_at = self._recent, {}, at
        times = self._recent.get(key)
        if times is None:
            times = self._recent[key] = self._older.pop(key, [])
        if len(times) == self._times:
            if at - times[0] < self._seconds:
                raise Rejected(self._refusal)
            del times[0]
        times.append(at)
