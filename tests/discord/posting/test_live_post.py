"""The day's post as a scoreboard, and a lively server's messages."""

from bot.records.servers import Shards
from tests.support.posting import delete, deny, edits, latest, play, sends, wake_at, win, words
from tests.support.world import DAY

SILENT = 4096


def activity(server):
    return [seen for seen in server.public() if "Just played" in seen]


async def test_the_post_follows_play_with_merged_edits_that_never_ping(world):
    server = await world.server()
    await server.set_up(role=server.guild.create_role("Puzzlers", mentionable=True))
    ada, ben, cy = (server.join(name) for name in ("Ada", "Ben", "Cy"))
    await cy.slash("word play")
    await ada.guess("word", "fjord")
    await world.catch_up()
    assert "Today 1 played, 0 solved\n⏳ Playing: Ada" in latest(server)
    await win(server, ada, misses=0)
    await win(server, ben, misses=3)
    await world.wait(14)
    await world.tick()
    assert len(edits(world, server.channel)) == 1
    await world.wait(2)
    await world.tick()
    assert "Today 2 played, 2 solved\n🔤 Word: 👑 Ada 2/6 · Ben 4/6\n" in latest(server)
    await cy.slash("word practice")
    await server.admin.slash("setup", hour=5)  # It owes an edit, which would change nothing.
    await world.catch_up()
    mentions = [edit.json["allowed_mentions"] for edit in edits(world, server.channel)]
    assert mentions == [{"parse": []}] * 2


async def test_people_who_hide_erase_or_leave_drop_out_of_every_message(world, server):
    names = ("Hider", "Eraser", "Leaver", "Stayer")
    hider, eraser, leaver, _ = players = [server.join(name) for name in names]
    for day in (DAY, DAY + 1):
        await wake_at(world, day, "12:00")
        await world.wait(4 * 3600)
        for player in players:
            await win(server, player)
        await world.catch_up()

    async def named():
        await world.catch_up()
        assert len(server.public()) == 4
        return {name for name in names for seen in server.public() if name in seen}

    assert await named() == set(names)
    await hider.switch("hidden")
    assert await named() == {"Eraser", "Leaver", "Stayer"}
    await eraser.tap(await eraser.slash("mydata delete"), "Erase it all")
    assert await named() == {"Leaver", "Stayer"}
    server.guild.remove_member(leaver.actor)
    await hider.switch("hidden")
    await world.catch_up()
    assert await named() == {"Hider", "Stayer"}
    assert "Today 2 played, 2 solved" in latest(server)


async def test_an_edit_survives_a_restart_and_a_failure_and_yields_to_posts(world, server):
    await win(server, server.join("Ada"))
    await world.restart()
    world.env.bot.context.sender.urgent_waiting = 1
    await world.catch_up()
    assert not edits(world, server.channel)
    world.env.bot.context.sender.urgent_waiting = 0
    world.env.inject_error("PATCH", "/channels/*", status=403, code=40002)
    await world.catch_up()
    assert "Ada" not in latest(server)
    await world.catch_up()
    assert "Ada" in latest(server)


async def test_a_deleted_post_is_left_alone_until_an_admin_asks(world, server):
    await delete(server, server.posts()[0])
    for name in ("Ada", "Ben"):
        await win(server, server.join(name))
        await world.catch_up()
        await world.wake()
    assert len(edits(world, server.channel)) == 1
    assert not server.public()
    assert "was deleted" in await server.admin.slash("setup")
    assert "was deleted" not in await server.set_up()
    assert "Ada, Ben 1/6" in latest(server)


async def test_a_channel_that_turns_read_only_is_named_and_asked_nothing(world, server):
    await deny(server, send_messages=True)
    await world.go_to(DAY, "12:00")
    await win(server, server.join("Ada"))
    await world.catch_up()
    assert "Ada" in latest(server)  # A bot needs no permission to edit its own message.
    await wake_at(world, DAY + 1)
    assert len(sends(world, server.channel)) == 1
    assert "Give me Send Messages" in await server.admin.slash("setup")
    await deny(server)
    await world.wake()
    assert len(server.posts()) == 2


