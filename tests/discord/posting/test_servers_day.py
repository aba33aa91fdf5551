"""When and where the post goes out, whatever admins, clocks and backups do."""

import pytest

from bot.discord_io import sender
from bot.discord_io.clock import Clock
from bot.store.database import Statement
from tests.support.games import daily
from tests.support.posting import day_numbers, delete, deny, dms, latest, sends, wake_at
from tests.support.world import DAY

LA = "America/Los_Angeles"


async def test_the_post_keeps_its_hour_and_a_new_hour_never_posts_twice(world):
    server = await world.server()
    await world.go_to(DAY, "07:00", LA)
    assert "09:00" in await server.set_up(timezone="america/los_angeles", hour=9)
    for clock, posts in (("08:59", 0), ("09:00", 1)):
        await wake_at(world, DAY, clock, LA)
        assert len(server.posts()) == posts
    await server.admin.choose(await server.admin.slash("setup"), "Hour", "18")
    for day, clock in ((DAY, "18:00"), (DAY + 1, "17:59")):
        await wake_at(world, day, clock, LA)
    assert day_numbers(server) == [DAY]
    await server.admin.slash("setup", hour=0)
    assert day_numbers(server) == [DAY, DAY + 1]


async def test_moving_west_after_midnight_costs_nothing_and_turns_no_day_back(world, server):
    ada = server.join("Ada")
    await world.go_to(DAY, "23:55")
    await ada.guess("word", "fjord")
    await wake_at(world, DAY + 1, "00:05")
    await server.admin.enter(await server.admin.slash("setup"), "Los Angeles", "Time zone")
    assert "🔥 1" in await ada.guess("word", daily("word", DAY).solution[0])
    assert f"#{DAY + 1}" in await ada.slash("today")
    await wake_at(world, DAY + 1, "23:00", LA)
    assert "🔥 2" in await ada.win("word", DAY + 1)
    await wake_at(world, DAY + 2, "00:00", LA)
    assert day_numbers(server) == [DAY, DAY + 1, DAY + 2]


async def test_moving_east_past_midnight_costs_no_streak(world, server):
    ada = server.join("Ada")
    await ada.win("word")
    await wake_at(world, DAY + 1, "12:00")
    await server.admin.slash("setup", timezone="Pacific/Auckland")
    assert day_numbers(server) == [DAY, DAY + 1, DAY + 2]
    assert "🔥 2" in await ada.win("word", DAY + 2)


async def test_bad_settings_are_named_and_change_nothing(world, server):
    before = await world.services.servers.settings(server.guild.id)
    for zone, said in (("Narnia", "Narnia"), ("PST", "Los"), ("../etc", "etc")):
        refusal = await server.admin.slash("setup", timezone=zone, hour=7)
        assert "⚠️" in refusal
        assert said in refusal
    assert await world.services.servers.settings(server.guild.id) == before
    suggested = await server.admin.actor.autocomplete(server.channel, "setup", "timezone", "auck")
    assert "Pacific/Auckland" in str(suggested)


@pytest.mark.parametrize("can_look", [True, False])
async def test_moving_the_post_away_and_back_leaves_one_in_each_channel(world, server, can_look):
    await deny(server, read_message_history=not can_look)
    other = server.guild.create_text_channel("other")
    for channel in (other, server.channel, other, server.channel):
        await world.wait(600)
        await server.admin.slash("setup", channel=channel)
        await world.wake()
    assert len(sends(world, server.channel)) == len(sends(world, other)) == 1


@pytest.mark.parametrize("can_look", [True, False])
async def test_setup_brings_back_a_post_whose_deletion_no_edit_has_shown(world, server, can_look):
    await deny(server, read_message_history=not can_look)
    for _ in range(2):
        await delete(server, server.posts()[0])
        await world.wait(5)
        assert "was deleted" in await server.admin.slash("setup")
        await server.set_up()
        assert len(server.posts()) == 1
    await delete(server, server.posts()[0])
    await server.set_up()
    assert len(server.posts()) == 1


async def test_the_first_post_takes_what_is_set_after_its_channel(world):
    server = await world.server()
    admin, role = server.admin, server.guild.create_role("Puzzlers")
    panel = await admin.choose(await admin.slash("setup"), "Pick a channel", server.channel)
    panel = await admin.choose(panel, "Pick a role", role)
    panel = await admin.choose(panel, "Games", "sudoku")
    assert "ping or hour starts with the next post" in await admin.tap(panel, "Thread: off")
    await world.catch_up()
    (post,) = server.posts()
    assert role.mention in post
    assert list(post.buttons) == ["Sudoku", "My day", "Leaderboard", "Reminder"]
    assert len(server.channel.threads) == 1


@pytest.mark.parametrize("days", [30, 1, -30])
async def test_a_clock_that_is_briefly_wrong_leaves_nothing_behind(world, monkeypatch, days):
    servers = [await world.server(name) for name in "ABC"]
    for server in servers:
        await server.set_up()
    ada = servers[0].join("Ada")
    await ada.switch("reminder")
    await world.go_to(DAY, "21:30")
    with monkeypatch.context() as patch:
        patch.setattr(Clock, "host_time", staticmethod(lambda: world.now + days * 86400))
        await world.wake()
    await world.wake()
    await wake_at(world, DAY + 1, "21:00")
    assert [day_numbers(server) for server in servers] == [[DAY, DAY + 1]] * 3
    assert [dm.buttons["My day"]["custom_id"].split(":")[1] for dm in dms(ada)] == [
        str(DAY),
        str(DAY + 1),
    ]


async def test_a_refused_token_only_delays_the_post(world, server, monkeypatch):
    monkeypatch.setattr(sender, "TOKEN_PAUSE", 300)
    world.env.inject_error("POST", "/channels/*/messages", status=401)
    await wake_at(world, DAY + 1)
    await wake_at(world, DAY + 1, "00:01")
    assert len(sends(world, server.channel)) == 2
    await wake_at(world, DAY + 1, "00:10")
    assert day_numbers(server) == [DAY, DAY + 1]


@pytest.mark.parametrize("last_kept", [DAY, DAY - 1])
async def test_a_restored_backup_repeats_no_post_or_reminder(world, server, last_kept):
    ada = server.join("Ada")
    await ada.switch("reminder")
    for day in (DAY, DAY + 1):
        await wake_at(world, day, "21:00")
    await world.wait(3600)
    forgetting = [f"DELETE FROM {table} WHERE day > $1" for table in ("announcements", "cards")]
    forgetting.append("UPDATE players SET reminded_on = $1")
    await world.db.commit(*(Statement(sql, (last_kept,)) for sql in forgetting))
    await world.restart()
    assert (len(server.posts()), len(dms(ada))) == (2, 2)
    await ada.win("word")
    await world.catch_up()
    assert "👑 Ada" in latest(server)
