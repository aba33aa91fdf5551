"""A server's settings and choice of games, and forgetting servers that have gone."""

from collections.abc import Callable, Mapping

from bot.records.servers import ServerSettings, Shards
from bot.services.calendars import Calendars
from bot.store import cards, servers
from bot.store.database import Database
from puzzles.games import GAMES

GRACE_DAYS = 30  # Time to undo an accidental kick.


def chosen_games(settings: ServerSettings) -> list[str]:
    muted = settings.muted_games.split()
    return [key for key in GAMES if key not in muted] or list(GAMES)


def games_of_day(settings: ServerSettings, day: int) -> list[str]:
    """The server's games, with that day's featured one first."""
    chosen = chosen_games(settings)
    featured = chosen[day % len(chosen)]
    return [featured, *(game for game in chosen if game != featured)]


class Servers:
    def __init__(self, db: Database, calendars: Calendars) -> None:
        self._db, self._calendars = db, calendars

    async def settings(self, server: int) -> ServerSettings:
        return await servers.settings(self._db, server)

    async def change(
        self, server: int, today: int, changes: Mapping[str, int | str | None]
    ) -> None:
        """Today's post takes the changes at its next edit."""
        await self._db.commit(
            *servers.change(server, changes), cards.touch_scoreboards(server, today)
        )

    async def arrive(self, server: int) -> bool:
        """True if the server is new, rather than back within the grace period."""
        await servers.set_departure(self._db, server, None)
        return await self._db.commit(servers.add(server, guard=True))

    async def depart(self, server: int, at: float) -> None:
        await servers.set_departure(self._db, server, self._calendars.host.day(at))

    async def reconcile(self, shards: Shards, at: float, is_present: Callable[[int], bool]) -> None:
        """Catch up on removals that raised no event, and erase servers that are long gone."""
        today = self._calendars.host.day(at)
        for server, left_on in (await servers.departures(self._db, shards)).items():
            match is_present(server), left_on:
                case True, int():
                    await servers.set_departure(self._db, server, None)
                case False, None:
                    await servers.set_departure(self._db, server, today)
                case False, int(day) if today - day >= GRACE_DAYS:
                    await servers.erase(self._db, server)
                    self._calendars.forget(server)
