"""One player's day, record, settings, reminders and data."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

import orjson

from bot.services.calendar import HOUR, Calendar
from bot.services.play import Caller
from bot.store import boards, players, results, servers
from bot.store.boards import Ending
from bot.store.database import Database
from bot.store.players import Settings
from bot.store.results import OVERALL
from puzzles.game import POINT_BANDS, AnyGame, point_band
from puzzles.streak import Streak
from puzzles.typed import Rejected


class Day(NamedTuple):
    number: int
    ends_at: int
    opened: Mapping[str, Ending | None]
    streaks: Mapping[str, int]  # Current, by game and OVERALL.


class Stats(NamedTuple):
    played: int
    won: int
    points: int
    streak: int
    best: int
    bars: list[tuple[str, int]]  # The score distribution, with losses last.
    wins_by_day: Mapping[int, int]
    today: int


class Players:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db, self._calendar = db, calendar

    async def day(self, player: int, number: int) -> Day:
        streaks = await results.streaks(self._db, player)
        current = {game: s.current(number, self._calendar.excused) for game, s in streaks.items()}
        opened = await boards.of_day(self._db, player, number)
        return Day(number, self._calendar.end(number), opened, current)

    async def stats(self, caller: Caller, player: int, game: AnyGame | None) -> Stats:
        # One answer for the hidden and the absent, so that hiding cannot be detected.
        if player != caller.player and not await servers.listed_as(
            self._db, caller.server or 0, player
        ):
            raise Rejected("That player has no stats to show in this server.")
        scope, names = (game.key, game.bands) if game else (OVERALL, POINT_BANDS)
        bars: Counter[str] = Counter()
        total = 0
        for won, points, band, count in await results.tally(self._db, player, scope):
            bars[names[band if game else point_band(points)] if won else "Lost"] += count
            total += points * count
        today = self._calendar.day(caller.at)
        streak = (await results.streaks(self._db, player)).get(scope, Streak())
        return Stats(
            played=bars.total(),
            won=bars.total() - bars["Lost"],
            points=total,
            streak=streak.current(today, self._calendar.excused),
            best=streak.best,
            bars=[(name, bars[name]) for name in (*names, "Lost")],
            wins_by_day=await results.wins_by_day(self._db, player, scope),
            today=today,
        )

    async def settings(self, player: int) -> Settings:
        return await players.settings(self._db, player)

    async def change(self, player: int, setting: str, value: int) -> None:
        await players.change(self._db, player, setting, value)

    async def set_mode(self, player: int, game: AnyGame, mode: str) -> None:
        await players.set_mode(self._db, player, game.key, mode)

    def _day_and_hours_left(self, at: float) -> tuple[int, int]:
        today = self._calendar.day(at)
        return today, ceil((self._calendar.end(today) - at) / HOUR)

    async def to_remind(self, at: float) -> list[int]:
        return await players.to_remind(self._db, *self._day_and_hours_left(at))

    async def claim_reminder(self, player: int, at: float) -> bool:
        """True once a day at most, and only while the player has not won."""
        return await players.claim_reminder(self._db, player, *self._day_and_hours_left(at))

    async def export(self, player: int) -> bytes:
        data = {"discord_user_id": str(player), **await players.export(self._db, player)}
        return orjson.dumps(data, option=orjson.OPT_INDENT_2)

    async def erase(self, player: int) -> None:
        await players.erase(self._db, player)
