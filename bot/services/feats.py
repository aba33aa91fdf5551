"""The milestones, record streaks and personal bests of one day in one server."""

from collections.abc import Mapping, Sequence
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
    return sorted(sizes, key=lambda player: (-sizes[player], player))[:MOST_NAMED]


async def feats_of_day(db: Database, server: int, day: int, games: Sequence[str]) -> DayFeats:
    """A record streak that is also a milestone is said once, as the milestone."""
    milestones: dict[int, int] = {}
    records: dict[int, int] = {}
    bests: dict[int, set[str]] = {}
    for player, game, highlights in await scoreboards.highlights(db, server, day):
        if highlights.milestone:
            milestones[player] = highlights.milestone
        elif highlights.record_streak:
            records[player] = highlights.record_streak
        if highlights.personal_best and game in games:
            bests.setdefault(player, set()).add(game)
    best_counts = {player: len(keys) for player, keys in bests.items()}
    named = {*_greatest(milestones), *_greatest(records), *_greatest(best_counts)}
    names, _ = await scoreboards.named_results(db, server, day, named)

    def streak_feats(lengths: Mapping[int, int]) -> Feats:
        first = [player for player in _greatest(lengths) if player in names]
        return Feats([Feat(names[player], lengths[player], ()) for player in first], len(lengths))

    best_feats = [
        Feat(names[player], 0, tuple(game for game in games if game in bests[player]))
        for player in _greatest(best_counts)
        if player in names
    ]
    return DayFeats(
        milestones=streak_feats(milestones),
        record_streaks=streak_feats(records),
        personal_bests=Feats(best_feats, len(bests)),
        named=named,
    )
