"""Five weeks in two servers, against a naive account kept beside the bot."""

import re
from random import Random

import pytest

from puzzles.seed import date_of
from tests.support.world import Seen, puzzle

FIRST = 784  # Monday 23 February 2026. Los Angeles changes its clocks on 8 March.
MISSES = {"word": ["fjord", "nymph", "waltz", "vexed"], "unfold": ["a1 a2", "a1 b1"]}
POINTS = {"word": [100, 100, 90, 75, 60], "unfold": [100, 75, 50]}


class Account:
    def __init__(self):
        self.results = []  # Name, day, game and points, in the order that they were finished.

    def rows(self, names, days, game=None):
        return [r for r in self.results if r[0] in names and r[1] in days and game in (None, r[2])]

    def run_to(self, names, day, game=None):
        won = any(points for *_, points in self.rows(names, [day], game))
        return self.run_to(names, day - 1, game) + 1 if won else 0

    def streak(self, names, today, game=None):
        return self.run_to(names, today, game) or self.run_to(names, today - 1, game)

    def points(self, names, days):
        played = {row[0] for row in self.rows(names, days)}
        return {name: sum(row[3] for row in self.rows([name], days)) for name in played}


def figures(pattern, text):
    return {name: int(n.replace(",", "")) for name, n in re.findall(rf"(P\d)\**{pattern}", text)}


def check_recap(post, account, names, day):
    yesterday = account.rows(names, [day - 1])
    players = len({row[0] for row in yesterday})
    assert (f"**Yesterday** {players} p" if players else "Nobody here played") in post
    for game in POINTS:
        if rows := account.rows(names, [day - 1], game):
            name, *_, points = max(rows, key=lambda row: row[3])
            assert f"{game.title()}: {f'**{name}**' if points else 'unsolved'}" in post
    streaks = {name: streak for name in names if (streak := account.streak([name], day))}
    assert figures(r" (\d+)(?:,|\n)", post.text) == streaks
    shared = re.findall(r"Server streak\*\* (\d+)", post.text)
    assert sum(map(int, shared)) == account.streak(names, day)
    week = account.points(names, range(day - 7, day)) if date_of(day).weekday() == 0 else {}
    assert figures(r" · ([\d,]+) point", post.text) == {name: n for name, n in week.items() if n}


async def check_leaderboards(asker, account, names, day):
    when = date_of(day)
    starts = {"today": day, "week": day - when.weekday(), "month": day - when.day + 1, "all": 0}
    for period, start in starts.items():
        ranks = await asker.slash("leaderboard", period=period)
        assert figures(r" · ([\d,]+) point", ranks.text) == account.points(
            names, range(start, day + 1)
        )
    for game in (None, "word"):
        shown = figures(
            r" · 🔥 (\d+)",
            (await asker.slash("leaderboard", **{"game": game} if game else {})).text,
        )
        assert {n: shown.get(n, 0) for n in names} == {
            n: account.streak([n], day, game) for n in names
        }


@pytest.mark.parametrize("zone", ["UTC", "America/Los_Angeles"])
async def test_five_weeks(world, zone):
    random, account, reminded = Random(zone), Account(), 0
    await world.restart(zone)
    await world.go_to(FIRST - 1)
    north, south = await world.server("North"), await world.server("South")
    players = {f"P{n}": (north if n < 3 else south).join(f"P{n}") for n in range(5)}
    members = {north: ["P0", "P1", "P2"], south: ["P2", "P3", "P4"]}
    await south.join(players["P2"]).slash("word practice")
    await players["P0"].switch("reminder")
    for server in members:
        await server.set_up()
    for day in range(FIRST, FIRST + 35):
        await world.go_to(day, "00:00")
        await world.wake()
        for server, names in members.items():
            check_recap(Seen(server.channel.last_message), account, names, day)
        await world.go_to(day, f"{random.randrange(3, 20):02}:00")
        for name, game in [
            (name, game) for name in players for game in POINTS if random.random() < 0.55
        ]:
            misses = random.randrange(len(POINTS[game]))
            gives_up = random.random() < 0.2
            for guess in (
                ["/giveup"] if gives_up else MISSES[game][:misses] + puzzle(game, day).solution
            ):
                await players[name].guess(game, guess)
            await world.env.advance_time(1)
            account.results.append((name, day, game, 0 if gives_up else POINTS[game][misses]))
        for clock in ("20:59", "21:00", "23:59"):
            await world.go_to(day, clock)
            await world.wake()
            reminded += clock == "21:00" and not account.run_to(["P0"], day)
            assert len(players["P0"].actor.user.dm_channel.history()) == reminded
        if day % 3 == 0:
            for server, names in members.items():
                await check_leaderboards(server.admin, account, names, day)
            await world.restart()
    assert reminded
    assert len(north.posts()) == len(south.posts()) == 36
