"""Moves in duels beside daily ones, and the calls that a shared board's move takes."""

import asyncio
import itertools
import sqlite3
import statistics
from contextlib import closing
from functools import partial
from pathlib import Path

import orjson

from benchmarks.load import NEW_PLAYERS, Player, Request, checked, crowd, in_turns, run
from benchmarks.report import row, table
from bot.discord_io.controls import Join, SharedMove
from bot.discord_io.custom_ids import Control
from puzzles import words
from puzzles.games import GAMES
from standin import BotProcess, StandIn
from standin.limits import parts
from standin.payloads import Json

SERVERS, PLAYERS, IN_A_DUEL, ROUNDS = 100, 800, 4, 5


def _match_id(card: Json) -> int:
    ids = (part["custom_id"] for part in parts(card["components"]) if "custom_id" in part)
    return next(each.match_id for each in map(Control.decode, ids) if hasattr(each, "match_id"))


def _puzzle(folder: Path, game: str, match_id: int) -> object:
    with closing(sqlite3.connect(folder / "sameday.db")) as connection:
        sql = "SELECT body FROM puzzles WHERE kind = 'private' AND number = ?"
        (body,) = connection.execute(sql, (match_id,)).fetchone()
    return GAMES[game].puzzle_type(**orjson.loads(body))


async def _duellists(discord: StandIn, folder: Path) -> list[Request]:
    players = []
    places = zip(
        range(PLAYERS // IN_A_DUEL), itertools.cycle(GAMES), itertools.cycle(discord.servers)
    )
    for _, game, server in places:
        ids = list(itertools.islice(NEW_PLAYERS, IN_A_DUEL))
        # Easy is as long as a Monday's daily, and quick to make.
        level = {"level": "Easy"} if GAMES[game].levels else {}
        card = checked(await discord.slash(ids[0], "duel", server, game=game, **level))
        match_id = _match_id(card)
        for player in ids:
            checked(await discord.tap(player, card, Join(match_id).encode(), server))
            players.append(Player(discord, player, server, game, _puzzle(folder, game, match_id)))
    await run(partial(player.prepare, True, False) for player in players)
    return in_turns(players, tapping=False)


async def _shared_board_calls(discord: StandIn) -> float:
    """Three people take turns on a Word board in each server. Later edits count too."""
    cards = {
        server: checked(await discord.slash(next(NEW_PLAYERS), "coop", server, game="word"))
        for server in discord.servers
    }
    await asyncio.sleep(20)
    before = discord.calls + len(discord.rest.edits)
    for seen, word in enumerate(words.common(5)[-3:]):
        for server, card in cards.items():
            move = SharedMove(_match_id(card), seen, move=word).encode()
            checked(await discord.tap(next(NEW_PLAYERS), card, move, server))
    await asyncio.sleep(20)
    return (discord.calls + len(discord.rest.edits) - before) / (3 * len(cards))


async def together(folder: Path) -> None:
    table("Playing together: all games mixed, typed, text boards", "Measure", "Result")
    monday_noon = 1_704_067_200 + 86400 * 7 * 200 + 43200
    async with (
        StandIn(SERVERS, now=monday_noon, strict=False) as discord,
        BotProcess(discord, folder),
    ):
        await run(await crowd(discord, tuple(GAMES), 400))
        dailies, duels = [], []
        for _ in range(ROUNDS):
            in_duels = await _duellists(discord, folder)
            await asyncio.sleep(8)  # Until the stock of puzzles is made up again.
            dailies.append((await run(await crowd(discord, tuple(GAMES), PLAYERS))).rate)
            duels.append((await run(in_duels)).rate)
        daily, duel = statistics.median(dailies), statistics.median(duels)
        row("Daily moves a second", f"{daily:,.0f}")
        row("Duel moves a second", f"{duel:,.0f}")
        row("Of the daily rate", f"{duel / daily:.2f}")
        row("Calls for each move on a shared board", f"{await _shared_board_calls(discord):.2f}")
