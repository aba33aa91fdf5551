"""One player's day, record and settings."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.records.boards import Ending
from bot.records.players import OVERALL, PlayerSettings, StreakRow
from bot.records.servers import ServerSettings
from bot.services.caller import Caller
from bot.services.membership import RECENT_DAYS, listing
from bot.services.servers import games_of_day
from bot.store import attempts, cards, members, players, results, scoreboards, servers, streaks
from bot.store.database import Database
from puzzles.game import POINT_BANDS, AnyGame, point_band

SWITCHES = ("contrast", "text_boards", "auto_share")


class Day(NamedTuple):
    number: int
    games: list[str]  # The server's, with the featured one first.
    opened: Mapping[str, Ending | None]
    streaks: Mapping[str, int]  # Current, by game and OVERALL.
    freezes: int
    is_excused: bool


class Stats(NamedTuple):
    played: int
    finished: int
    won: int
    points: int
    streak: int
    best: int
    bars: list[tuple[str, int]]  # The score distribution, with losses last.
    wins_by_day: Mapping[int, int]
    today: int


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def day(self, player: int, server: int | None, today: int) -> Day:
        """Outside a server, the games are those of the one where the player last played."""
        server = server or await players.home(self._db, player)
        settings = await servers.settings(self._db, server) if server else ServerSettings()
        stored, excused = await streaks.of_player(self._db, player)
        return Day(
            number=today,
            games=games_of_day(settings, today),
            opened=await attempts.of_day(self._db, player, today),
            streaks={game: row.streak.current(today) for game, row in stored.items()},
            freezes=stored.get(OVERALL, StreakRow()).streak.freezes_held(today, excused),
            is_excused=today in excused,
        )

    async def stats(self, caller: Caller, player: int, game: AnyGame | None) -> Stats | None:
        """None for the hidden and the absent alike, so that hiding cannot be detected."""
        if player != caller.player:
            listed = await members.listing(self._db, caller.server or 0, player)
            if listed is None or listed.hidden:
                return None
        scope, names = (game.key, game.bands) if game else (OVERALL, POINT_BANDS)
        bars: Counter[str] = Counter()
        total = 0
        for won, points, band, count in await results.tally(self._db, player, scope):
            if won:
                bars[names[band if game else point_band(points)]] += count
            else:
                bars["Lost"] += count
            total += points * count
        stored, _ = await streaks.of_player(self._db, player)
        streak = stored.get(scope, StreakRow()).streak
        unfinished = await attempts.unfinished_days(self._db, player, scope)
        abandoned = {day: 0 for day in unfinished if day < caller.today}
        return Stats(
            played=bars.total() + len(unfinished),
            finished=bars.total(),
            won=bars.total() - bars["Lost"],
            points=total,
            streak=streak.current(caller.today),
            best=streak.best,
            bars=[(name, bars[name]) for name in (*names, "Lost")],
            wins_by_day=abandoned | await results.wins_by_day(self._db, player, scope),
            today=caller.today,
        )

    async def settings(self, player: int) -> PlayerSettings:
        return await players.settings(self._db, player)

    async def switch(self, player: int, setting: str, on: bool) -> None:
        if setting not in SWITCHES:
            raise ValueError(setting)
        await self._db.commit(players.change(player, setting, int(on)))

    async def hide(self, caller: Caller, hidden: bool) -> None:
        """Cards drop the player, or take them back, at their next edit."""
        player = caller.player
        await self._db.commit(
            players.change(player, "hidden", int(hidden)),
            cards.touch_scoreboards_of(player, caller.today - RECENT_DAYS),
            cards.touch_matches_of(player),
            members.set_hidden(player, hidden),
            *([scoreboards.withdraw(player)] if hidden else listing(caller)),
        )

    async def set_mode(self, player: int, game: AnyGame, mode: str) -> None:
        await players.set_mode(self._db, player, game.key, mode)
