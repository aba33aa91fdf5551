"""Where a typed guess goes."""

import pytest

from tests.support.world import DAY, puzzle

MISSES = ["fjord", "nymph", "waltz", "vixen", "glyph", "jumpy"]
MINUTE = 60


@pytest.fixture
async def ada(world):
    await world.go_to(DAY)
    return (await world.server()).join("Ada")


async def assert_today_is_untouched(player):
    assert "Played **0**" in await player.slash("stats")


async def miss(player, times):
    for word in MISSES[:times]:
        board = await player.guess("word", word)
    return board


@pytest.mark.parametrize(("command", "options"), [("practice", {}), ("play", {"day": "5"})])
async def test_a_guess_after_a_finished_board_is_held_and_played_once(world, ada, command, options):
    await ada.slash(f"word {command}", **options)
    assert "Not this time" in await miss(ada, 6)
    question, again = await ada.guess("word", "waltz"), await ada.guess("word", "crane")
    assert "Nothing has been played" in question
    assert "newer one" in await ada.tap(question, "Today's")
    await assert_today_is_untouched(ada)
    await world.restart()
    board = await ada.tap(again, "Today's")
    assert f"#{DAY}" in board
    assert "CRANE" in board.alt
    assert "Guess 3 of 6" in await ada.guess("word", "fjord")


async def test_yesterdays_board_taken_up_too_late_is_an_archive_board(world, ada):
    await ada.guess("word", "crane")
    await world.go_to(DAY + 1)
    await ada.slash("word play", day="yesterday")
    assert "Not this time" in await miss(ada, 5)
    assert "Nothing has been played" in await ada.guess("word", "jumpy")


async def test_giving_up_twice_after_practice_leaves_today_alone(ada):
    await ada.slash("word practice")
    question = await ada.guess("word", "/giveup")
    assert "practice**?" in question
    await ada.tap(question, "Give up")
    second = await ada.guess("word", "/giveup")
    assert "Nothing has been played" in second
    assert "Give up today's" in await ada.tap(second, "Today's")
    await assert_today_is_untouched(ada)


@pytest.mark.parametrize(
    ("minutes", "buttons"),
    [(59, None), (61, ["Practice board", "Today's"]), (179, ["Practice board", "Today's"])],
)
async def test_an_idle_practice_board_is_asked_about_after_an_hour(world, ada, minutes, buttons):
    await ada.slash("word practice")
    await world.wait(minutes * MINUTE)
    reply = await ada.guess("word", "fjord")
    if buttons:
        assert list(reply.buttons) == buttons
        reply = await ada.tap(reply, "Practice board")
    assert "practice" in reply
    assert "FJORD" in reply.alt
    await assert_today_is_untouched(ada)


async def test_a_finished_board_is_not_offered(world, ada):
    await ada.win("word")
    await ada.slash("word practice")
    await world.wait(61 * MINUTE)
    question = await ada.guess("word", "fjord")
    assert "Is “fjord” for that board?" in question
    assert list(question.buttons) == ["Practice board"]


async def test_giving_up_after_an_idle_hour_leaves_today_alone(world, ada):
    await ada.slash("word practice")
    await world.wait(61 * MINUTE)
    question = await ada.tap(await ada.guess("word", "/giveup"), "Practice board")
    assert "practice" in await ada.tap(question, "Give up")
    await assert_today_is_untouched(ada)


async def test_after_three_hours_the_guess_is_todays_with_no_question(world, ada):
    await ada.slash("word practice")
    await world.wait(181 * MINUTE)
    assert f"#{DAY}" in await ada.guess("word", "fjord")


async def test_the_days_first_guess_meets_no_question_after_last_nights_win(world, ada):
    await world.go_to(DAY, "23:50")
    await ada.win("word")
    await world.go_to(DAY + 1, "00:05")
    assert f"#{DAY + 1}" in await ada.guess("word", "fjord")


async def test_today_makes_todays_the_target_until_another_board_is_touched(ada):
    practice = await ada.slash("word practice")
    await ada.slash("today")
    assert f"#{DAY}" in await ada.guess("word", "fight")
    await ada.enter(practice, "fjord")
    assert "practice" in await ada.guess("word", "nymph")


async def test_each_game_has_its_own_target(ada):
    await ada.slash("ladder practice")
    assert f"#{DAY}" in await ada.guess("word", "fjord")


async def test_looking_at_a_finished_board_or_an_answer_keeps_the_target(world, ada):
    yesterdays = await ada.win("word")
    await world.go_to(DAY + 1)
    await ada.slash("word practice")
    await ada.tap(await ada.tap(yesterdays, "Answer"), "My board")
    await ada.slash("word answer", day="5")
    assert "practice" in await ada.guess("word", "fjord")


async def test_a_duel_board_is_a_target_like_any_other(world, ada):
    await ada.tap(await ada.slash("duel", game="word"), "Join")
    assert "challenge" in await ada.guess("word", "fjord")
    await world.wait(61 * MINUTE)
    board = await ada.tap(await ada.guess("word", "nymph"), "Challenge")
    assert "Guess 3 of 6" in board
    await assert_today_is_untouched(ada)


async def test_a_board_opened_a_day_ahead_takes_guesses_in_a_server_a_day_behind(world, ada):
    east = await world.server("East")
    await east.admin.slash("setup", timezone="Pacific/Auckland")
    await east.join(ada).slash("word play")
    board = await ada.guess("word", "fjord")
    assert f"#{DAY + 1}" in board
    assert "Solved!" in await ada.enter(board, puzzle("word", DAY + 1).answer)
    assert "hasn't come yet" in await ada.slash("ladder play", day=str(DAY + 1))
    assert "Guess 1 of 6" in await ada.slash("word play")


async def test_a_typed_restart_asks_first(ada):
    begun = await ada.guess("solitaire", puzzle("solitaire").solution[0])
    question = await ada.guess("solitaire", "restart")
    assert (await ada.tap(question, "Keep playing")).alt == begun.alt
    restarted = await ada.tap(await ada.guess("solitaire", "Restart"), "Yes")
    assert restarted.alt != begun.alt


async def test_a_button_on_an_old_post_says_plainly_that_it_is_not_todays(world):
    server = await world.server()
    ada = server.join("Ada")
    await server.set_up()
    hub = await ada.slash("today")
    await world.go_to(DAY + 1)
    for old in (server.posts()[0], hub):
        board = await ada.tap(old, "Word")
        assert "**From Thu 1 Jan, not today's puzzle. It doesn't count" in board
        assert f"#{DAY + 1}" in await ada.tap(board, "Today's")


async def test_a_hints_cost_is_said_once(ada):
    assert "−15 points" in await ada.guess("ladder", "/hint")
    assert "−15 points" not in await ada.guess("ladder", "zzzz")
    assert "−15 points" not in await ada.slash("ladder play")


async def test_share_posts_the_board_just_finished(world, ada):
    await world.go_to(DAY + 1)
    await ada.win("word")
    await ada.win("word", DAY)
    assert f"#{DAY}** (archive)" in await ada.slash("word share")
    await world.wait(61 * MINUTE)
    assert f"#{DAY + 1}" in await ada.slash("word share")
