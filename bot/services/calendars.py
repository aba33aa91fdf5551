"""Whose calendar a request goes by, and what a change of zone must make good."""

from functools import lru_cache
from zoneinfo import ZoneInfo

import orjson

from bot.services.calendar import Calendar
from bot.services.caller import Caller
from bot.services.streaks import Streaks
from bot.store import attempts, meta, players, servers, streaks
from bot.store.database import Database, Statement


@lru_cache(maxsize=1024)
def _calendar(zone: str, floor: int) -> Calendar:
    return Calendar(ZoneInfo(zone), floor)


def _making_good(old: Calendar, new: Calendar, now: float, server: int | None) -> list[Statement]:
    """A longer day extends its open boards, and a shorter one is excused."""
    today = old.day(now)
    if new.end(today) > old.end(today):
        return [attempts.extend_deadlines(today, new.deadline(today), server)]
    if new.end(today) == old.end(today):
        return []
    cut_short = range(today, new.day(now) + 1)
    if server is None:
        return streaks.excuse(cut_short, streaks.ZONE_CHANGE)
    return streaks.excuse_members(server, cut_short)


class Calendars:
    def __init__(self, db: Database, host_zone: ZoneInfo, streaks: Streaks) -> None:
        self._db, self._streaks = db, streaks
        self.host = Calendar(host_zone)
        # A server's requests, /setup among them, all reach one process, so this stays right.
        self._of_server: dict[int, Calendar] = {}

    async def adopt_host_zone(self, now: float) -> None:
        """Move the stored calendar to the host's zone, if that has changed."""
        zone = self.host.zone
        while True:
            stored = await meta.get(self._db, "calendar")
            old = _calendar(**orjson.loads(stored)) if stored else self.host
            new = old if old.zone.key == zone.key else Calendar(zone, old.day(now))
            text = orjson.dumps({"zone": zone.key, "floor": new.floor}).decode()
            if text == stored or await self._db.commit(
                meta.swapping("calendar", stored, text), *_making_good(old, new, now, None)
            ):
                self.host = new
                return

    def of_zone(self, zone: str | None, floor: int | None) -> Calendar:
        """From a server's stored settings."""
        return _calendar(zone, floor) if zone else self.host

    async def of_server(self, server: int) -> Calendar:
        if server in self._of_server:
            return self._of_server[server]
        settings = await servers.settings(self._db, server)
        return self._of_server.setdefault(server, self.of_zone(settings.zone, settings.floor_day))

    async def of_home(self, player: int) -> Calendar:
        """Never from memory, as the player's last server may be another process's."""
        if (home := await players.home(self._db, player)) is None:
            return self.host
        settings = await servers.settings(self._db, home)
        return self.of_zone(settings.zone, settings.floor_day)

    async def caller(self, player: int, name: str, server: int | None, at: float) -> Caller:
        """A request's day is its server's, or else that of its player's last server."""
        calendar = await (self.of_home(player) if server is None else self.of_server(server))
        return Caller(player, name, server, int(at), calendar, calendar.day(at))

    async def in_use(self) -> list[Calendar]:
        return [self.host, *(_calendar(zone, 0) for zone in await servers.zones(self._db))]

    async def move_server(self, server: int, zone: ZoneInfo, now: float) -> None:
        old = await self.of_server(server)
        new = Calendar(zone, old.day(now))
        await self._db.commit(
            *servers.change(server, {"zone": zone.key, "floor_day": new.floor}),
            *_making_good(old, new, now, server),
        )
        self._of_server[server] = new
        await self._streaks.refresh()

    def forget(self, server: int) -> None:
        self._of_server.pop(server, None)
