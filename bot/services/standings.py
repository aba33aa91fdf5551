"""Leaderboards, and how a server did on one puzzle."""

from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

from bot.services.calendar import Calendar, first_days
from bot.store import servers, standings
from bot.store.database import Database
from bot.store.standings import Place, Ranking

STREAK = "streak"
PAGE = 10
# Each round drops the leavers that it finds, which brings unchecked players onto the page.
LEAVER_ROUNDS = 3

# Given a server and some players, those known to have left it.
FindLeavers = Callable[[int, Collection[int]], Awaitable[Collection[int]]]


class Leaderboard(NamedTuple):
    """Which leaderboard."""

    server: int
    game: str
    period: str
    day: int


class PuzzleStats(NamedTuple):
    """How a server did on one puzzle."""

    played: int
    won: int
    ahead: int  # How many have more points than the player.


class Standings:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db, self.calendar = db, calendar

    async def ranking(self, table: Leaderboard, rows: range, caller: int = 0) -> Ranking:
        server, game, period, day = table
        if period == STREAK:
            alive_from = self.calendar.alive_from(day)
            return await standings.by_streak(self._db, server, caller, rows, game, alive_from)
        first_day = first_days(day)[period]
        return await standings.by_points(self._db, server, caller, rows, game, first_day, period)

    async def page(
        self, table: Leaderboard, page: int, caller: int, find_leavers: FindLeavers
    ) -> tuple[int, Ranking]:
        """A page with no leaver on it. If the board has shrunk below that page, the first."""
        for rounds_left in reversed(range(LEAVER_ROUNDS + 1)):
            ranking = await self.ranking(table, range(page * PAGE, (page + 1) * PAGE), caller)
            others = [place.player for place in ranking.places if place.player != caller]
            if page and not ranking.places:
                page = 0
            elif not rounds_left or not await self.drop_leavers(table.server, others, find_leavers):
                break
        if not ranking.mine and (name := await servers.listed_as(self._db, table.server, caller)):
            ranking = ranking._replace(mine=Place(ranking.size + 1, caller, name, 0, 0))
        return page, ranking

    async def drop_leavers(
        self, server: int, players: Collection[int], find_leavers: FindLeavers
    ) -> bool:
        if left := players and await find_leavers(server, players):
            await servers.unlist(self._db, server, left)
        return bool(left)

    async def field(self, server: int, day: int, game: str, my_points: int) -> PuzzleStats:
        rows = await standings.points_on(self._db, server, day, game)
        return PuzzleStats(
            played=sum(count for _, _, count in rows),
            won=sum(count for won, _, count in rows if won),
            ahead=sum(count for _, points, count in rows if points > my_points),
        )
