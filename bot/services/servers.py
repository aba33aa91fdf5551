"""A server's set-up, and forgetting servers and members that have gone."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from bot.services.calendar import Calendar
from bot.store import servers
from bot.store.database import Database
from bot.store.servers import Setup

GRACE_DAYS = 30  # Time to undo an accidental kick.
ROLL = 100  # The most members that Discord checks at once.


class Servers:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db, self._calendar = db, calendar
        self._called_up_to = 0, 0

    async def setup(self, server: int) -> Setup:
        return await servers.setup(self._db, server)

    async def change(self, server: int, **changes: int | str | None) -> None:
        await servers.change(self._db, server, **changes)

    async def arrive(self, server: int) -> bool:
        """True if the server is new, rather than back within the grace period."""
        await servers.set_departure(self._db, server, None)
        return await servers.meet(self._db, server)

    async def depart(self, server: int, at: float) -> None:
        await servers.set_departure(self._db, server, self._calendar.day(at))

    async def reconcile(self, at: float, is_present: Callable[[int], bool | None]) -> None:
        """Catch up on removals that raised no event. `is_present` is None for another's shard."""
        today = self._calendar.day(at)
        for server, left_on in (await servers.departures(self._db)).items():
            match is_present(server), left_on:
                case True, int():
                    await servers.set_departure(self._db, server, None)
                case False, None:
                    await servers.set_departure(self._db, server, today)
                case False, int(day) if today - day >= GRACE_DAYS:
                    await servers.erase(self._db, server)

    async def next_rolls(self, count: int) -> list[tuple[int, list[int]]]:
        """The next few batches of one server's members, going round and round all of them."""
        rows = await servers.members_after(self._db, *self._called_up_to, count * ROLL)
        rolls = []
        for server, group in groupby(rows, key=itemgetter(0)):
            players = [player for _, player in group]
            rolls += [
                (server, players[start : start + ROLL]) for start in range(0, len(players), ROLL)
            ]
        finished = len(rows) < count * ROLL and len(rolls) <= count
        rolls = rolls[:count]
        self._called_up_to = (0, 0) if finished else (rolls[-1][0], rolls[-1][1][-1])
        return rolls
