import re

import pytest
from markdown_it import MarkdownIt

from bot.records.boards import daily
from bot.records.players import OVERALL
from puzzles.games import GAMES
from tests.support.world import DAY, Player, puzzle


@pytest.fixture
async def server(world):
    return await world.server()


async def test_wins_at_either_end_of_three_days_make_a_streak(world, server):
    ada = server.join("Ada")
    for day, clock in enumerate(["00:01", "23:59", "00:01"], DAY):
        await world.go_to(day, clock)
        board = await ada.win("word")
    assert "🔥 3" in board


async def test_a_streak_lives_through_the_next_day_and_the_best_is_kept(world, server):
    ada = server.join("Ada")
    for day in range(DAY + 1, DAY + 6):
        await world.go_to(day)
        await ada.win("word" if day % 2 else "unfold")
    await world.go_to(DAY + 6, "23:59")
    assert "🔥 5 · best 5" in await ada.slash("leaderboard")
    await world.go_to(DAY + 8)
    assert "🔥 0 · best 5" in await ada.slash("leaderboard")
    assert "🔥 0 · best 1" in await ada.slash("leaderboard", game="word")


async def test_leavers_and_hidden_players_are_left_out_and_ties_share_a_rank(server):
    players = ada, ben, cat, _, eve = [
        server.join(name) for name in ("Ada", "Ben", "Cat", "Dov", "Eve")
    ]
    for player in players[:4]:
        await player.win("word")
    await ada.win("unfold")
    await eve.guess("word", "fjord")
    server.guild.remove_member(ada.actor)
    await ben.switch("hidden")
    lines = (await eve.slash("leaderboard")).text.splitlines()[1:4]
    assert [line.partition(" ·")[0] for line in lines] == ["🥇 Cat", "🥇 Dov", "`#3` **Eve**"]
    assert "Eve" not in await eve.slash("leaderboard", period="today")
    assert "Ben" not in await ben.slash("leaderboard", period="today")
    assert "no stats to show" in await cat.slash("stats", member=ben.actor)
    assert "won **1**" in await ben.slash("stats")
    await ben.switch("hidden")
    assert "Ben" in await cat.slash("leaderboard", period="week")
    assert "won **1**" in await cat.slash("stats", member=ben.actor)


async def test_five_hundred_long_names_page_within_the_limits(world, server):
    players = [server.join(f"{number:03}".center(32, "_")) for number in range(500)]
    for player in players:
        caller = await world.caller(player, server)
        await world.services.play.act(caller, daily("word", DAY), puzzle("word").answer)
    me, names = players[-1], set()
    first = page = await me.slash("leaderboard")
    theirs = await players[0].tap(first, "Next")
    assert theirs.private
    for number in range(1, 51):
        assert f"Page {number} of 50" in page
        assert "499" in page
        names.update(re.findall(r"_(\d{3})", page.text))
        page = await me.tap(page, "Next") if number < 50 else page
    assert len(names) == 500
    assert page.message.id == first.message.id


@pytest.mark.parametrize(
    "name",
    [
        "_a_",
        "# big",
        "[x](http://y)",
        "@everyone",
        "`",
        "<@1> :joy:",
        "- a\\",
        "||~~x~~||",
        "discord.gg/x",
    ],
)
async def test_names_are_shown_as_typed(world, server, name):
    player = server.join(name)
    await player.win("word")
    await world.go_to(DAY + 1)
    await server.set_up()
    share = await player.slash("word share", day="yesterday")
    for seen in (
        share,
        server.posts()[0],
        await player.slash("leaderboard"),
        await player.slash("stats"),
    ):
        tokens = MarkdownIt("gfm-like").parseInline(seen.text.replace("\n", " "))[0].children
        assert any(name in token.content for token in tokens if token.type == "text")
        assert not any(token.type == "link_open" for token in tokens)
        assert not re.search(r"(?<!\\)@", seen.text)


async def test_the_answer_page_says_how_the_server_did(server):
    ada, ben, cat = (server.join(name) for name in ("Ada", "Ben", "Cat"))
    await ada.win("unfold")
    await ben.guess("unfold", "a1 b1")
    await ben.win("unfold")
    await cat.give_up("unfold")
    assert "**3 played, 2 solved**. Your 75 points rank **#2**" in await ben.slash("unfold answer")


