"""Outages are still noticed after the host's clock has been wrong."""

import pytest

from bot.records.servers import Shards
from bot.store import streaks
from tests.support.services import caller

DAY, HOUR = 700, 3600
NOW, MONTH = caller(DAY).calendar.moment(DAY, 13), 30 * 24 * HOUR


@pytest.mark.parametrize("beats", [[NOW + MONTH], [NOW - 60, NOW + MONTH]], ids=["first", "later"])
async def test_an_outage_is_noticed_after_a_heartbeat_from_the_future(services, db, beats):
    uptime = services.uptime
    for at in beats:
        await uptime.beat(Shards(), at)
    await uptime.note_gap(Shards(), NOW)  # As on connecting, with the clock put right.
    await uptime.beat(Shards(), NOW + 1)
    await uptime.beat(Shards(), NOW + 30 * HOUR)
    assert await streaks.excused_for_all(db) == {DAY + 1}


async def test_only_the_real_part_of_a_gap_counts_after_a_clock_that_was_behind(services, db):
    for at in (NOW, NOW - MONTH, NOW - MONTH + 60, NOW + 30 * HOUR):
        await services.uptime.beat(Shards(), at)
    assert await streaks.excused_for_all(db) == {DAY + 1}
