"""One day in one server, summed up: who played, who leads each game, and who did best in all."""

import heapq
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from bot.records.standings import POINT, NamedResult
from bot.store import scoreboards
from bot.store.database import Database, Row
from puzzles.attempt import LEAST_FOR_A_WIN

ALL_DAY = range(1 << 62)
A_WIN = LEAST_FOR_A_WIN * POINT  # The least merit that a win has.
SMALL_SERVER = 12  # With this many finishers at most, every one is named.
LEADERS = 5  # How many are named beyond that, in each game and in all.
PLAYING = 4


class GameLine(NamedTuple):
    game: str
    played: int
    finished: int
    solved: int
    crowns: int  # How many tie for first, with a win.
    best: list[NamedResult]  # The first few, best first.


class Scoreboard(NamedTuple):
    played: int  # People who made a move.
    finished: int
    solved: int
    lines: list[GameLine]
    totals: list[tuple[str, int]]  # Names and points: everyone's, or the leaders'.
    playing: list[str]  # The first few of those with an unfinished board.
    playing_count: int
    named: set[int]


class _Tally:
    """A day's rows, counted. Only the few who will be named are looked up afterwards."""

    def __init__(self, rows: Iterable[Row], games: Sequence[str]) -> None:
        self.points: dict[int, int] = {}
        self.winners: set[int] = set()
        self.playing: set[int] = set()
        self.lines: dict[str, GameLine] = {}
        self.merits: dict[str, dict[int, int]] = {}  # By game, then by player.
        for game, of_game in groupby(rows, itemgetter(0)):
            if game in games:
                self._add(game, list(of_game))

    def _add(self, game: str, rows: list[Row]) -> None:
        merits = {player: merit for _, player, merit in rows if merit is not None}
        winners = [player for player, merit in merits.items() if merit >= A_WIN]
        self.playing.update(player for _, player, merit in rows if merit is None)
        self.winners.update(winners)
        points = self.points
        for player, merit in merits.items():
            points[player] = points.get(player, 0) + merit // POINT
        crowns = list(merits.values()).count(max(merits.values())) if winners else 0
        self.merits[game] = merits
        self.lines[game] = GameLine(game, len(rows), len(merits), len(winners), crowns, best=[])


def _highest(scores: Mapping[int, int], most: int) -> list[int]:
    return heapq.nlargest(most, scores, key=scores.__getitem__)


async def scoreboard(
    db: Database, server: int, day: int, games: Sequence[str], period: range = ALL_DAY
) -> Scoreboard:
    tally = _Tally(await scoreboards.entries(db, server, day, period), games)
    points = tally.points
    most = SMALL_SERVER if len(points) <= SMALL_SERVER else LEADERS
    leaders = _highest(points, most)
    playing = heapq.nsmallest(PLAYING, tally.playing)
    best = {game: _highest(tally.merits[game], most) for game in games if game in tally.merits}
    named = {*leaders, *playing}.union(*best.values())
    names, results = await scoreboards.named_results(db, server, day, named)
    lines = []
    for game, players in best.items():
        # Someone may have hidden between the two queries. Their leaving owes another edit.
        found = [results[player, game] for player in players if (player, game) in results]
        lines.append(tally.lines[game]._replace(best=found))
    return Scoreboard(
        played=len(tally.playing.union(points)),
        finished=len(points),
        solved=len(tally.winners),
        lines=lines,
        totals=[(names[player], points[player]) for player in leaders if player in names],
        playing=[names[player] for player in playing if player in names],
        playing_count=len(tally.playing),
        named=named,
    )
