"""Time at the board, and what a finished board says."""

import pytest

from bot.records.boards import daily
from tests.support.world import DAY, puzzle

MISSES = ["fjord", "nymph", "waltz", "vixen", "glyph"]


@pytest.fixture
async def server(world):
    return await world.server()


async def win_in(player, guesses):
    for word in MISSES[: guesses - 1]:
        await player.guess("word", word)
    return await player.win("word")


async def test_pause_hides_the_board_and_stops_the_clock_across_a_restart(world, server):
    ada = server.join("Ada")
    board = await ada.slash("anagrams play")
    await world.wait(100)
    paused = await ada.tap(board, "Pause")
    assert "Paused at **1:4" in paused
    assert not paused.alt
    assert not paused.message.attachments
    await world.wait(500)
    await world.restart()
    assert (await ada.tap(paused, "Resume")).alt == board.alt
    await world.wait(20)
    assert " 2:0" in await ada.win("anagrams")


async def test_no_gap_counts_as_more_than_ten_minutes(world, server):
    ada = server.join("Ada")
    await ada.slash("anagrams play")
    await world.wait(5 * 3600)
    assert " 10:0" in await ada.win("anagrams")


async def test_only_timed_games_pause(server):
    ada = server.join("Ada")
    assert "Pause" not in (await ada.slash("word play")).buttons
    assert "Guess 1 of 6" in await ada.guess("word", "/pause")


async def test_time_breaks_a_tie_only_in_a_timed_game(world, server):
    ada, ben = server.join("Ada"), server.join("Ben")
    for key, place in (("anagrams", "**#2 of 2**"), ("word", "👑 **Joint #1 of 2**")):
        await ben.slash(f"{key} play")
        await world.wait(5)
        await ada.win(key)
        assert place in await ben.win(key)


async def test_the_card_places_a_result_among_those_around_it(world, server):
    assert "Nobody else" in await win_in(server.join("Ada"), 1)
    for name, guesses in (("Ben", 3), ("Cat", 3), ("Eve", 5), ("Fay", 6)):
        await win_in(server.join(name), guesses)
    hider = server.join("Gus")
    await win_in(hider, 3)
    await hider.switch("hidden")
    await server.join("Hal").guess("word", "fjord")
    await win_in((await world.server("Other")).join("Ivy"), 3)
    dov = server.join("Dov")
    card = await win_in(dov, 4)
    assert "**#4 of 6** in this server so far" in card
    assert "3/6 · **You** 4/6 · Eve 5/6 · Fay 6/6" in card
    assert [name for name in ("Ada", "Ben", "Cat", "Gus") if name in card] == ["Ben", "Cat"]
    await world.go_to(DAY + 1)
    assert "in this server on the day" in await dov.slash("word play", day="yesterday")


async def test_the_solve_rate_appears_once_twenty_have_finished_anywhere(world, server):
    other = await world.server("Other")
    for number in range(18):
        move = "/giveup" if number < 5 else puzzle("word").answer
        caller = await world.caller(other.join(f"P{number}"), other)
        await world.services.play.act(caller, daily("word", DAY), move)
    assert "%" not in await server.join("Ada").win("word")
    assert "75% of the 20 who finished" in await server.join("Ben").win("word")


async def test_milestones_and_records_are_said_when_they_happen(world, server):
    ada, said = server.join("Ada"), {}
    for day in (*range(DAY, DAY + 3), *range(DAY + 4, DAY + 12)):
        await world.go_to(day)
        card = await win_in(ada, 3 if day < DAY + 5 else 1)
        said |= {line: day - DAY for line in card.text.splitlines() if line[0] in "🏅📈⭐"}
        assert not set((await ada.win("unfold")).text) & set("🏅📈⭐")
    assert said == {
        "⭐ A personal best in Word of the Day.": 5,
        "📈 4 days is your longest streak yet.": 7,
        "🏅 Your streak has reached **7 days**!": 10,
    }
    assert "longest" not in await ada.slash("word play", day=str(DAY + 7))


async def test_an_archive_answer_speaks_of_the_day_itself(world, server):
    ada, ben = server.join("Ada"), server.join("Ben")
    await ben.win("word")
    await server.join("Cat").guess("word", "fjord")
    await world.go_to(DAY + 2)
    page = await ada.tap(await ada.win("word", DAY), "Answer")
    assert "on the day: **2 played, 1 solved**." in page
    assert "rank" not in page
    assert "played it on the day" in await ada.tap(await ada.win("word", DAY + 1), "Answer")
