"""Keeping stored streaks equal to what the results and the excused days make them."""

import asyncio
from collections.abc import Collection, Iterable

from bot.records.players import OVERALL, StreakRow
from bot.store import results, streaks
from bot.store.database import Database, Row
from puzzles.streak import Streak

AT_ONCE = 100


def recount(wins: Iterable[Row], scope: str, excused: Collection[int]) -> StreakRow:
    """One game's streak, or the overall one, from rows of game, day and merit."""
    in_scope = [(day, merit) for game, day, merit in wins if scope in (OVERALL, game)]
    streak = Streak.of({day for day, _ in in_scope}, excused)
    best_merit = 0 if scope == OVERALL else max((merit for _, merit in in_scope), default=0)
    return StreakRow(streak, best_merit)


class Streaks:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def excuse(self, day: int) -> None:
        """Let a day break nobody's streak and spend nobody's freeze."""
        await self._db.commit(*streaks.excuse([day], streaks.BY_HOST))
        await self.refresh()

    async def refresh(self) -> None:
        """Work out again every streak that is stale."""
        await streaks.mark_owed(self._db)
        while players := await streaks.stale_players(self._db, AT_ONCE):
            await asyncio.gather(*map(self._refresh, players))

    async def _refresh(self, player: int) -> None:
        """If a win gets in first, the streaks that it leaves stale come round again."""
        stored, excused = await streaks.of_player(self._db, player)
        wins = await results.wins(self._db, player)
        saves = [
            streaks.save(player, scope, recount(wins, scope, excused), read)
            for scope, read in sorted(stored.items())
            if read.stale
        ]
        if saves:
            await self._db.commit(*saves)
