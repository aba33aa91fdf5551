"""What each server is owed today, and the recap that goes in it."""

from typing import NamedTuple

from bot.services.standings import STREAK, FindLeavers, Leaderboard, Standings
from bot.store import ledger, servers, standings
from bot.store.database import Database
from bot.store.ledger import Entry
from bot.store.results import OVERALL
from bot.store.standings import Best, Place
from puzzles.streak import Streak

PODIUM = range(3)


class Recap(NamedTuple):
    players: int
    bests: list[Best]
    streaks: list[Place]
    server_streak: int
    podium: list[Place]  # Last week's, on a Monday.

    @property
    def named(self) -> set[int]:
        return {best.player for best in self.bests} | {p.player for p in self.streaks + self.podium}


class Announcements:
    def __init__(self, db: Database, standings: Standings) -> None:
        self._db, self._standings = db, standings

    async def owed(self, day: int) -> list[int]:
        return await ledger.owed(self._db, day)

    async def entry(self, server: int, day: int) -> Entry | None:
        return await ledger.entry(self._db, server, day)

    async def claim(self, server: int, day: int, channel: int, at: float) -> bool:
        return await ledger.claim(self._db, server, day, channel, int(at))

    async def settle(self, server: int, day: int, status: str, thread: int | None = None) -> None:
        await ledger.settle(self._db, server, day, status, thread)

    async def reopen(self, server: int, day: int, channel: int) -> None:
        await ledger.reopen(self._db, server, day, channel)

    async def recap(self, server: int, today: int, find_leavers: FindLeavers) -> Recap:
        recap = await self._recap(server, today)
        if await self._standings.drop_leavers(server, recap.named, find_leavers):
            return await self._recap(server, today)
        return recap

    async def _recap(self, server: int, today: int) -> Recap:
        excused = self._standings.calendar.excused
        players, bests = await standings.bests_on(self._db, server, today - 1)
        streaks = await self._leaders(Leaderboard(server, OVERALL, STREAK, today))
        podium = (
            await self._leaders(Leaderboard(server, OVERALL, "week", today - 1))
            if today % 7 == 0
            else []
        )
        server_streak = Streak.of(await servers.win_days(self._db, server), excused)
        return Recap(players, bests, streaks, server_streak.current(today, excused), podium)

    async def _leaders(self, table: Leaderboard) -> list[Place]:
        return [
            place for place in (await self._standings.ranking(table, PODIUM)).places if place.score
        ]
