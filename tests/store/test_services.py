"""The use cases on both databases: races, summaries, and every query at least once."""

import asyncio
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.services import Services
from bot.services.calendar import Calendar, first_days
from bot.services.play import Caller
from bot.services.standings import Leaderboard
from bot.store import results
from bot.store.ledger import POSTED
from puzzles.games import GAMES
from puzzles.streak import Streak
from tests.support.games import daily

UTC = Calendar(ZoneInfo("UTC"))
SERVER = 1 << 60
WORD, UNFOLD, LADDER, SUDOKU = (GAMES[key] for key in ("word", "unfold", "ladder", "sudoku"))


def caller(day, hour=12, player=1):
    return Caller(player, f"P{player}", SERVER, UTC.end(day - 1) + 3600 * hour)


async def nobody_left(server, players):
    return ()


@pytest.fixture
def services(db):
    return Services(db, UTC)


async def test_the_winning_move_sent_twice_at_once_counts_once(services, db):
    other_process = Services(db, UTC)
    move = daily("word", 9).answer
    turns = await asyncio.gather(
        *(a.play.act(caller(9), WORD, None, move) for a in (services, other_process))
    )
    assert sorted(bool(turn.refusal) for turn in turns) == [False, True]
    stats = await services.players.stats(caller(9), 1, None)
    assert (stats.played, stats.points, stats.streak) == (1, 100, 1)


async def test_a_hint_tapped_twice_at_once_is_charged_once(services):
    await asyncio.gather(
        *(services.play.act(caller(7), LADDER, 0, "/hint", seen=0) for _ in range(2))
    )
    assert (await services.play.act(caller(7), LADDER, 0)).attempt.hints == 1


async def test_moves_sent_at_once_are_all_kept(services):
    moves = daily("sudoku", 7).solution[:20]
    await asyncio.gather(*(services.play.act(caller(7), SUDOKU, None, move) for move in moves))
    assert len((await services.play.act(caller(7), SUDOKU, None)).attempt.moves) == 20


async def test_last_nights_board_finished_after_a_win_today_joins_the_runs(services):
    await services.play.act(caller(7), WORD, 7, daily("word", 7).answer)
    await services.play.act(caller(8, 23.9), WORD, 8)
    today = await services.play.act(caller(9, 0.1), WORD, 9, daily("word", 9).answer)
    late = await services.play.act(caller(9, 0.5), WORD, 8, daily("word", 8).answer)
    assert (today.ending.streak, late.ending.streak) == (1, 3)


@pytest.mark.parametrize("seed", range(4))
async def test_summaries_equal_a_recomputation_from_the_results(services, db, seed):
    random = Random(seed)
    for day in range(26, 37):  # Across the ends of a week and a month.
        boards = [(p, g, n) for p in (1, 2) for g in (WORD, UNFOLD) for n in (day - 1, day)]
        await asyncio.gather(
            *(
                services.play.act(
                    caller(day, 0.5, p),
                    g,
                    n,
                    random.choice([None, "/giveup", *daily(g.key, n).solution * 2]),
                )
                for p, g, n in random.sample(boards, 6)
            )
        )
    rows = await db.slow_query("SELECT player, day, game, won, points FROM results")
    totals, wins = {}, {}
    for player, day, game, won, points in rows:
        for scope in (game, "*"):
            wins.setdefault((player, scope), []).extend([day] * won)
            for period in first_days(day).items():
                before = totals.get((player, *period, scope), (0, 0))
                totals[player, *period, scope] = before[0] + points, before[1] + won
    assert len(rows) > 15
    assert {
        tuple(row[:4]): tuple(row[4:]) for row in await db.slow_query("SELECT * FROM totals")
    } == totals
    for (player, scope), days in wins.items():
        assert (await results.streaks(db, player))[scope] == Streak.of(days)


async def test_a_servers_whole_life(services):
    assert [await services.servers.arrive(SERVER) for _ in range(2)] == [True, False]
    await services.servers.change(
        SERVER, channel=SERVER + 1, role=None, thread=1, muted_games="word"
    )
    for player in (1, 2, 3):
        await services.play.act(
            caller(13, player=player), WORD, None, "fjord" if player == 2 else ""
        )
        await services.play.act(
            caller(13, 12 + player, player), WORD, None, daily("word", 13).answer
        )
    await services.players.change(1, "hidden", 1)
    recap = await services.announcements.recap(SERVER, 14, nobody_left)
    assert (recap.players, recap.server_streak, [best.name for best in recap.bests]) == (
        2,
        1,
        ["P2"],
    )
    assert [(place.rank, place.name) for place in recap.podium] == [(1, "P2"), (1, "P3")]
    assert await services.standings.field(SERVER, 13, "word", 90) == (2, 2, 2)
    page, ranking = await services.standings.page(
        Leaderboard(SERVER, "word", "streak", 14), 7, 3, nobody_left
    )
    assert (page, ranking.size, ranking.mine.rank) == (0, 2, 1)

    ledger = services.announcements
    assert await ledger.owed(14) == [SERVER]
    assert [await ledger.claim(SERVER, 14, SERVER + 1, 0) for _ in range(2)] == [True, False]
    await ledger.settle(SERVER, 14, POSTED)
    assert await ledger.owed(14) == await ledger.owed(13) == []
    await ledger.reopen(SERVER, 14, SERVER + 2)
    assert await ledger.entry(SERVER, 14) is None

    assert await services.servers.next_rolls(5) == [(SERVER, [1, 2, 3])]
    for day, present, kept in (
        (14, False, True),
        (20, True, True),
        (21, False, True),
        (50, False, True),
        (51, False, False),
    ):
        await services.servers.reconcile(caller(day).at, {SERVER: present}.get)
        assert bool((await services.servers.setup(SERVER)).channel) == kept


async def test_a_players_whole_life(services):
    players, evening = services.players, caller(9, 21).at
    await players.change(1, "reminder", 3)
    await players.set_mode(1, WORD, "Hard")
    assert (await players.settings(1))[2:] == (3, {"word": "Hard"})
    assert (await players.to_remind(evening - 1), await players.to_remind(evening)) == ([], [1])
    assert [await players.claim_reminder(1, evening) for _ in range(2)] == [True, False]
    await services.play.act(caller(9), WORD, None, daily("word", 9).answer)
    assert (await players.day(1, 9)).opened["word"].outcome.figures == {"guesses": 1, "hard": True}
    assert b"1/6 hard" in await players.export(1)
    await players.erase(1)
    assert not (await players.day(1, 9)).opened


async def test_puzzles_made_ahead_are_not_stored_until_served(db):
    await Services(db, UTC).library.make_ahead(7)
    served = await Services(db, UTC, "secret").library.puzzle(WORD, 8)
    assert served != daily("word", 8)
    assert await Services(db, UTC).library.puzzle(WORD, 8) == served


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
    await services.play.act(caller(9), WORD, None, "fjord")
    await asyncio.gather(
        services.play.act(caller(9), WORD, None, "nymph"), services.players.erase(1)
    )
    assert b"fjord" not in await services.players.export(1)
