"""Every query and write of playing together, and their races, on both databases."""

import asyncio

import orjson
import pytest

from bot.records.servers import ServerSettings
from bot.services.delivery import NotSent
from bot.services.duels import HeadToHead, Opponent, RematchExists, TooManyOpen
from bot.store import matches
from bot.views.duels import duel_screen
from bot.views.shared_boards import shared_screen
from puzzles.attempt import GIVE_UP
from puzzles.games import GAMES
from puzzles.seed import Seed
from puzzles.typed import Rejected
from tests.support.messages import assert_within_limits, text_in
from tests.support.services import SERVER, caller
from tests.support.together import misses, solution_of

DAY, CHANNEL, WORD = 700, SERVER + 1, GAMES["word"]
ANN, BOB, CY = (caller(DAY, player=(1 << 59) + number) for number in range(3))


async def at_once(work):
    """What succeeded, and what was refused."""
    ended = await asyncio.gather(*work, return_exceptions=True)
    refused = [each for each in ended if isinstance(each, Exception)]
    assert all(isinstance(each, Rejected) for each in refused), refused
    return [each for each in ended if not isinstance(each, Exception)], refused


async def duel(services, game=WORD):
    match = await services.duels.challenge(ANN, CHANNEL, game, "", Opponent(BOB.player, BOB.name))
    for who in (ANN, BOB):
        await services.duels.join(who, match.id)
    return match, (await solution_of(services, match.id))[-1]


async def test_the_limits_hold_when_everyone_asks_at_once(services):
    opened, refused = await at_once(services.duels.challenge(ANN, CHANNEL, WORD) for _ in range(8))
    assert len(opened) == 5
    assert [len(each.games) for each in refused] == [5] * 3
    with pytest.raises(TooManyOpen):
        await services.duels.check_room(ANN)
    joiners = [caller(DAY, player=number) for number in range(1, 13)]
    seated, _ = await at_once(services.duels.join(who, opened[0].id) for who in joiners)
    assert len(seated) == len((await services.duels.get(opened[0].id)).joined) == 8
    started, _ = await at_once(services.shared_boards.start(who, CHANNEL, WORD) for who in joiners)
    assert len({match.id for match, _ in started}) == sum(is_new for _, is_new in started) == 1
    await services.duels.end(ANN, opened[1].id)
    await services.duels.set_word(ANN, CHANNEL, WORD, "quart")


async def test_two_finishes_at_once_end_it_in_a_tie_with_one_rematch(services):
    match, answer = await duel(services)
    await at_once(services.play.act(who, match.puzzle_id, answer) for who in (ANN, BOB))
    card = text_in(duel_screen(await services.duels.get(match.id)).components)
    assert "A tie" in card
    assert card.count("🥇") == 2
    posted, refused = await at_once(
        services.duels.rematch(who, CHANNEL, match.id) for who in (ANN, BOB)
    )
    assert [type(each) for each in refused] == [RematchExists]
    ((rematch, _),) = posted
    assert await services.matches.withdraw(rematch)
    await services.duels.rematch(ANN, CHANNEL, match.id)


async def test_head_to_head_goes_by_points_then_time(services):
    slow_bob = BOB._replace(at=BOB.at + 30)
    match, answer = await duel(services)
    await services.play.act(ANN, match.puzzle_id, answer)
    await services.play.act(slow_bob, match.puzzle_id, answer)
    match, answer = await duel(services)
    for miss in misses(answer, 3):
        await services.play.act(ANN, match.puzzle_id, miss)
    await services.play.act(ANN, match.puzzle_id, answer)
    await services.play.act(slow_bob, match.puzzle_id, answer)
    match, _ = await duel(services)  # Giving up doesn't beat not finishing.
    await services.play.act(ANN, match.puzzle_id, GIVE_UP)
    await duel(services)  # Neither finishes.
    record = services.duels.head_to_head
    assert await record(ANN.player, BOB.player, "*") == HeadToHead(won=1, lost=1, drawn=0)
    await services.matches.close_overdue(match.closes_at)
    assert await record(ANN.player, BOB.player, "word") == HeadToHead(won=1, lost=1, drawn=1)
    assert not any(await record(ANN.player, BOB.player, "ladder"))
    await services.personal_data.erase(BOB)
    assert not any(await record(ANN.player, BOB.player, "*"))


