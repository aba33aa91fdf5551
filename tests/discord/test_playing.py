"""Boards: which one a move goes to, and what taps, hints and answers do."""

import asyncio

import pytest

from bot.discord_io import responder
from bot.services import library
from bot.services.play import Play
from puzzles import words
from puzzles.games import GAMES
from tests.support.world import DAY, Player, Seen, puzzle


@pytest.fixture
async def player(world):
    return (await world.server()).join("Ada")


async def test_three_days_in_two_servers(world):
    north, south = await world.server("North"), await world.server("South")
    ada, ben = north.join("Ada"), south.join("Ben")
    ada_abroad = south.join(ada)
    await north.set_up()
    await south.set_up()
    for days, day in enumerate(range(DAY, DAY + 3), 1):
        await world.wake()
        assert len(north.posts()) == len(south.posts()) == days
        first, second, third, last = puzzle("ladder", day).solution
        assert (await ada.tap(north.posts()[-1], "Ladder")).private
        await ada.guess("ladder", first)
        board = await ada.guess("ladder", second)
        await world.restart()
        assert "3 words entered" in await ada.enter(board, third)
        share = await ada_abroad.tap(await ada_abroad.guess("ladder", last), "Share")
        assert not share.private
        assert f"Ink Ladder #{day}**\n4 words (par) · 100 points · 🔥 {days}\n🟩🟩🟩🟩" in share
        if day != DAY + 1:
            await ben.win("ladder")
        await world.go_to(day + 1, "00:00")
    ranks = await ben.slash("leaderboard")
    assert "🥇 Ada · 🔥 3 · best 3\n🥈 **Ben** · 🔥 1 · best 1" in ranks
    assert "Ben" not in await ada.slash("leaderboard")


async def test_a_board_opened_before_midnight_takes_a_guess_after_it(world, player):
    await world.go_to(DAY, "23:59")
    await player.slash("word play")
    await world.go_to(DAY + 1, "00:01")
    board = await player.guess("word", puzzle("word").answer)
    assert "not today's puzzle. It still counts." in board
    assert "🔥 1" in board
    assert "Guess 1 of 6" in await player.tap(board, "Today's")


async def test_after_an_hour_guesses_go_to_today_and_last_nights_no_longer_counts(world, player):
    await world.go_to(DAY, "23:59")
    old = await player.slash("word play")
    await world.go_to(DAY + 1, "01:01")
    assert f"#{DAY + 1}" in await player.guess("word", "fjord")
    assert "doesn't count" in await player.enter(old, puzzle("word").answer)
    assert "Played **1** · won **0** (0%) · 1 unfinished" in await player.slash("stats")


@pytest.mark.parametrize(
    ("command", "options"), [("practice", {}), ("play", {"day": "2024-01-01"})]
)
async def test_practice_and_archive_boards_take_guesses_and_leave_today_alone(
    player, command, options
):
    await player.slash(f"word {command}", **options)
    board = await player.guess("word", "fjord")
    assert "not today's" in board
    assert "FJORD" in board.alt
    assert "Hint" in board.buttons
    today = await player.slash("word play")
    assert "Guess 1 of 6" in today
    assert "Hint" not in today.buttons


@pytest.mark.parametrize("key", GAMES)
async def test_every_game_can_be_won_by_typing_and_touches_no_streak_in_the_archive(player, key):
    assert "🔥" not in await player.win(key, day=0)
    assert "(archive)" in await player.slash(f"{key} share")
    assert "the answer" in await player.slash(f"{key} answer", day="0")
    assert "Techniques" in await player.slash(f"{key} rules")
    assert "practice" in await player.slash(f"{key} practice")
    assert "Played **0**" in await player.slash("stats")