async def test_stats_show_the_distribution_and_calendar(world, server):
    ada = server.join("Ada")
    await ada.guess("word", "fjord")
    await ada.win("word")
    await world.go_to(DAY + 1)
    await ada.give_up("word")
    stats = await ada.choose(await ada.slash("stats"), "Game", "word")
    assert "Played **2** · won **1** (50%) · **50** points" in stats
    assert "1: 0; 2: 1; 3: 0; 4: 0; 5: 0; 6: 0; Lost: 1" in stats.alt
    assert "1 day with a win and 1 played without one" in stats.alt


async def test_a_member_with_no_result_has_no_rank(server):
    ada, ben = server.join("Ada"), server.join("Ben")
    await ada.win("word")
    await ben.guess("word", "fjord")
    for options in ({}, {"game": "word"}):
        board = await ben.slash("leaderboard", period="today", **options)
        assert "1 player" in board
        assert "Ben" not in board
        assert "#2" not in board


async def test_one_games_day_is_shown_in_its_own_terms_and_all_who_tie_share_first(server):
    players = [server.join(f"P{number}") for number in range(6)]
    for word in ("fjord", "nymph"):
        await players[0].guess("word", word)
    for player in players:
        await player.win("word")
    board = await players[0].slash("leaderboard", game="word", period="today")
    assert board.text.count("🥇") == board.text.count("1/6 · 100 points") == 5
    assert "`#6` **P0** · 3/6" in board


async def test_someone_who_is_not_listed_is_told_why_and_how_to_be(world, server):
    ada = server.join("Ada")
    await Player(world, ada.actor.user).win("word")
    board = await ada.slash("leaderboard")
    assert "haven't played in this server" in board
    assert "**Ada** · 🔥 1" in await ada.tap(board, "List me here")
    await ada.switch("hidden")
    board = await ada.slash("leaderboard")
    assert "Hide me is on" in board
    assert board.private
    assert "Settings" in board.buttons


async def test_an_abandoned_board_is_played_but_not_solved(world, server):
    ada, ben, cat = (server.join(name) for name in ("Ada", "Ben", "Cat"))
    await ada.win("word")
    await ben.guess("word", "fjord")
    await cat.slash("word play")
    assert "**2 played, 1 solved**" in await ada.slash("word answer")
    await world.go_to(DAY + 1)
    assert "Played **1** · won **0** (0%) · 1 unfinished" in await ben.slash("stats")
    assert "Played **0**" in await cat.slash("stats")


async def test_a_new_nickname_shows_at_once(server):
    ada = server.join("Ada")
    await ada.win("word")
    server.guild.remove_member(ada.actor)
    renamed = server.join(ada, nick="Countess")
    assert "**Countess** · 🔥 1" in await renamed.slash("leaderboard")


async def test_a_right_to_left_name_leaves_its_line_in_order(server):
    sara, ada = server.join("سارة"), server.join("Ada")
    await sara.win("word")
    isolated = "\N{FIRST STRONG ISOLATE}سارة\N{POP DIRECTIONAL ISOLATE}"
    assert f"{isolated} 1/6" in await ada.win("word")
    assert f"{isolated} · 100 points" in await ada.slash("leaderboard", period="week")
    assert isolated in await ada.slash("stats", member=sara.actor)


async def test_text_stats_fit_a_phone_with_the_newest_week_showing(server):
    ada = server.join("Ada")
    await ada.switch("text_boards")
    await ada.win("word")
    for game in (OVERALL, *GAMES):
        stats = await ada.choose(await ada.slash("stats"), "Game", game)
        assert max(map(len, stats.text.split("```")[1].splitlines())) <= 28
    assert f"T {'·' * 13}✓" in await ada.slash("stats")


async def test_sharing_yesterday_gives_that_days_streak(world, server):
    ada = server.join("Ada")
    await ada.win("word")
    hub = await ada.slash("today")
    await world.go_to(DAY + 1)
    await ada.win("word")
    assert "100 points · 🔥 1" in await ada.tap(hub, "Share my day")