async def test_no_move_counts_once_a_set_word_may_be_showing(services):
    match = await services.duels.set_word(ANN, CHANNEL, WORD, "quart")
    await services.duels.join(BOB, match.id)
    assert (await services.duels.get(match.id, match.closes_at)).answer == "quart"
    late = await services.play.act(BOB._replace(at=match.closes_at), match.puzzle_id, "quart")
    assert not late.ending.outcome.won


async def test_no_export_or_number_gives_an_open_answer_away(services):
    match, answer = await duel(services)
    await services.play.act(ANN, match.puzzle_id, answer)
    await services.duels.set_word(ANN, CHANNEL, WORD, "quart")
    shared, _ = await services.shared_boards.start(ANN, CHANNEL, GAMES["sudoku"])
    await services.shared_boards.move(
        ANN, shared.id, (await solution_of(services, shared.id))[0], 0
    )

    async def exported(who):
        return orjson.loads((await services.personal_data.export(who.player))[1])

    for who in (ANN, BOB):
        values = [
            str(value)
            for table in (await exported(who)).values()
            if isinstance(table, list)
            for row in table
            for value in row.values()
        ]
        assert not [each for each in values if each in (answer, "quart") or f':"{answer}"' in each]
    assert len((await exported(ANN))["matches"]) == 3
    # What `sameday puzzle` would print for the number in the card's controls.
    guessed = GAMES["sudoku"].generate(Seed("sudoku", shared.id))
    assert guessed.solution != await solution_of(services, shared.id)
    await services.play.act(BOB, match.puzzle_id, GIVE_UP)
    assert (await exported(ANN))["attempts"][0]["moves"] == answer


async def test_matches_write_nothing_of_the_dailys(services, db):
    match, answer = await duel(services)
    await services.play.act(ANN, match.puzzle_id, answer)
    await services.duels.compare(ANN, match.id)
    shared, _ = await services.shared_boards.start(ANN, CHANNEL, WORD)
    await services.shared_boards.move(CY, shared.id, (await solution_of(services, shared.id))[0], 0)
    for table in ("results", "streaks", "totals", "scoreboards", "solve_counts"):
        assert not await db.slow_query(f"SELECT 1 FROM {table}")
    assert not await db.slow_query("SELECT 1 FROM attempts WHERE kind <> 'private'")


async def test_one_daily_board_a_day_and_how_each_ended(services, db):
    boards, settings = services.shared_boards, ServerSettings(channel=CHANNEL)
    await at_once(boards.start_daily(SERVER, settings, DAY, ANN.at) for _ in range(3))
    assert await matches.daily_boards(db, SERVER, DAY) == {DAY: None}
    ((number,),) = await db.slow_query("SELECT id FROM matches")
    await at_once(boards.give_up(who, number, is_manager=True) for who in (ANN, BOB))
    assert (await boards.get(number)).attempt.moves == (GIVE_UP,)
    assert not (await matches.daily_boards(db, SERVER, DAY))[DAY].outcome.won


async def test_a_daily_board_that_exists_needs_no_puzzle_and_one_that_has_none_waits(services):
    boards, settings = services.shared_boards, ServerSettings(channel=CHANNEL)
    await boards.start_daily(SERVER, settings, DAY, ANN.at)
    services.library.fresh.stop()  # Any request for a puzzle is now refused.
    await boards.start_daily(SERVER, settings, DAY, ANN.at)
    with pytest.raises(NotSent):
        await boards.start_daily(SERVER, settings, DAY + 1, ANN.at)


async def test_a_double_tap_on_join_opens_one_board(services):
    match = await services.duels.challenge(ANN, CHANNEL, WORD)
    opened, _ = await at_once(services.duels.join(BOB, match.id) for _ in range(2))
    assert [board.counts for board in opened] == [True, True]
    assert len((await services.duels.get(match.id)).joined) == 1


async def test_the_end_credits_fifty_long_names_within_discords_limits(services):
    boards = services.shared_boards
    match, _ = await boards.start(ANN, CHANNEL, GAMES["ladder"])
    step = (await solution_of(services, match.id))[0]
    for number in range(50):
        who = caller(DAY, player=number + 1)._replace(name=f"{number:02}" + "*_" * 15)
        await boards.move(who, match.id, "/undo" if number % 2 else step, number)
    await boards.give_up(ANN, match.id, is_manager=False)
    card = shared_screen(await boards.get(match.id), as_text=True).components
    assert_within_limits(card)
    credited = text_in(card).partition("Played by")[2]
    assert all(f" {number:02}" in credited for number in range(50))
