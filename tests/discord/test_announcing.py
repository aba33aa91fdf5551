import discord
import pytest

from bot.discord_io import sender
from bot.discord_io.permissions import invite_link
from bot.health import Health
from bot.store import ledger
from bot.store.database import Statement
from tests.support.posting import sends
from tests.support.world import DAY


@pytest.fixture
async def server(world):
    server = await world.server()
    await server.set_up()
    return server


async def test_setting_the_channel_posts_at_once_and_only_once(world, server):
    await server.set_up()
    await world.wake()
    (post,) = server.posts()
    assert "Results appear here" in post
    other = server.guild.create_text_channel("other")
    await server.admin.slash("setup", channel=other)
    assert len(server.posts(other)) == 1


async def test_reconnects_and_a_restart_make_one_announcement(world, server):
    await world.go_to(DAY, "23:50")
    for _ in range(3):
        await world.restart()
    await world.go_to(DAY + 1, "00:00")
    await world.wake()
    await world.go_to(DAY + 1, "00:05")
    await world.restart()
    assert len(server.posts()) == 2


@pytest.mark.parametrize("days_down", [1, 3])
async def test_after_downtime_only_todays_is_posted(world, server, days_down):
    await world.go_to(DAY + days_down, "00:20")
    await world.restart()
    _, late = server.posts()
    assert f"#{DAY + days_down}" in late


async def test_servers_that_refuse_delay_nobody_and_are_asked_once_a_day(world):
    closed, gone, _ = servers = [await world.server(name) for name in "ABC"]
    for server in servers:
        await server.set_up()
    for server, status, code in ((closed, 403, 50013), (gone, 404, 10003)):
        path = f"/channels/{server.channel.id}/messages"
        world.env.inject_error("POST", path, status=status, code=code, times=None)
    for day in (DAY + 1, DAY + 2):
        await world.go_to(day, "00:00")
        await world.wake()
        await world.wake()
    assert [len(server.posts()) for server in servers] == [1, 1, 3]
    assert len(sends(world, closed.channel)) == len(sends(world, gone.channel)) == 3


async def test_a_post_that_failed_all_its_tries_goes_out_in_the_next_pass(
    world, server, monkeypatch
):
    monkeypatch.setattr(sender, "RETRY_AFTER", ())
    world.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503)
    await world.go_to(DAY + 1, "00:00")
    await world.wake()
    assert len(server.posts()) == 1
    await world.wake()
    assert len(server.posts()) == 2


async def test_a_doubtful_post_that_cannot_be_looked_for_is_left_to_the_admin(world):
    server = await world.server()
    blind = {server.guild.default_role: discord.PermissionOverwrite(read_message_history=False)}
    channel = server.guild.create_text_channel("news", overwrites=blind)
    await world.services.servers.change(server.guild.id, DAY, {"channel": channel.id})
    await world.db.commit(ledger.claim(ledger.Slot(server.guild.id, DAY, channel.id), 0))
    await world.wake()
    assert not sends(world, channel)
    assert "may not have gone out" in await server.admin.slash("setup")
    await server.admin.slash("setup", channel=channel)
    assert len(sends(world, channel)) == 1


async def test_health_notices_an_overdue_post(world, server):
    async def posts_are_on_time():
        with world.env.time_context():
            return (await health.check())["announcements"]

    with world.env.time_context():
        health = Health(world.env.bot)
    await world.go_to(DAY + 1, "00:01")
    assert await posts_are_on_time()
    await world.go_to(DAY + 1, "00:10")
    assert not await posts_are_on_time()
    await world.wake()
    assert await posts_are_on_time()


async def test_the_panel_alone_sets_a_server_up(world):
    server = await world.server()
    role = server.guild.create_role("Puzzlers")
    panel = await server.admin.choose(await server.admin.slash("setup"), "Pick a role", role)
    panel = await server.admin.choose(
        await server.admin.tap(panel, "Thread: off"), "Pick a channel", server.channel
    )
    assert role.mention in server.posts()[0]
    assert server.channel.threads
    assert "pinging nobody" in await server.admin.tap(panel, "Ping nobody")


