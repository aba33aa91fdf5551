"""The limit on how fast one player may act."""

from puzzles.typed import Rejected

ACTIONS, SECONDS = 40, 10


class Pace:
    """A sliding window per player. Keeping two generations forgets the idle for free."""

    def __init__(self) -> None:
        self._recent: dict[int, list[float]] = {}
        self._older: dict[int, list[float]] = {}
        self._turned_at = 0.0

    def admit(self, player: int, at: float) -> None:
        if at - self._turned_at >= SECONDS:
            self._older, self._recent, self._turned_at = self._recent, {}, at
        times = self._recent.get(player)
        if times is None:
            times = self._recent[player] = self._older.pop(player, [])
        if len(times) == ACTIONS:
            if at - times[0] < SECONDS:
                raise Rejected(
                    f"That's over {ACTIONS} actions in {SECONDS} seconds. Wait a moment."
                )
            del times[0]
        times.append(at)
