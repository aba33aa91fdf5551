"""Streaks and totals stay summaries of the results, whatever happens at once."""

import asyncio
from collections import Counter
from random import Random

import pytest

from bot.records.boards import daily as daily_id
from bot.records.players import OVERALL
from bot.records.servers import Shards
from bot.services.calendar import DAY, first_days
from bot.services.standings import Leaderboard
from bot.store import database_at, streaks, uptime
from puzzles.games import GAMES
from puzzles.typed import Rejected
from tests.support.games import daily
from tests.support.services import SERVER, caller, nobody_left, started, win
from tests.support.streak_rule import recount

PLAYERS, KEYS = (1, 2, 3), ("word", "unfold")


async def after(seconds, work):
    await asyncio.sleep(seconds)
    await work


def events_of_day(random, day, processes):
    """Just after midnight, so that last night's boards can still be finished."""
    for player in PLAYERS:
        who = caller(day, 0.5, player)
        for key in KEYS:
            for number in (day - 1, day):
                (answer,) = daily(key, number).solution
                move = random.choice([None, None, None, "/giveup", *[answer] * 4])
                yield random.choice(processes).play.act(who, daily_id(key, number), move)
        if random.random() < 0.05:
            yield random.choice(processes).personal_data.erase(who)
    for _ in range(2):
        if random.random() < 0.15:
            yield random.choice(processes).streaks.excuse(day + random.randrange(-4, 3))
    yield processes[0].uptime.beat(Shards(), caller(day, 0.5).at)


async def assert_summaries_match(db, today):
    totals, wins = Counter(), {}
    rows = await db.slow_query("SELECT player, day, game, won, points FROM results")
    for player, day, game, won, points in rows:
        for scope in (game, OVERALL):
            wins.setdefault((player, scope), set()).update([day] * won)
            for period, first_day in first_days(day).items():
                totals[player, period, first_day, scope, "points"] += points
                totals[player, period, first_day, scope, "wins"] += won
    for figure in ("points", "wins"):
        sql = f"SELECT player, period, first_day, game, {figure} FROM totals"
        for *key, value in await db.slow_query(sql):
            assert totals.pop((*key, figure)) == value
    assert not totals
    for player in PLAYERS:
        stored, excused = await streaks.of_player(db, player)
        assert set(stored) == {scope for each, scope in wins if each == player}
        for scope, row in stored.items():
            for day in range(today, today + 5):
                streak = row.streak
                found = streak.current(day), streak.best, streak.freezes_held(day, excused)
                assert found == recount(wins[player, scope], excused, day)
    return len(rows)


@pytest.mark.parametrize("seed", range(3))
async def test_summaries_equal_a_recount_of_the_results(url, services, db, seed):
    random, most_results = Random(seed), 0
    async with database_at(url) as second:
        processes = services, await started(second)
        for day in range(20, 42):  # Across the ends of weeks and of a month.
            if day % 9 == seed:
                continue  # Nothing is played, and there is no heartbeat: an outage.
            events = list(events_of_day(random, day, processes))
            await asyncio.gather(*(after(random.random() / 200, event) for event in events))
            most_results = max(most_results, await assert_summaries_match(db, day))
            await uptime.beat(db, Shards(), caller(day + 1, 0.5).at)  # Up until then.
    assert most_results > 30
    assert await streaks.excused_for_all(db, streaks.OUTAGE)


@pytest.mark.parametrize("delay", [-0.003, -0.001, 0, 0.0005, 0.001, 0.003])
async def test_erasing_during_a_winning_move_leaves_nothing_that_counts(services, db, delay):
    for day in (7, 8):
        await win(services, caller(day), "word")
    await services.play.act(caller(9), daily_id("word", 9), "fjord")
    await asyncio.gather(
        after(delay, services.personal_data.erase(caller(9))),
        after(-delay, win(services, caller(9), "word")),
    )
    for table in ("results", "streaks", "totals", "scoreboards"):
        assert not await db.lookup(f"SELECT * FROM {table}")


async def test_erasing_keeps_a_practice_board_that_a_friend_has_opened(services, db):
    _, shared = [await services.play.practice(caller(9), GAMES["word"]) for _ in range(2)]
    await services.play.act(caller(9, player=2), shared.puzzle_id, "fjord")
    await services.personal_data.erase(caller(9))
    rows = await db.lookup("SELECT number FROM puzzles")
    assert [number for (number,) in rows] == [shared.puzzle_id.number]


async def test_a_day_excused_while_a_first_win_is_scored_is_not_missed(services, monkeypatch):
    read = streaks.of_player

    async def read_then_excuse(db, player):
        monkeypatch.setattr(streaks, "of_player", read)
        found = await read(db, player)
        await services.streaks.excuse(8)
        return found

    monkeypatch.setattr(streaks, "of_player", read_then_excuse)
    await win(services, caller(7), "word")
    assert (await win(services, caller(9), "word")).ending.streak == 2


async def test_an_excuse_cut_short_by_a_crash_still_saves_every_streak(services, db, monkeypatch):
    monkeypatch.setattr(streaks, "MARKED_AT_ONCE", 3)
    for player in range(1, 6):
        await win(services, caller(7, player=player), "word")
    await db.commit(*streaks.excuse([8], streaks.BY_HOST))
    assert (await win(services, caller(9), "word")).ending.streak == 2
    restarted = await started(db)
    for player in range(2, 6):
        assert (await restarted.players.day(player, SERVER, 9)).streaks[OVERALL] == 1


async def test_pruning_takes_only_what_nobody_played_or_reads(services, db):
    word, today = GAMES["word"], 70
    for day in (5, 40, 62, 63, today):
        for player in (1, 2):
            await win(services, caller(day, player=player), "word")
    untouched, played = [await services.play.practice(caller(60), word) for _ in range(2)]
    await services.play.act(caller(60), played.puzzle_id, "/hint")
    recent = await services.play.practice(caller(today), word)

    async def shown():
        periods = [(period, today) for period in ("streak", "today", "week", "month", "all")]
        boards = [Leaderboard(SERVER, OVERALL, *each) for each in (*periods, ("week", today - 1))]
        pages = [await services.standings.page(board, 0, 1, nobody_left) for board in boards]
        assert all(ranking.size == 2 for _, ranking in pages)
        return pages, await services.players.stats(caller(today), 1, None)

    before = await shown()
    await services.upkeep.prune(caller(today).at + DAY // 4)
    assert await shown() == before
    for table in ("attempts", "puzzles"):
        rows = await db.lookup(f"SELECT number FROM {table} WHERE kind = 'practice'")
        assert {number for (number,) in rows} == {played.puzzle_id.number, recent.puzzle_id.number}
    assert len(await db.lookup("SELECT * FROM attempts WHERE kind = 'daily'")) == 10
    assert not await db.lookup("SELECT * FROM totals WHERE period <> 'all' AND first_day < 56")
    with pytest.raises(Rejected, match="no longer stored"):
        await (await started(db)).play.act(caller(today), untouched.puzzle_id)