async def test_edits_wait_while_the_channel_is_hidden_or_refuses_them(world, server):
    await win(server, server.join("Ada"))
    await deny(server, view_channel=True)
    await world.catch_up()
    assert not edits(world, server.channel)
    await deny(server)
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    for _ in range(2):
        await world.wait(60)
        await world.tick()
    assert len(edits(world, server.channel)) == 1
    await server.set_up()
    await world.catch_up()
    assert "Ada" in latest(server)


async def test_a_lively_server_gets_one_silent_message_in_three_hours(world, server):
    async def finish(name, clock):
        await world.go_to(DAY, clock)
        await win(server, server.join(name))
        await world.catch_up()
        return [words(seen) for seen in activity(server)]

    assert not await finish("Ada", "02:30")
    await world.go_to(DAY, "03:30")
    await play(server, server.join("Dawdler"), "word", ["fjord"])
    await world.catch_up()
    assert not activity(server)
    assert await finish("Ben", "04:00") == ["Just played\n🔤 Word: Ben 1/6"]
    assert sends(world, server.channel)[-1].json["flags"] & SILENT
    assert await finish("Cy", "06:59") == ["Just played\n🔤 Word: Ben, Cy 1/6"]
    assert (await finish("Di", "07:01"))[1:] == ["Just played\n🔤 Word: Cy, Di 1/6"]
    assert "Guess 1 of 6" in await server.admin.tap(activity(server)[0], "Word")
    await server.admin.slash("setup", activity="quiet")
    assert len(await finish("Ed", "12:00")) == 2
    assert "Today 6 played, 5 solved" in latest(server)


async def test_the_choice_of_games_governs_the_post_and_rotates_the_featured_one(world, server):
    ada, featured = server.join("Ada"), []
    await server.admin.choose(await server.admin.slash("setup"), "Games", "word", "unfold")
    await world.go_to(DAY, "12:00")
    await win(server, ada, "ladder")
    await world.catch_up()
    assert "Ladder" not in latest(server)
    assert not activity(server)
    for day in (DAY + 1, DAY + 2):
        await wake_at(world, day)
        first = next(iter(server.posts()[-1].buttons))
        assert f"Featured: {first}" in latest(server)
        assert "Ladder" not in latest(server)
        today = await ada.slash("today")
        assert next(iter(today.buttons)) == first
        assert first in await ada.tap(await ada.win("ladder"), "Next game")
        featured.append(first)
    assert sorted(featured) == ["Unfold", "Word"]


async def test_the_leaver_sweep_resumes_after_a_restart_and_keeps_to_its_shards(world):
    servers, asked = [], []
    for name in "ABCD":
        await world.wait(1)  # A server's shard goes by when it was made.
        servers.append(await world.server(name))
        await win(servers[-1], servers[-1].join("Ada"))
    ids = [server.guild.id for server in servers]

    async def everyone_left(server, players):
        asked.append(server)
        return players

    async def nobody_left(server, players):
        await everyone_left(server, players)
        return ()

    shards = Shards(1 << 20, tuple((each >> 22) % (1 << 20) for each in ids[1:]))
    await world.services.membership.sweep(shards, 2, nobody_left)
    await world.restart()
    await world.services.membership.sweep(shards, 2, nobody_left)
    await world.services.membership.sweep(shards, 3, everyone_left)
    assert asked == ids[1:] * 2
    assert [tuple(row) for row in await world.db.lookup("SELECT server FROM members")] == [
        (ids[0],)
    ]


async def test_old_messages_in_one_channel_are_edited_three_at_a_time(world, server):
    ada = server.join("Ada")
    for clock, game in (("04:00", "word"), ("08:00", "ladder"), ("12:00", "unfold")):
        await world.go_to(DAY, clock)
        await win(server, ada, game)
        await world.catch_up()
    await world.go_to(DAY, "14:00")
    await ada.switch("hidden")
    for still_named in (1, 0):
        await world.catch_up()
        assert sum("Ada" in seen for seen in server.public()) == still_named
