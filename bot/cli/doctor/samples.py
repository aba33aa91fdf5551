"""A sample of each board and public card, made by real play in a database that is thrown away."""

import secrets
import time
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.discord_io.components import Component
from bot.discord_io.screen import Screen
from bot.records.boards import PuzzleId, daily
from bot.records.cards import ACTIVITY, DAY_CARD, POST, CardKey
from bot.records.matches import Match
from bot.services import Services
from bot.services.caller import Caller
from bot.services.library import random_id
from bot.services.play import PlayResult
from bot.services.posts import Activity
from bot.services.shared_boards import SHAREABLE
from bot.store.sqlite import SQLite
from bot.views.boards import board_screen
from bot.views.duels import duel_screen
from bot.views.post import activity_screen, post_screen
from bot.views.shared_boards import shared_screen
from bot.views.shares import day_card_screen, share_screen
from puzzles.game import AnyGame
from puzzles.games import GAMES

LABEL = "-# A sample from `sameday doctor`, with made-up results. It will be deleted."
SERVER = CHANNEL = 1  # No real one has such an id.
TEXT = 10


class Sample(NamedTuple):
    name: str
    first: Screen
    edited: Screen


def _labelled(components: list[Component]) -> list[Component]:
    """The label joins the first text, as a board may have no room for another component."""
    first, *rest = components
    if first["type"] == TEXT:
        return [first | {"content": f"{LABEL}\n{first['content']}"}, *rest]
    return [first | {"components": _labelled(first["components"])}, *rest]


def _sample(name: str, first: Screen, edited: Screen) -> Sample:
    return Sample(
        name,
        replace(first, components=_labelled(first.components)),
        replace(edited, components=_labelled(edited.components)),
    )


async def _nobody_left(server: int, players: Collection[int]) -> Collection[int]:
    return ()


class _SamplePlay:
    def __init__(self, services: Services, one: Caller, other: Caller) -> None:
        self._services, self._one, self._other = services, one, other

    async def _win(self, caller: Caller, puzzle_id: PuzzleId) -> PlayResult:
        result = await self._services.play.act(caller, puzzle_id)
        for guess in result.attempt.puzzle.solution:
            result = await self._services.play.act(caller, puzzle_id, guess)
        return result

    async def board(self, game: AnyGame) -> Sample:
        play = self._services.play
        fresh = await play.practice(self._one, game, next(iter(game.levels), ""))
        moved = await play.act(self._one, fresh.puzzle_id, fresh.attempt.puzzle.solution[0])
        return _sample(f"{game.title} board", board_screen(fresh), board_screen(moved))

    async def _days_cards(self, game: str) -> dict[str, Screen]:
        """As they are once both players have won that game."""
        services, one, today = self._services, self._one, self._one.today
        await self._win(self._other, daily(game, today))
        won = await self._win(one, daily(game, today))
        assert won.ending
        post = await services.posts.post(SERVER, today, _nobody_left)
        day = await services.sharing.day(one.player, today)
        return {
            "Daily post": post_screen(post, CardKey(POST, SERVER, today, CHANNEL), None),
            "Lively message": activity_screen(
                Activity(today, post.games, post.scores), CardKey(ACTIVITY, one.at, today, CHANNEL)
            ),
            "Share": share_screen(one.name, won.puzzle_id, won.ending, False, random_id()),
            "Day card": day_card_screen(
                one.name, day, CardKey(DAY_CARD, one.player, today, CHANNEL)
            ),
        }

    async def days_cards(self) -> list[Sample]:
        first_game, second_game, *_ = GAMES
        first, edited = await self._days_cards(first_game), await self._days_cards(second_game)
        return [_sample(name, first[name], edited[name]) for name in first]

    async def _joined(self, name: str, match: Match) -> Sample:
        duels = self._services.duels
        first = duel_screen(await duels.get(match.id))
        await duels.join(self._other, match.id)
        await self._win(self._other, match.puzzle_id)
        return _sample(name, first, duel_screen(await duels.get(match.id)))

    async def duels(self) -> list[Sample]:
        duels, game = self._services.duels, next(each for each in GAMES.values() if each.can_be_set)
        duel = await duels.challenge(self._one, CHANNEL, game)
        set_word = await duels.set_word(self._one, CHANNEL, game, game.example)
        return [await self._joined("Duel", duel), await self._joined("Set word", set_word)]

    async def shared_board(self) -> Sample:
        boards = self._services.shared_boards
        match, _ = await boards.start(self._one, CHANNEL, GAMES[SHAREABLE[0]])
        fresh = await boards.get(match.id)
        await boards.move(self._one, match.id, fresh.attempt.puzzle.solution[0], 0)
        moved = await boards.get(match.id)
        return _sample("Shared board", shared_screen(fresh), shared_screen(moved))


async def make_samples() -> list[Sample]:
    """Their puzzles come from a random secret, so they give away none that anyone plays."""
    now = time.time()
    with TemporaryDirectory(prefix="sameday-doctor-") as folder:
        async with SQLite(Path(folder) / "samples.db") as db:
            services = Services(db, ZoneInfo("UTC"), secrets.token_hex(16))
            await services.start(now)
            one = await services.calendars.caller(2, "Sample A", SERVER, now)
            other = await services.calendars.caller(3, "Sample B", SERVER, now)
            play = _SamplePlay(services, one, other)
            return [
                *[await play.board(game) for game in GAMES.values()],
                *await play.days_cards(),
                *await play.duels(),
                await play.shared_board(),
            ]