@pytest.mark.parametrize(
    "day", ["730", "#730", "2025-12-31", " Yesterday. ", "2025/12/31", "７３０"]
)
async def test_ways_to_name_a_day(player, day):
    assert "#730" in await player.slash("ladder play", day=day)


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("732", "hasn't come yet"),
        ("2023-12-31", "first puzzle is"),
        ("-1", "first puzzle is"),
        ("2025-02-30", "no such date"),
        ("01/02/2025", "year first"),
        ("9" * 30, "isn't a day"),
    ],
)
async def test_days_that_are_refused(player, day, cause):
    for command in ("play", "answer", "share"):
        refusal = await player.slash(f"ladder {command}", day=day)
        assert cause in refusal
        assert refusal.private


async def test_autocomplete_never_offers_the_future(player):
    async def offered(text):
        choices = await player.actor.autocomplete(player.channel, "word play", "day", text)
        return [int(choice["value"]) for choice in choices]

    assert await offered("") == list(range(DAY, DAY - 25, -1))
    assert await offered("yest") == [DAY - 1]
    assert (await offered("2024-01-05"))[0] == 4
    assert await offered("732") == []


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("zzzz", "word list"),
        ("🎉🎉🎉🎉", "A to Z"),
        ("x" * 6000, "limit is 500"),
        ("**@everyone**", r"\*\*\@everyone"),
    ],
)
async def test_a_refusal_shows_the_board_and_costs_nothing(player, guess, cause):
    await player.guess("ladder", puzzle("ladder").solution[0])
    board = await player.guess("ladder", guess)
    assert cause in board
    assert "1 word entered" in board


async def test_a_tap_edits_the_board_in_place_and_an_outdated_one_only_redraws(player):
    old, board = await player.slash("sudoku play"), await player.slash("sudoku play")
    hinted = await player.tap(board, "Hint (3)")
    assert hinted.message.id == board.message.id
    redrawn = await player.tap(old, "Hint (3)")
    assert "out of date" in redrawn
    assert "Hint (2)" in redrawn.buttons


async def test_the_answer_asks_first_and_ends_the_attempt_everywhere(world, player):
    answer = puzzle("word").answer
    question = await player.slash("word answer")
    assert answer.upper() not in question
    assert "Guess 1 of 6" in await player.tap(question, "Keep playing")
    assert answer.upper() in await player.tap(await player.slash("word answer"), "Show the answer")
    abroad = (await world.server("Other")).join(player)
    assert "This puzzle is finished" in await abroad.guess("word", answer)
    assert "won **0**" in await player.slash("stats")


async def test_an_untouched_archive_answer_needs_no_question_and_still_ends_it(player):
    assert puzzle("word", 5).answer.upper() in await player.slash("word answer", day="5")
    assert "finished" in await player.guess("word", "crane", day="5")


async def test_giving_up_asks_first(player):
    question = await player.tap(await player.slash("ladder play"), "Give up")
    assert "Not this time" in await player.tap(question, "Give up")


async def test_a_word_leaving_the_list_changes_nothing_already_served(world, player, monkeypatch):
    answer = puzzle("word").answer
    await player.guess("word", "fjord")
    common = tuple(word for word in words.common(5) if word != answer)
    monkeypatch.setattr(words, "common", lambda length: common)
    monkeypatch.setattr(words, "is_accepted", lambda word: word not in (answer, "fjord"))
    await world.restart()
    assert puzzle("word").answer != answer
    assert "2/6" in await player.guess("word", answer)


async def test_modes_are_fixed_at_the_first_move(player):
    await player.slash("diamond play")
    await player.choose(await player.slash("settings"), "WordDiamond", "Hard")
    assert "Hard, centre seen" in await player.guess("diamond", "e")
    assert (await player.slash("diamond practice")).text.endswith("· Hard")
    await player.slash("diamond play")
    await player.choose(await player.slash("settings"), "WordDiamond", "Easy")
    assert "Hard" in await player.guess("diamond", "a")
    assert "Easy" in await player.slash("diamond practice")


async def test_text_boards_and_high_contrast(player):
    usual = await (await player.slash("word play")).message.attachments[0].read()
    await player.switch("contrast")
    assert await (await player.win("word")).message.attachments[0].read() != usual
    assert "🟧" * 5 in await player.slash("word share")
    await player.switch("text_boards")
    board = await player.slash("word play")
    assert "```" in board
    assert not board.message.attachments


