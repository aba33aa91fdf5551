"""The use cases on both databases: races, summaries, and every query at least once."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.records.boards import daily as daily_id
from bot.records.servers import POSTED, Shards
from bot.records.standings import PuzzleStats
from bot.services.delivery import Sent
from bot.services.standings import Leaderboard
from puzzles.games import GAMES
from tests.support.games import daily
from tests.support.services import SERVER, UTC, caller, nobody_left, started, win

WORD = GAMES["word"]


async def test_the_winning_move_sent_twice_at_once_counts_once(services, db):
    both = services, await started(db)
    results = await asyncio.gather(*(win(each, caller(9), "word") for each in both))
    assert sorted(bool(result.refusal) for result in results) == [False, True]
    stats = await services.players.stats(caller(9), 1, None)
    assert (stats.played, stats.points, stats.streak) == (1, 100, 1)


async def test_a_hint_tapped_twice_at_once_is_charged_once(services):
    board = daily_id("ladder", 0)
    await asyncio.gather(*(services.play.act(caller(7), board, "/hint", seen=0) for _ in range(2)))
    assert (await services.play.act(caller(7), board)).attempt.hints == 1


async def test_moves_sent_at_once_are_all_kept(services):
    board, moves = daily_id("sudoku", 7), daily("sudoku", 7).solution[:20]
    await asyncio.gather(*(services.play.act(caller(7), board, move) for move in moves))
    assert len((await services.play.act(caller(7), board)).attempt.moves) == 20


async def test_last_nights_board_finished_after_a_win_today_joins_the_runs(services):
    await win(services, caller(7), "word")
    await services.play.act(caller(8, 23.9), daily_id("word", 8))
    today = await win(services, caller(9, 0.1), "word")
    late = await win(services, caller(9, 0.5), "word", day=8)
    assert (today.ending.streak, late.ending.streak) == (1, 3)


class Channel:
    """An outlet that counts what is sent."""

    can_look = True

    def __init__(self):
        self.sent = 0

    async def find(self, since):
        return None

    async def send(self, claimed_at):
        self.sent += 1
        return Sent(77, "digest")

    async def open_thread(self, message):
        return message


async def test_a_servers_whole_life(services):
    assert await services.servers.arrive(SERVER)
    assert not await services.servers.arrive(SERVER)
    await services.servers.change(SERVER, 13, {"channel": SERVER + 1, "thread": 1})
    for player in (1, 2, 3):
        if player == 2:
            await services.play.act(caller(13, player=player), daily_id("word", 13), "fjord")
        result = await win(services, caller(13, 12 + player, player), "word")
    await services.players.hide(caller(13, 20), True)

    recap = (await services.posts.post(SERVER, 14, nobody_left)).recap
    (word,) = recap.scores.lines
    assert recap.scores.played == word.crowns == 2
    assert {result.name for result in word.best} == {"P2", "P3"}
    assert recap.server_streak == 1
    assert {place.name: place.rank for place in recap.podium.places} == {"P2": 1, "P3": 1}
    stats, rank = await services.standings.on_puzzle(SERVER, 3, result)
    assert stats == PuzzleStats(played=2, solved=2)
    assert rank == 1
    streaks = Leaderboard(SERVER, "word", "streak", 14)
    page, ranking = await services.standings.page(streaks, 7, 3, nobody_left)
    assert page == 0
    assert ranking.size == 2
    assert ranking.mine.rank == 1

    announcements, channel, noon = services.announcements, Channel(), caller(14).at
    assert [post.server for post in await announcements.owed(Shards(), noon)] == [SERVER]
    post = await announcements.todays(SERVER, noon)
    for _ in range(2):
        await announcements.deliver(post, noon, channel, channel.open_thread, look_first=False)
    assert channel.sent == 1
    assert (await announcements.entry(post)).status == POSTED
    assert await announcements.thread_of(SERVER, 14) == 77
    assert not await announcements.owed(Shards(), noon)

    async def is_kept_on(day, present):
        await services.servers.reconcile(Shards(), caller(day).at, {SERVER: present}.get)
        return (await services.servers.settings(SERVER)).channel is not None

    assert await is_kept_on(14, present=False)
    assert await is_kept_on(20, present=True)
    assert await is_kept_on(21, present=False)
    assert await is_kept_on(50, present=False)
    assert not await is_kept_on(51, present=False)


async def test_a_players_whole_life(services):
    players, evening = services.players, caller(9, 21).at
    await services.reminders.switch(caller(9), True)
    await players.set_mode(1, WORD, "Hard")
    settings = await players.settings(1)
    assert settings.reminder
    assert settings.modes == {"word": "Hard"}
    assert not await services.reminders.due(evening - 1)
    assert [due.reminder.player for due in await services.reminders.due(evening)] == [1]
    await win(services, caller(9), "word")
    assert (await players.day(1, None, 9)).opened["word"].outcome.figures["hard"]
    _, exported = await services.personal_data.export(1)
    assert daily("word", 9).answer.encode() in exported
    await services.personal_data.erase(caller(9))
    assert not (await players.day(1, None, 9)).opened


async def test_puzzles_are_made_ahead_but_not_stored_until_served(db, monkeypatch):
    ahead, public = await started(db), {day: daily("word", day) for day in (7, 8)}
    await ahead.library.make_ahead(7)
    secret = await (await started(db, "secret")).library.puzzle(daily_id("word", 8))
    assert secret != public[8]
    monkeypatch.setattr(WORD, "generate", None)
    assert await ahead.library.puzzle(daily_id("word", 7)) == public[7]
    assert await ahead.library.puzzle(daily_id("word", 8)) == secret


@pytest.mark.parametrize(
    ("zone", "midnight"),
    [
        ("America/New_York", "2026-03-09"),
        ("Europe/London", "2026-10-26"),
        ("Pacific/Auckland", "2026-04-05"),
    ],
)
def test_the_day_turns_at_midnight_utc_whatever_the_machines_zone(zone, midnight, time_machine):
    moment = datetime.fromisoformat(f"{midnight}T00:00Z").astimezone(ZoneInfo(zone))
    time_machine.move_to(moment)  # This sets the process's zone too.
    day = UTC.day(moment.timestamp())
    assert UTC.day(moment.timestamp() - 1) == day - 1
    assert UTC.end(day) - moment.timestamp() == 86400


async def test_a_move_in_flight_does_not_bring_back_erased_moves(services):
    board = daily_id("word", 9)
    await services.play.act(caller(9), board, "fjord")
    await asyncio.gather(
        services.play.act(caller(9), board, "nymph"), services.personal_data.erase(caller(9))
    )
    _, exported = await services.personal_data.export(1)
    assert b"fjord" not in exported


@pytest.mark.parametrize("game", ["ladder", "unfold", "word"])
async def test_a_random_board_is_never_a_daily_that_may_still_count(services, monkeypatch, game):
    await services.play.act(caller(5), daily_id(game, 5))  # One is read back from the store.
    await services.library.make_ahead(5)
    drawn = iter([4, 5, 6, 13])

    async def take(*_):
        return daily(game, next(drawn))

    monkeypatch.setattr(services.library.fresh, "take", take)
    practice = await services.play.practice(caller(5), GAMES[game])
    assert practice.attempt.puzzle == daily(game, 13)
