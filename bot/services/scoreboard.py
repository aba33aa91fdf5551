"""One day in one server, summed up: who played, who leads each game, and who did best in all."""

import heapq
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from bot.records.standings import POINT, NamedResult
from bot.store import scoreboards
from bot.store.database import Database, Row
from puzzles.attempt import LEAST_FOR_A_WIN

ALL_DAY = range(1 << 62)
A_WIN = LEAST_FOR_A_WIN * POINT  # The least merit that a win has.
PER_GAME = 5  # Results named on one game's line.
SMALL_SERVER = 12  # With this many finishers at most, every one is named.
LEADERS, PLAYING = 5, 5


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
        self.lines: dict[str, tuple[GameLine, list[int]]] = {}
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
        best = heapq.nlargest(PER_GAME, merits, key=merits.__getitem__)
        crowns = list(merits.values()).count(merits[best[0]]) if winners else 0
        self.lines[game] = GameLine(game, len(rows), len(merits), len(winners), crowns, []), best


async def scoreboard(
    db: Database, server: int, day: int, games: Sequence[str], period: range = ALL_DAY
) -> Scoreboard:
    tally = _Tally(await scoreboards.entries(db, server, day, period), games)
    points = tally.points
    most = SMALL_SERVER if len(points) <= SMALL_SERVER else LEADERS
    leaders = heapq.nlargest(most, points, key=points.__getitem__)
    playing = heapq.nsmallest(PLAYING, tally.playing)
    named = {*leaders, *playing, *(player for _, best in tally.lines.values() for player in best)}
    names, results = await scoreboards.named_results(db, server, day, named)
    # Someone may have hidden between the two queries. Their leaving owes another edit.
    lines = [
        line._replace(
            best=[results[each, line.game] for each in best if (each, line.game) in results]
        )
        for line, best in (tally.lines[game] for game in games if game in tally.lines)
    ]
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
