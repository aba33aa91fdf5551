"""Freezes, outages and excused days, as a player meets them."""

import pytest

from tests.support.command import sameday
from tests.support.posting import dms
from tests.support.world import DAY

HOUR = 3600


@pytest.fixture
async def ada(world):
    return (await world.server()).join("Ada")


async def win_on(world, player, *days):
    for day in days:
        await world.go_to(day, "23:00")
        board = await player.win("word")
    return board


async def be_down(world, hours):
    await world.wait(hours * HOUR, down=True)
    await world.restart()
    await world.wake()


async def test_freezes_are_earned_shown_and_spent(world, ada):
    await win_on(world, ada, *range(DAY, DAY + 7))
    assert "🔥 7 days · 🧊 1 freeze" in await ada.slash("today")
    await world.go_to(DAY + 8)
    hub = await ada.slash("today")
    assert "🔥 7 days" in hub
    assert "🧊" not in hub
    assert "🔥 7 · best 7" in await ada.slash("leaderboard")
    assert "🔥 8" in await ada.win("word")
    assert "🔥 1\n" in await win_on(world, ada, DAY + 10)


@pytest.mark.parametrize("excused", [False, True])
async def test_a_reminder_warns_of_a_freeze_only_if_one_would_be_spent(world, ada, excused):
    await win_on(world, ada, *range(DAY, DAY + 7))
    await ada.switch("reminder")
    if excused:
        await world.services.streaks.excuse(DAY + 7)
    await world.go_to(DAY + 7, "21:00")
    await world.wake()
    (reminder,) = dms(ada)
    assert ("spend a freeze" in reminder) != excused


async def test_a_day_of_downtime_breaks_no_streak_and_spends_no_freeze(world, ada):
    await win_on(world, ada, *range(DAY, DAY + 7))
    await be_down(world, 26)
    assert "🔥 7 days · 🧊 1 freeze" in await ada.slash("today")
    assert "🔥 8" in await ada.win("word")


@pytest.mark.parametrize(("hours", "streak"), [((5, 4, 4), 3), ((5, 4, 2), 1)])
async def test_a_days_outages_add_up(world, ada, hours, streak):
    await win_on(world, ada, DAY, DAY + 1)
    await world.go_to(DAY + 2, "00:30")
    for length in hours:
        await be_down(world, length)
        await world.wait(HOUR)
    assert f"🔥 {streak}\n" in await win_on(world, ada, DAY + 3)


async def test_an_outage_is_measured_in_each_servers_day(world):
    server = await world.server()
    await server.admin.slash("setup", timezone="Pacific/Auckland")
    ada = server.join("Ada")
    await world.go_to(DAY + 2, zone="Pacific/Auckland")
    await ada.win("word", DAY + 2)
    await world.go_to(DAY + 3, "05:00", zone="Pacific/Auckland")
    await be_down(world, 16)  # Eight hours from each of two days in UTC.
    await world.go_to(DAY + 4, zone="Pacific/Auckland")
    assert "🔥 2" in await ada.win("word", DAY + 4)


async def test_an_outage_made_by_a_clock_that_was_ahead_is_withdrawn(world, ada, monkeypatch):
    await win_on(world, ada, DAY, DAY + 1)
    await world.wake()
    await wake_with_clock_out(world, monkeypatch, 30)
    assert await world.db.lookup("SELECT * FROM excused_days")
    await world.wake()
    assert not await world.db.lookup("SELECT * FROM excused_days")
    assert "🔥 3" in await win_on(world, ada, DAY + 2)
    await be_down(world, 26)
    assert "🔥 4" in await win_on(world, ada, DAY + 4)
    assert "🔥 1\n" in await win_on(world, ada, DAY + 6)


async def wake_with_clock_out(world, monkeypatch, days):
    with monkeypatch.context() as patch:
        patch.setattr(world.env.bot.context.clock, "now", lambda: world.now + days * 24 * HOUR)
        await world.wake()


async def test_a_clock_that_was_behind_excuses_nothing(world, ada, monkeypatch):
    await win_on(world, ada, DAY, DAY + 1)
    await world.go_to(DAY + 3)
    await wake_with_clock_out(world, monkeypatch, -30)
    await world.restart()
    await world.wake()
    assert "🔥 1\n" in await ada.win("word")


async def test_the_host_excuses_a_day_while_the_bot_runs(world, ada, tmp_path):
    assert "🔥 1\n" in await win_on(world, ada, DAY, DAY + 1, DAY + 3)
    url = f"sqlite:///{tmp_path / 'sameday.db'}"
    done = sameday("excuse", "2026-01-03", DATABASE_URL=url)
    assert f"#{DAY + 2}, 2026-01-03, is excused" in done.out
    assert "🔥 3 · best 3" in await ada.slash("leaderboard")
    assert "🔥 4" in await win_on(world, ada, DAY + 4)


@pytest.mark.parametrize(
    ("day", "cause"), [("soon", "isn't a day"), ("2999-01-01", "year away"), ("5", "sameday.db")]
)
def test_excuse_refuses_a_bad_day_or_a_missing_database(tmp_path, day, cause):
    done = sameday("excuse", day, DATABASE_URL=f"sqlite:///{tmp_path / 'sameday.db'}")
    assert done.returncode
    assert cause in done.err
    assert not (tmp_path / "sameday.db").exists()
