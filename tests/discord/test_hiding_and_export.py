"""What hiding keeps back, and what an export holds of games played together."""

import json

import pytest

from puzzles.games import GAMES
from tests.support.world import DAY


@pytest.fixture
async def server(world):
    return await world.server()


async def test_a_hidden_player_is_given_no_rank_among_those_listed(server):
    ada, ben = server.join("Ada"), server.join("Ben")
    await ben.switch("hidden")
    await ada.win("unfold")
    await ben.guess("unfold", "a1 a2")
    await ben.win("unfold")
    page = await ben.slash("unfold answer")
    assert "1 played, 1 solved" in page
    assert "rank" not in page


@pytest.mark.parametrize("hidden", [False, True])
async def test_seeing_the_answer_shares_the_day_unless_the_player_hides(world, server, hidden):
    ada = server.join("Ada")
    await ada.switch("auto_share")
    if hidden:
        await ada.switch("hidden")
    await ada.tap(await ada.slash("word answer"), "Show the answer")
    await world.catch_up()
    assert len(server.public()) == (0 if hidden else 1)


async def test_an_export_holds_shared_moves_and_a_set_word_once_it_has_ended(server):
    async def exported():
        return json.loads(await (await ada.slash("mydata export")).message.attachments[0].read())

    ada = server.join("Ada")
    await ada.enter(await ada.slash("coop", game="word"), "fjord")
    card = await ada.submit(await ada.actor.slash(ada.channel, "setword"), "nymph")
    assert [made["move"] for made in (await exported())["move_authors"]] == ["fjord"]
    assert "nymph" not in str(await exported())
    await ada.tap(card, "End")
    assert "nymph" in str((await exported())["matches"])


async def test_a_leaver_leaves_an_old_posts_recap_whole(world, server):
    ada, ben = server.join("Ada"), server.join("Ben")
    await ada.win("word")
    await world.go_to(DAY + 1)
    await server.set_up()
    await world.go_to(DAY + 9)
    await ben.win("word")
    await world.tidy_up()
    server.guild.remove_member(ben.actor)
    await world.wake()
    await world.catch_up()
    oldest, newest = server.posts()
    assert "Ada" in oldest
    assert "Ben" not in newest


@pytest.mark.parametrize("key", GAMES)
async def test_rules_quote_a_hints_cost_only_where_the_daily_has_hints(server, key):
    rules = await server.admin.slash(f"{key} rules")
    assert ("Each costs 15" in rules) == bool(GAMES[key].hints)
