"""The milestones, record streaks and personal bests of one day in one server."""

import heapq
from collections import Counter
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from bot.store import scoreboards
from bot.store.database import Database

MOST_NAMED = 5


class Feat(NamedTuple):
    name: str
    days: int  # A streak's length.
    games: tuple[str, ...]  # Those with a personal best.


class Feats(NamedTuple):
    """The first few of one kind, and how many people have one."""

    named: list[Feat]
    total: int


class DayFeats(NamedTuple):
    milestones: Feats
    record_streaks: Feats
    personal_bests: Feats
    named: set[int]


def _greatest(sizes: Mapping[int, int]) -> list[int]:
    """The first few players, by size and then by id."""
    return heapq.nlargest(MOST_NAMED, sorted(sizes), key=sizes.__getitem__)


async def feats_of_day(db: Database, server: int, day: int, games: Sequence[str]) -> DayFeats:
    """A record streak that is also a milestone is said once, as the milestone."""
    streak_rows = await scoreboards.streak_feats(db, server, day)
    milestones = {player: milestone for player, milestone, _ in streak_rows if milestone}
    records = {player: record for player, milestone, record in streak_rows if not milestone}
    bests = await scoreboards.personal_bests(db, server, day, games)
    best_counts = Counter(map(itemgetter(0), bests))
    most_bests = _greatest(best_counts)
    named = {*_greatest(milestones), *_greatest(records), *most_bests}
    names, _ = await scoreboards.named_results(db, server, day, named)

    def streak_feats(lengths: Mapping[int, int]) -> Feats:
        first = [player for player in _greatest(lengths) if player in names]
        return Feats([Feat(names[player], lengths[player], ()) for player in first], len(lengths))

    named_bests = {(player, game) for player, game in bests if player in names}
    best_feats = [
        Feat(names[player], 0, tuple(game for game in games if (player, game) in named_bests))
        for player in most_bests
        if player in names
    ]
    return DayFeats(
        milestones=streak_feats(milestones),
        record_streaks=streak_feats(records),
        personal_bests=Feats(best_feats, len(best_counts)),
        named=named,
    )
