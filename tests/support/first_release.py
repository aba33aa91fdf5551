"""Plays a history up to TODAY, writes in facts.json how it can go on, and then serves.

It runs under the first release's code, so it uses that release's names and imports nothing else.
"""

import asyncio
import json
import logging
import os
from datetime import UTC, datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.arcade import Arcade
from bot.arcade.calendar import Calendar
from bot.arcade.play import Visit, practice_number

from bot.client import Sameday
from bot.store import database_at
from puzzles.games import GAMES
from puzzles.seed import date_of
from standin.payloads import channel_of, server_id

TODAY, SERVER = int(os.environ["TODAY"]), server_id(0)
STEADY, MOVER, LAPSED, HALFWAY, HINTED, HIDDEN = PLAYERS = range(101, 107)
MOVED_ON = TODAY - 4  # That evening the host moves to Tokyo, where the next day has begun.
WORD_WINS = {
    STEADY: range(TODAY - 15, TODAY),
    MOVER: [MOVED_ON - 2, MOVED_ON - 1, *range(MOVED_ON + 2, TODAY)],
    LAPSED: [TODAY - 15, TODAY - 14, TODAY - 13, TODAY - 1],
    HIDDEN: [TODAY - 1],
}
WRONG = {"word": "fjord", "unfold": "a1 b1", "anagrams": "/hint"}


def moment(day, hour):
    return datetime.combine(date_of(day), time(hour), UTC).timestamp()


async def arcade_in(db, zone, at):
    return Arcade(db, await Calendar.kept_in(db, ZoneInfo(zone), at))


async def play(arcade, player, at, key, number, *moves):
    visit = Visit(player, f"P{player}", SERVER, at)
    turn = await arcade.play.act(visit, GAMES[key], number)
    for place, move in enumerate(moves, 1):
        turn = await arcade.play.act(visit._replace(at=at + place), GAMES[key], number, move)
    return turn


async def solution(arcade, key, number):
    return (await arcade.library.puzzle(GAMES[key], number)).solution


async def earlier_days(db):
    for day in range(TODAY - 15, TODAY):
        arcade = await arcade_in(db, "UTC" if day <= MOVED_ON else "Asia/Tokyo", moment(day, 9))
        for player in (player for player, days in WORD_WINS.items() if day in days):
            answer = await solution(arcade, "word", day)
            await play(arcade, player, moment(day, 9), "word", day, "fjord", *answer)
        if day == MOVED_ON:
            await arcade_in(db, "Asia/Tokyo", moment(day, 20))
    return arcade


async def half_play(arcade, key, at):
    """The moves that are left, and the points that they would have won."""
    moves = await solution(arcade, key, TODAY)
    half = len(moves) // 2
    turn = await play(arcade, HALFWAY, at, key, TODAY, *(moves[:half] or [WRONG[key]]))
    assert turn.attempt.moves
    assert not turn.ending
    attempt = turn.attempt
    for move in moves[half:]:
        attempt = attempt.submit(move)
    return {"left": moves[half:], "points": attempt.outcome(300).points}


async def play_then_serve():
    async with database_at(os.environ["DATABASE_URL"]) as db:
        arcade, at = await earlier_days(db), moment(TODAY, 12) - 300
        await arcade.servers.change(SERVER, channel=channel_of(SERVER), muted_games="diamond")
        await arcade.players.change(HIDDEN, "hidden", 1)
        await arcade.players.change(LAPSED, "reminder", 1)
        await arcade.players.change(LAPSED, "contrast", 1)
        await arcade.players.set_mode(LAPSED, GAMES["word"], "Hard")
        for key in GAMES:
            hint = ["/hint"] * bool(GAMES[key].hints)
            moves = await solution(arcade, key, TODAY)
            turn = await play(arcade, HINTED, at, key, TODAY, *hint, *moves)
            assert turn.ending.outcome.won
        await play(arcade, STEADY, at, "unfold", TODAY, "/giveup")
        await play(arcade, STEADY, at, "anagrams", TODAY)
        await play(arcade, STEADY, at + 20, "anagrams", TODAY, "/hint")
        answer = await solution(arcade, "anagrams", TODAY)
        await play(arcade, STEADY, at + 21, "anagrams", TODAY, *answer)
        await play(arcade, LAPSED, at, "word", 5, *await solution(arcade, "word", 5))
        practice = practice_number()
        await play(arcade, MOVER, at, "word", practice, "fjord")
        facts = {
            "halfway": {key: await half_play(arcade, key, at) for key in GAMES},
            "practice": await solution(arcade, "word", practice),
            "word": await solution(arcade, "word", TODAY),
        }
        Path("facts.json").write_text(json.dumps(facts))
        async with Sameday(arcade) as bot:
            await bot.start(os.environ["DISCORD_TOKEN"])


def main():
    logging.basicConfig(level=logging.INFO)
    asyncio.run(play_then_serve())
