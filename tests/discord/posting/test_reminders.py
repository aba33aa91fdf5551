"""One DM a day, at the time picked."""

import pytest

from bot.discord_io import sender
from tests.support.posting import dms, wake_at, win
from tests.support.world import DAY

LA, CLOCKS_CHANGE = "America/Los_Angeles", 797


async def test_only_at_the_time_picked_which_survives_off_and_on(world, server):
    early, late = server.join("Early"), server.join("Late")
    await world.go_to(DAY, "21:30")
    for player, hour in ((early, "9"), (late, "23")):
        panel = await player.switch("reminder")
        await world.wake()
        await player.choose(panel, "When", hour)
    assert "**off**" in await late.tap(server.posts()[0], "Reminder")
    assert "**on**: one DM at 23:00" in await late.tap(server.posts()[0], "Reminder")
    for day, clock, sent in (
        (DAY, "22:59", [0, 0]),
        (DAY, "23:00", [0, 1]),
        (DAY + 1, "08:59", [0, 1]),
        (DAY + 1, "09:00", [1, 1]),
    ):
        await wake_at(world, day, clock)
        assert [len(dms(early)), len(dms(late))] == sent
    await win(server, late)
    await wake_at(world, DAY + 1, "23:00")
    assert len(dms(late)) == 1


async def test_it_keeps_the_clock_time_of_the_server_last_played_in(world, server):
    elsewhere = await world.server("Elsewhere")
    await elsewhere.set_up()
    await server.admin.slash("setup", timezone=LA)
    ada = server.join("Ada")
    await world.go_to(CLOCKS_CHANGE - 1, "12:00", LA)
    await ada.guess("word", "fjord")
    assert "Los" in await elsewhere.join(ada).tap(elsewhere.posts()[0], "Reminder")
    for sent, day in enumerate((CLOCKS_CHANGE - 1, CLOCKS_CHANGE)):
        await wake_at(world, day, "20:59", LA)
        assert len(dms(ada)) == sent
        await wake_at(world, day, "21:00", LA)
        assert len(dms(ada)) == sent + 1


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 40003), (404, 10003), (401, 0)])
async def test_a_failed_reminder_is_sent_later_that_day(world, server, monkeypatch, status, code):
    monkeypatch.setattr(sender, "RETRY_AFTER", ())
    ada = server.join("Ada")
    await ada.switch("reminder")
    world.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    for clock, sent in (("21:00", 0), ("21:01", 1), ("21:02", 1)):
        await wake_at(world, DAY, clock)
        assert len(dms(ada)) == sent


async def test_opening_too_fast_slows_reminders_and_switches_none_off(world, server):
    players = [server.join(f"P{number}") for number in range(8)]
    for player in players:
        await world.services.reminders.switch(await world.caller(player, server), True)
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=40003)
    for clock, sent in (("21:00", 0), ("21:01", 4), ("21:02", 8), ("21:03", 8)):
        await wake_at(world, DAY, clock)
        assert sum(len(dms(player)) for player in players) == sent


@pytest.mark.parametrize(("code", "stays_on"), [(50007, False), (50278, False), (50001, True)])
async def test_only_closed_dms_switch_it_off_and_settings_says_why(world, server, code, stays_on):
    ada = server.join("Ada")
    await ada.switch("reminder")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=code, times=2)
    for clock in ("21:00", "21:01", "21:02"):
        await wake_at(world, DAY, clock)
    assert not dms(ada)
    assert (await world.services.players.settings(ada.id)).reminder == stays_on
    assert ("don't accept DMs" in await ada.slash("settings")) != stays_on