async def test_the_hub_leads_through_every_game_to_one_share(player):
    featured = list(GAMES)[DAY % len(GAMES)]
    board = await player.tap(await player.slash("today"), GAMES[featured].short_title)
    for key in sorted(GAMES, key=lambda key: key != featured):
        assert GAMES[key].title in board
        board = await player.tap(await player.win(key), "Next game")
    games = len(GAMES)
    assert f"{games} of {games} solved · {100 * games} points" in board
    assert "🟩" * games + f"\n{100 * games} points · 🔥 1" in await player.tap(
        board, "Share my day"
    )


async def test_a_double_tap_on_share_posts_once(world):
    server = await world.server()
    ada, ben = server.join("Ada"), server.join("Ben")
    board, before = await ada.win("word"), len(server.public())
    await ada.tap(board, "Share")
    again = await ada.tap(board, "Share")
    assert again.private
    assert "just shared" in again
    assert len(server.public()) == before + 1
    assert not (await ben.tap(await ben.win("word"), "Share")).private
    world.env.backend.advance_clock(5)
    assert not (await ada.tap(board, "Share")).private


async def test_playing_in_a_dm(world):
    alone = Player(world, world.env.create_user("Ada"))
    await alone.win("word")
    assert "1/6" in await alone.slash("word share")
    assert "won **1**" in await alone.slash("stats")
    assert "belong to servers" in await alone.slash("leaderboard")


async def test_playing_as_a_user_install_in_a_server_without_the_bot(world):
    server = await world.server()
    player = server.join("Ada")
    world.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await player.win("word")
    assert not (await player.slash("word share")).private
    assert "belong to servers" in await player.slash("leaderboard")
    assert not await world.db.lookup("SELECT * FROM members")


async def test_more_than_forty_actions_in_ten_seconds_are_refused(world, player):
    replies = [Seen((await player.actor.slash(player.channel, "help")).response) for _ in range(41)]
    assert ["Wait a moment" in reply for reply in replies] == [False] * 40 + [True]
    await world.env.advance_time(10)
    assert "Privacy" in await player.slash("help")


async def test_slow_work_is_deferred_and_still_arrives(player, monkeypatch):
    run_solver = library.Library.run_solver

    async def slowly(*args):
        await asyncio.sleep(0.2)
        return await run_solver(*args)

    monkeypatch.setattr(responder, "PATIENCE", 0.1)
    monkeypatch.setattr(library.Library, "run_solver", slowly)
    result = await player.actor.slash(player.channel, "ladder play")
    board = Seen(result.response)
    assert board.private
    assert "1 word entered" in await player.tap(board, "Hint (1)")
    edits = [request for request in player.world.env.http_requests if request.method == "PATCH"]
    assert len(edits) == 2


async def test_the_answer_after_a_finished_practice_board_is_that_boards(player):
    await player.slash("word practice")
    await player.give_up("word")
    assert "practice: the answer" in await player.slash("word answer")


async def test_every_command_and_option_is_described(world):
    def descriptions(node):
        return [
            node["description"],
            *(d for child in node.get("options", ()) for d in descriptions(child)),
        ]

    every = [text for command in world.env.bot.command_payload() for text in descriptions(command)]
    assert all(10 < len(text) <= 100 and "…" not in text for text in every)


async def test_a_late_private_reply_is_sent_before_its_public_placeholder_goes(player, monkeypatch):
    context = Play.context

    async def slowly(*args, **options):
        await asyncio.sleep(0.2)
        return await context(*args, **options)

    monkeypatch.setattr(responder, "PATIENCE", 0.05)
    monkeypatch.setattr(Play, "context", slowly)
    result = await player.actor.slash(player.channel, "word share", day="today")
    (refusal,) = map(Seen, result.followups)
    assert "Finish" in refusal
    assert refusal.private
    requests = [each for each in player.world.env.http_requests if "/webhooks/" in each.path]
    assert [each.method for each in requests] == ["PATCH", "POST", "DELETE"]
