"""A podium names its first few, and counts the rest of a tie."""

import pytest

from bot.records.players import OVERALL
from bot.services.standings import Leaderboard
from tests.support.services import SERVER, caller, win

DAY = 700


@pytest.mark.parametrize(
    ("wins", "ranks", "more"),
    [
        ([2, 2, *[1] * 7], [1, 1, 3, 3, 3, 3], 3),
        ([2, 2, *[1] * 4], [1, 1, 3, 3, 3, 3], 0),
        ([2, 2, 2, *[1] * 5], [1, 1, 1], 0),
        ([], [], 0),
    ],
)
async def test_a_tie_is_counted_only_if_it_reaches_the_podium(services, wins, ranks, more):
    for player, count in enumerate(wins, 1):
        for day in range(DAY, DAY + count):
            await win(services, caller(day, player=player), "word")
    podium = await services.standings.leaders(Leaderboard(SERVER, OVERALL, "week", DAY), 3)
    assert ([place.rank for place in podium.places], podium.more) == (ranks, more)
