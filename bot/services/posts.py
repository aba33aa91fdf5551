"""What a server's daily post says: today's scoreboard, and the recap of the day before."""

import asyncio
from typing import NamedTuple

from bot.records.boards import Ending
from bot.records.cards import ACTIVITY, LIVE, Card, CardKey
from bot.records.players import OVERALL
from bot.records.servers import LIVELY, ServerSettings
from bot.services.calendar import HOUR
from bot.services.feats import DayFeats, feats_of_day
from bot.services.membership import FindLeavers, Membership
from bot.services.scoreboard import Scoreboard, scoreboard
from bot.services.servers import chosen_games, games_of_day
from bot.services.standings import STREAK, Leaderboard, Leaders, Standings
from bot.store import cards, matches, scoreboards, servers, streaks
from bot.store.database import Database
from puzzles.seed import date_of
from puzzles.streak import unbroken_run

PODIUM = 3
QUIET_SPELL = 3 * HOUR  # Between one of a lively server's scoreboards and the next.
JUST_NOW = 600  # A lively message reaches back this far before the finish that brought it.
NOBODY = Leaders([], 0)


class Recap(NamedTuple):
    scores: Scoreboard
    feats: DayFeats
    streaks: Leaders
    server_streak: int
    podium: Leaders  # Last week's, on a Monday.
    champions: Leaders  # Last month's, on the 1st.
    shared_board_run: int  # Daily shared boards won in a row, up to yesterday's.
    named: set[int]


class Post(NamedTuple):
    server: int
    day: int
    settings: ServerSettings
    games: list[str]  # The featured one first.
    scores: Scoreboard
    recap: Recap
    is_past: bool = False  # Its day has ended.


class Activity(NamedTuple):
    day: int
    games: list[str]
    scores: Scoreboard


def _is_won(ending: Ending | None) -> bool:
    return ending is not None and ending.outcome.won


class Posts:
    def __init__(self, db: Database, standings: Standings, membership: Membership) -> None:
        self._db, self._standings, self._membership = db, standings, membership

    async def post(self, server: int, day: int, find_leavers: FindLeavers) -> Post:
        post = await self._post(server, day)
        named = post.scores.named | post.recap.named
        if await self._membership.drop_leavers(server, named, find_leavers):
            return await self._post(server, day)
        return post

    async def activity(self, card: Card) -> Activity:
        """Who played in the few hours from a lively message's start."""
        since, day = card.key.subject, card.key.day
        games = games_of_day(await servers.settings(self._db, card.server), day)
        period = range(since - JUST_NOW, since + QUIET_SPELL + 1)
        return Activity(day, games, await scoreboard(self._db, card.server, day, games, period))

    async def owe_activity(self, post: Post, channel: int, now: float) -> None:
        """In a lively server, a finish long after the last scoreboard brings a new one."""
        settings, server, day = post.settings, post.server, post.day
        if settings.activity != LIVELY or settings.channel != channel or not post.scores.finished:
            return
        quiet_until = await cards.last_scoreboard_at(self._db, server, day) + QUIET_SPELL
        if now <= quiet_until:
            return
        # An older finish, brought in by a new member or a change of settings, is no news.
        finishes = await scoreboards.finishes_after(
            self._db, server, day, max(quiet_until, int(now) - HOUR)
        )
        if times := [at for game, at in finishes.items() if game in post.games]:
            key = CardKey(ACTIVITY, min(times), day, channel)
            await self._db.commit(cards.add(key, server, LIVE, min(times)))

    async def _post(self, server: int, day: int) -> Post:
        settings = await servers.settings(self._db, server)
        games = games_of_day(settings, day)
        scores = await scoreboard(self._db, server, day, games)
        return Post(server, day, settings, games, scores, await self.recap(server, day, settings))

    async def recap(self, server: int, today: int, settings: ServerSettings) -> Recap:
        yesterday, games = today - 1, games_of_day(settings, today - 1)
        week = Leaderboard(server, OVERALL, "week", yesterday, tuple(chosen_games(settings)))
        date = date_of(today)
        # Together, so that the database ranks the leaders while the scores are being counted.
        scores, feats, longest, podium, champions = await asyncio.gather(
            scoreboard(self._db, server, yesterday, games),
            feats_of_day(self._db, server, yesterday, games),
            self._standings.leaders(Leaderboard(server, OVERALL, STREAK, today), PODIUM),
            self._leaders_if(date.weekday() == 0, week, PODIUM),
            self._leaders_if(date.day == 1, week._replace(period="month"), 1),
        )
        _, excused = await streaks.of_player(self._db, server)
        wins = await servers.win_days(self._db, server)
        leaders = {place.player for place in longest.places + podium.places + champions.places}
        return Recap(
            scores=scores,
            feats=feats,
            streaks=longest,
            server_streak=unbroken_run(wins, today if today in wins else yesterday, excused),
            podium=podium,
            champions=champions,
            shared_board_run=await self._run(server, yesterday, excused) if settings.coop else 0,
            named=scores.named | feats.named | leaders,
        )

    async def _leaders_if(self, is_due: bool, board: Leaderboard, ranks: int) -> Leaders:
        return await self._standings.leaders(board, ranks) if is_due else NOBODY

    async def _run(self, server: int, yesterday: int, excused: set[int]) -> int:
        endings = await matches.daily_boards(self._db, server, yesterday)
        won = {day for day, ending in endings.items() if _is_won(ending)}
        return unbroken_run(won, yesterday, excused)