async def test_a_missing_permission_is_named_and_nothing_is_sent(world):
    server = await world.server()
    muted = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = server.guild.create_text_channel("news", overwrites=muted)
    assert "Give me Send Messages" in await server.admin.slash("setup", channel=channel)
    await world.wake()
    assert not sends(world, channel)


async def test_only_the_chosen_role_is_pinged_and_only_chosen_games_are_shown(world, server):
    role = server.guild.create_role("Puzzlers", mentionable=True)
    await server.join("@everyone").win("word")
    await server.admin.choose(
        await server.admin.slash("setup", role=role), "Games", "word", "sudoku"
    )
    await world.go_to(DAY + 1, "00:00")
    await world.wake()
    assert sends(world, server.channel)[-1].json["allowed_mentions"] == {
        "parse": [],
        "roles": [role.id],
    }
    assert role.mention in server.posts()[-1]
    assert list(server.posts()[-1].buttons) == [
        "Word",
        "Sudoku",
        "My day",
        "Leaderboard",
        "Reminder",
        "Full results",
    ]


async def test_the_off_switch(world, server):
    assert "**off**" in await server.admin.tap(await server.admin.slash("setup"), "Switch off")
    await world.go_to(DAY + 1, "00:00")
    await world.wake()
    assert len(server.posts()) == 1


async def test_manage_server_is_needed_for_the_buttons_too(world, server):
    panel = await server.admin.slash("setup")
    world.env.backend.remove_member_role(
        server.guild.id, server.admin.id, server.guild.roles["Admins"].id
    )
    assert "Manage Server" in await server.admin.tap(panel, "Switch off")
    assert (await world.services.servers.settings(server.guild.id)).channel == server.channel.id


async def test_share_grids_go_to_the_days_thread(world):
    server = await world.server()
    await server.set_up(thread=True)
    ada = server.join("Ada")
    reply = await ada.tap(await ada.win("word"), "Share")
    (thread,) = server.channel.threads
    assert reply.private
    assert thread.mention in reply
    assert ["🟩" * 5 in seen for seen in server.public(thread)] == [True]
    await server.admin.slash("setup", thread=False)
    assert not (await ada.slash("word share")).private


async def test_the_bot_carries_no_grid_into_a_thread_for_someone_muted_there(world):
    server = await world.server()
    ada = server.join("Ada")
    muted = {ada.actor: discord.PermissionOverwrite(send_messages_in_threads=False)}
    channel = server.guild.create_text_channel("news", overwrites=muted)
    await server.admin.slash("setup", channel=channel, thread=True)
    assert not (await ada.tap(await ada.win("word"), "Share")).private
    assert not server.public(channel.threads[0])


async def test_a_new_server_gets_one_welcome(world):
    server = await world.server()
    await world.db.commit(
        Statement("DELETE FROM servers", ())
    )  # It had no channel when the bot joined.
    for _ in range(2):
        with world.env._bot_scope():
            world.env.bot.dispatch("guild_join", world.env.bot.get_guild(server.guild.id))
        await world.env.settle()
    (welcome,) = server.public()
    assert "/setup" in welcome


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Asia/Tokyo", "America/Los_Angeles"])
@pytest.mark.parametrize("clock", ["02:00", "22:00"])
async def test_a_change_of_zone_posts_no_day_twice_and_erases_no_streak(world, server, zone, clock):
    ada = server.join("Ada")
    await ada.win("word")
    await world.go_to(DAY + 1, clock)
    await world.wake()
    await ada.slash("ladder play")
    await world.restart(zone)
    assert "doesn't count" not in await ada.guess("ladder", "/hint")
    assert world.today >= DAY + 1
    assert "🔥 1" in await ada.slash("leaderboard")
    assert "🔥 2" in await ada.win("word")
    await world.go_to(world.today + 1, "00:00")
    await world.restart()
    headings = [post.text.splitlines()[0] for post in server.posts()]
    assert len(headings) == len(set(headings))
    assert f"#{world.today}" in headings[-1]


def test_the_invite_asks_for_five_permissions():
    asked = int(invite_link(1).partition("permissions=")[2].partition("&")[0])
    assert {name for name, held in discord.Permissions(asked) if held} == {
        "read_messages",
        "send_messages",
        "read_message_history",
        "create_public_threads",
        "send_messages_in_threads",
    }
