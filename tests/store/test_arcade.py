"""The use cases on both databases: races, summaries, and every query at least once."""

import asyncio
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.arcade import Arcade
from bot.arcade.calendar import Calendar, first_days
from bot.arcade.play import Visit
from bot.arcade.standings import Table
from bot.store import results
from bot.store.ledger import POSTED
from puzzles.games import GAMES
from puzzles.streak import Streak
from tests.support.games import daily

UTC = Calendar(ZoneInfo("UTC"))
SERVER = 1 << 60
WORD, UNFOLD, LADDER, SUDOKU = (GAMES[key] for key in ("word", "unfold", "ladder", "sudoku"))


def visit(day, hour=12, player=1):
    return Visit(player, f"P{player}", SERVER, UTC.end(day - 1) + 3600 * hour)


async def nobody_left(server, players):
    return ()


@pytest.fixture
def arcade(db):
    return Arcade(db, UTC)


async def test_the_winning_move_sent_twice_at_once_counts_once(arcade, db):
    other_process = Arcade(db, UTC)
    move = daily("word", 9).answer
    turns = await asyncio.gather(
        *(a.play.act(visit(9), WORD, None, move) for a in (arcade, other_process))
    )
    assert sorted(bool(turn.refusal) for turn in turns) == [False, True]
    stats = await arcade.players.stats(visit(9), 1, None)
    assert (stats.played, stats.points, stats.streak) == (1, 100, 1)


async def test_a_hint_tapped_twice_at_once_is_charged_once(arcade):
    await asyncio.gather(*(arcade.play.act(visit(7), LADDER, 0, "/hint", seen=0) for _ in range(2)))
    assert (await arcade.play.act(visit(7), LADDER, 0)).attempt.hints == 1


async def test_moves_sent_at_once_are_all_kept(arcade):
    moves = daily("sudoku", 7).solution[:20]
    await asyncio.gather(*(arcade.play.act(visit(7), SUDOKU, None, move) for move in moves))
    assert len((await arcade.play.act(visit(7), SUDOKU, None)).attempt.moves) == 20


async def test_last_nights_board_finished_after_a_win_today_joins_the_runs(arcade):
    await arcade.play.act(visit(7), WORD, 7, daily("word", 7).answer)
    await arcade.play.act(visit(8, 23.9), WORD, 8)
    today = await arcade.play.act(visit(9, 0.1), WORD, 9, daily("word", 9).answer)
    late = await arcade.play.act(visit(9, 0.5), WORD, 8, daily("word", 8).answer)
    assert (today.ending.streak, late.ending.streak) == (1, 3)


@pytest.mark.parametrize("seed", range(4))
async def test_summaries_equal_a_recomputation_from_the_results(arcade, db, seed):
    random = Random(seed)
    for day in range(26, 37):  # Across the ends of a week and a month.
        boards = [(p, g, n) for p in (1, 2) for g in (WORD, UNFOLD) for n in (day - 1, day)]
        await asyncio.gather(
            *(
                arcade.play.act(
                    visit(day, 0.5, p),
                    g,
                    n,
                    random.choice([None, "/giveup", *daily(g.key, n).solution * 2]),
                )
                for p, g, n in random.sample(boards, 6)
            )
        )
    rows = await db.survey("SELECT player, day, game, won, points FROM results")
    totals, wins = {}, {}
    for player, day, game, won, points in rows:
        for scope in (game, "*"):
            wins.setdefault((player, scope), []).extend([day] * won)
            for period in first_days(day).items():
                before = totals.get((player, *period, scope), (0, 0))
                totals[player, *period, scope] = before[0] + points, before[1] + won
    assert len(rows) > 15
    assert {
        tuple(row[:4]): tuple(row[4:]) for row in await db.survey("SELECT * FROM totals")
    } == totals
    for (player, scope), days in wins.items():
        assert (await results.streaks(db, player))[scope] == Streak.of(days)


async def test_a_servers_whole_life(arcade):
    assert [await arcade.servers.arrive(SERVER) for _ in range(2)] == [True, False]
    await arcade.servers.change(SERVER, channel=SERVER + 1, role=None, thread=1, muted_games="word")
    for player in (1, 2, 3):
        await arcade.play.act(visit(13, player=player), WORD, None, "fjord" if player == 2 else "")
        await arcade.play.act(visit(13, 12 + player, player), WORD, None, daily("word", 13).answer)
    await arcade.players.change(1, "hidden", 1)
    recap = await arcade.announcements.recap(SERVER, 14, nobody_left)
    assert (recap.players, recap.server_streak, [best.name for best in recap.bests]) == (
        2,
        1,
        ["P2"],
    )
    assert [(place.rank, place.name) for place in recap.podium] == [(1, "P2"), (1, "P3")]
    assert await arcade.standings.field(SERVER, 13, "word", 90) == (2, 2, 2)
    page, ranking = await arcade.standings.page(
        Table(SERVER, "word", "streak", 14), 7, 3, nobody_left
    )
    assert (page, ranking.size, ranking.mine.rank) == (0, 2, 1)

    ledger = arcade.announcements
    assert await ledger.owed(14) == [SERVER]
    assert [await ledger.claim(SERVER, 14, SERVER + 1, 0) for _ in range(2)] == [True, False]
    await ledger.settle(SERVER, 14, POSTED)
    assert await ledger.owed(14) == await ledger.owed(13) == []
    await ledger.reopen(SERVER, 14, SERVER + 2)
    assert await ledger.entry(SERVER, 14) is None

    assert await arcade.servers.next_rolls(5) == [(SERVER, [1, 2, 3])]
    for day, present, kept in (
        (14, False, True),
        (20, True, True),
        (21, False, True),
        (50, False, True),
        (51, False, False),
    ):
        await arcade.servers.reconcile(visit(day).at, {SERVER: present}.get)
        assert bool((await arcade.servers.setup(SERVER)).channel) == kept


async def test_a_players_whole_life(arcade):
    players, evening = arcade.players, visit(9, 21).at
    await players.change(1, "reminder", 3)
    await players.set_mode(1, WORD, "Hard")
    assert (await players.settings(1))[2:] == (3, {"word": "Hard"})
    assert (await players.to_remind(evening - 1), await players.to_remind(evening)) == ([], [1])
    assert [await players.claim_reminder(1, evening) for _ in range(2)] == [True, False]
    await arcade.play.act(visit(9), WORD, None, daily("word", 9).answer)
    assert (await players.day(1, 9)).opened["word"].outcome.score == "1/6 hard"
    assert b"1/6 hard" in await players.export(1)
    await players.erase(1)
    assert not (await players.day(1, 9)).opened


async def test_puzzles_made_ahead_are_not_stored_until_served(db):
    await Arcade(db, UTC).library.make_ahead(7)
    served = await Arcade(db, UTC, "secret").library.puzzle(WORD, 8)
    assert served != daily("word", 8)
    assert await Arcade(db, UTC).library.puzzle(WORD, 8) == served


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


async def test_a_move_in_flight_does_not_bring_back_erased_moves(arcade):
    await arcade.play.act(visit(9), WORD, None, "fjord")
    await asyncio.gather(arcade.play.act(visit(9), WORD, None, "nymph"), arcade.players.erase(1))
    assert b"fjord" not in await arcade.players.export(1)
