"""Compare, Copy, day cards, and shares that can't be public."""

import discord

from tests.support.games import daily
from tests.support.posting import delete, deny, wake_at, win, words
from tests.support.world import DAY, Player


def day_cards(server, channel=None):
    return [seen for seen in server.public(channel) if "** · **Sameday #" in seen]


async def share_day(player):
    await player.world.wait(6)  # Past what counts as a double tap.
    return await player.tap(await player.slash("today"), "Share my day")


async def test_compare_shows_moves_only_to_those_who_have_finished(world, server):
    ada, ben = server.join("Ada"), server.join("Ben")
    await ada.guess("word", "fjord")
    share = await ada.tap(await ada.win("word"), "Share")
    await ben.guess("word", "nymph")
    refusal = await ben.tap(share, "Compare")
    assert refusal.private
    assert "Finish this puzzle first" in refusal
    assert "fjord" not in refusal.text.lower()
    await ben.give_up("word")
    await world.restart()
    compared = await ben.tap(share, "Compare")
    assert compared.private
    (row,) = [line for line in compared.text.lower().splitlines() if line.startswith(" 1 ")]
    assert row.index("nymph") < row.index("fjord")
    await ada.tap(await ada.slash("mydata delete"), "Erase it all")
    assert "no longer stored" in await ben.tap(share, "Compare")


async def test_copy_is_private_plain_text_with_no_answer(world, server):
    ada = server.join("Ada")
    grid = await ada.tap(await ada.win("word"), "Copy")
    day = await ada.tap(await ada.slash("today"), "Copy")
    assert grid.text == f"🔤 Word of the Day #{DAY}\n1/6 · 100 points · 🔥 1\n🟩🟩🟩🟩🟩"
    assert day.text.startswith(f"Sameday #{DAY}\n🟩⬛")
    for copied in (grid, day):
        assert copied.private
        assert not copied.components
        assert daily("word", DAY).solution[0] not in copied.text.lower()


async def test_a_day_has_one_card_a_channel_which_follows_play(world, server):
    ada, other = server.join("Ada"), server.guild.create_text_channel("other")
    await win(server, ada)
    assert not (await share_day(ada)).private
    await win(server, ada, "ladder")
    await world.catch_up()
    assert "200 points" in day_cards(server)[0]
    await world.wait(3600)  # Its interaction's token has expired.
    await win(server, ada, "unfold")
    assert "up to date" in await share_day(ada)
    (card,) = day_cards(server)
    assert "300 points" in card
    await share_day(Player(world, ada.actor, other))
    assert len(day_cards(server, other)) == 1
    await delete(server, card)
    await share_day(ada)
    assert len(day_cards(server)) == 1


async def test_yesterdays_card_has_that_days_streak(world, server):
    ada = server.join("Ada")
    await win(server, ada)
    await world.go_to(DAY, "23:59")
    yesterdays = await ada.slash("today")
    await wake_at(world, DAY + 1)
    await win(server, ada)
    card = await ada.tap(yesterdays, "Share my day")
    assert f"Sameday #{DAY}\n" in words(card)
    assert "🔥 1" in card


async def test_a_day_is_shared_for_those_who_ask_and_only_once(world, server):
    ada, ben = server.join("Ada"), server.join("Ben")
    await ada.switch("auto_share")
    await ben.win("word")
    for game in ("word", "ladder"):
        await ada.win(game)
        await world.catch_up()
    (card,) = day_cards(server)
    assert "Ada" in card
    assert "200 points" in card
    await delete(server, card)
    await ada.win("unfold")
    await world.catch_up()
    assert not day_cards(server)


async def test_day_cards_go_to_the_days_thread(world, server):
    await server.admin.slash("setup", thread=True)
    ada, ben = server.join("Ada"), server.join("Ben")
    await ben.switch("auto_share")
    for player in (ada, ben):
        await player.win("word")
    for _ in range(2):
        assert (await share_day(ada)).private
    await world.catch_up()
    assert len(day_cards(server, server.channel.threads[0])) == 2
    assert not day_cards(server)


async def test_where_a_share_cannot_be_public_the_player_gets_copy(world, server):
    ada = server.join("Ada")
    await ada.switch("auto_share")
    await deny(server, send_messages=True)
    board = await ada.win("word")
    for told in (await ada.tap(board, "Share"), await share_day(ada)):
        assert told.private
        assert "can't send messages" in told
        assert f"#{DAY}" in await ada.tap(told, "Copy")
    await world.catch_up()
    assert len(server.public()) == 1
    assert "won't let them share" in await server.admin.slash("setup")
    assert "won't let them share" not in await server.admin.slash("setup", thread=True)
    await deny(server, send_messages=True, send_messages_in_threads=True)
    assert "won't let them share" in await server.admin.slash("setup")


async def test_a_share_that_discord_made_private_is_followed_by_copy(world, server, monkeypatch):
    world.env.backend.edit_channel(server.channel.id, {"rate_limit_per_user": 30})
    assert "Slowmode" in await server.admin.slash("setup")
    ada = server.join("Ada")
    board = await ada.win("word")
    monkeypatch.setattr(discord.InteractionCallbackResponse, "is_ephemeral", lambda _: True)
    for shared in (await ada.tap(board, "Share"), await share_day(ada)):
        (told,) = shared.then
        assert "Discord made that message private" in told
        assert "Copy" in told.buttons
