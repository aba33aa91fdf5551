"""Leaderboards, and how a server did on one puzzle."""

from enum import Enum, auto
from typing import NamedTuple

from bot.records.players import OVERALL
from bot.records.standings import Place, PuzzleStats, Ranking
from bot.services.calendar import first_days
from bot.services.caller import Caller
from bot.services.membership import FindLeavers, Membership
from bot.services.play import PlayResult
from bot.services.scoring import daily_merit
from bot.store import members, players, scoreboards, standings, streaks
from bot.store.database import Database
from bot.store.standings import Scores
from puzzles.games import GAMES

STREAK, ONE_DAY = "streak", "today"
PAGE = 10
MOST_LEADERS = 6
# Each round drops the leavers that it finds, which brings unchecked players onto the page.
LEAVER_ROUNDS = 3


class Leaderboard(NamedTuple):
    server: int
    game: str
    period: str
    day: int
    among: tuple[str, ...] = tuple(GAMES)  # What "all games" means.

    @property
    def games(self) -> tuple[str, ...]:
        return self.among if self.game == OVERALL else (self.game,)

    @property
    def is_one_puzzle(self) -> bool:
        return self.period == ONE_DAY and len(self.games) == 1


class Leaders(NamedTuple):
    places: list[Place]
    more: int  # How many others tie with the last of them.


class Absence(Enum):
    """Why a player with results is not on a server's boards."""

    HIDDEN = auto()
    PLAYED_ELSEWHERE = auto()


def _scores(board: Leaderboard) -> Scores:
    if board.period == STREAK:
        return standings.by_streak(board.server, board.game, board.day)
    if board.period == ONE_DAY:
        return standings.by_day(board.server, board.games, board.day)
    games = [OVERALL] if len(board.games) == len(GAMES) else board.games
    first_day = first_days(board.day)[board.period]
    return standings.by_totals(board.server, games, first_day, board.period)


class Standings:
    def __init__(self, db: Database, membership: Membership) -> None:
        self._db, self._membership = db, membership

    async def check_in(self, caller: Caller, server: int) -> Absence | None:
        """Take note of a listed caller's new name, or find why they aren't listed."""
        listing = await members.listing(self._db, server, caller.player)
        if listing and listing.name != caller.name:
            await self._membership.enrol(caller)
        if listing:
            return Absence.HIDDEN if listing.hidden else None
        if (await players.settings(self._db, caller.player)).hidden:
            return Absence.HIDDEN
        has_results, _ = await streaks.of_player(self._db, caller.player)
        return Absence.PLAYED_ELSEWHERE if has_results else None

    async def page(
        self, board: Leaderboard, page: int, caller: int, find_leavers: FindLeavers
    ) -> tuple[int, Ranking]:
        """A page with no leaver on it. If the board has shrunk below that page, the first."""
        for rounds_left in reversed(range(LEAVER_ROUNDS + 1)):
            rows = range(page * PAGE, (page + 1) * PAGE)
            ranking = await standings.ranking(self._db, _scores(board), rows, caller)
            others = [place.player for place in ranking.places if place.player != caller]
            if page and not ranking.places:
                page = 0
            elif not rounds_left or not await self._membership.drop_leavers(
                board.server, others, find_leavers
            ):
                break
        return page, await self._with_outcomes(board, ranking) if board.is_one_puzzle else ranking

    async def _with_outcomes(self, board: Leaderboard, ranking: Ranking) -> Ranking:
        places, mine = ranking.places, [ranking.mine] if ranking.mine else []
        shown = {place.player for place in places + mine}
        _, results = await scoreboards.named_results(self._db, board.server, board.day, shown)

        def completed(place: Place) -> Place:
            result = results.get((place.player, board.games[0]))
            return place._replace(outcome=result.outcome) if result else place

        return Ranking(list(map(completed, places)), next(map(completed, mine), None), ranking.size)

    async def leaders(self, board: Leaderboard, ranks: int) -> Leaders:
        """Those who hold the first few ranks with a score above zero."""
        first, tied = await standings.first_places(self._db, _scores(board), MOST_LEADERS)
        places = [place for place in first if place.rank <= ranks]
        return Leaders(places, tied if places == first else 0)

    async def on_puzzle(
        self, server: int, player: int, result: PlayResult
    ) -> tuple[PuzzleStats, int]:
        """How a server did on a daily puzzle's own day, and this result's rank: 0 if unlisted."""
        game, day = result.game.key, result.puzzle_id.number
        merit = daily_merit(game, result.ending.outcome) if result.ending else 0
        stats, ahead = await standings.on_puzzle(self._db, server, day, game, merit)
        listing = await members.listing(self._db, server, player)
        return stats, ahead + 1 if listing and not listing.hidden else 0
