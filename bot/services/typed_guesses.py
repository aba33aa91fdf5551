"""Which board a typed guess is for. It never costs anything on one that its player didn't mean."""

from typing import NamedTuple

from bot.records.boards import DAILY, MoveContext, PuzzleId, daily
from bot.services.calendar import HOUR
from bot.services.caller import Caller
from bot.services.counting import deadline_of
from bot.services.library import random_id
from bot.services.play import Play, PlayResult
from bot.store import targets
from bot.store.database import Database
from puzzles.attempt import GIVE_UP
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.typed import Rejected, tidy

IN_PLAY = HOUR  # A board touched this lately takes the guess.
IN_MIND = 3 * HOUR  # One touched this lately may still be the one that was meant.


class WhichBoard(NamedTuple):
    """The guess is held until the player picks a board for it."""

    guess: str
    held_id: int
    boards: list[PuzzleId]


class ConfirmMove(NamedTuple):
    """The guess is held until the player agrees to its cost."""

    question: str
    held_id: int
    puzzle_id: PuzzleId


class ConfirmGiveUp(NamedTuple):
    puzzle_id: PuzzleId


Typed = PlayResult | WhichBoard | ConfirmMove | ConfirmGiveUp


def _touched_within(caller: Caller, context: MoveContext, seconds: int) -> bool:
    return context.stored is not None and caller.at - context.stored.touched_at <= seconds


def _is_finished(context: MoveContext) -> bool:
    return context.stored is not None and context.stored.ending is not None


def _is_off_the_day(caller: Caller, context: MoveContext) -> bool:
    """A practice or duel board, or an archive one: a daily last touched too late to count."""
    puzzle_id, stored = context.puzzle_id, context.stored
    if puzzle_id.kind != DAILY:
        return True
    return stored is not None and stored.touched_at > deadline_of(caller, puzzle_id.number, stored)


def _costly_question(game: AnyGame, text: str) -> str:
    if not game.has_costly_moves:
        return ""
    return next(filter(None, map(game.costly_question, game.split(text))), "")


class TypedGuesses:
    def __init__(self, db: Database, play: Play) -> None:
        self._db, self._play = db, play

    async def guess(self, caller: Caller, game: AnyGame, guess: str) -> Typed:
        """A guess that names no board."""
        todays_id = daily(game.key, caller.today)
        target = await self._play.context(caller, todays_id, or_target=True)
        in_play = _touched_within(caller, target, IN_PLAY) and not _is_finished(target)
        if in_play or target.puzzle_id == todays_id:
            return await self._guess_on(caller, target, guess)
        todays = await self._play.context(caller, todays_id)
        if not (_is_off_the_day(caller, target) and _touched_within(caller, target, IN_MIND)):
            return await self._guess_on(caller, todays, guess)
        boards = [each.puzzle_id for each in (target, todays) if not _is_finished(each)]
        if not boards:
            return await self._guess_on(caller, target, guess)
        return WhichBoard(guess, await self._hold(caller, game, guess), boards)

    async def guess_on(self, caller: Caller, puzzle_id: PuzzleId, guess: str) -> Typed:
        return await self._guess_on(caller, await self._play.context(caller, puzzle_id), guess)

    async def play_held(
        self, caller: Caller, puzzle_id: PuzzleId, held_id: int, confirmed: bool
    ) -> Typed:
        guess = await targets.take_held(self._db, caller.player, puzzle_id.game, held_id)
        if guess is None:
            raise Rejected("That guess has been played already, or a newer one has replaced it.")
        if confirmed:
            return await self._play.act(caller, puzzle_id, guess)
        return await self.guess_on(caller, puzzle_id, guess)

    async def in_hand(self, caller: Caller, game: AnyGame) -> MoveContext:
        """The board that a command with no day means: the last hour's, or else today's."""
        todays_id = daily(game.key, caller.today)
        target = await self._play.context(caller, todays_id, or_target=True)
        if target.puzzle_id == todays_id or _touched_within(caller, target, IN_PLAY):
            return target
        return await self._play.context(caller, todays_id)

    async def aim_at_today(self, caller: Caller) -> None:
        await targets.aim_at_today(self._db, caller.player, caller.today)

    async def _guess_on(self, caller: Caller, context: MoveContext, guess: str) -> Typed:
        game = GAMES[context.puzzle_id.game]
        try:
            text = "" if _is_finished(context) else tidy(guess)
        except Rejected:
            text = ""  # Playing it shows the refusal under the board.
        if text == GIVE_UP:
            return ConfirmGiveUp(context.puzzle_id)
        if question := _costly_question(game, text):
            return ConfirmMove(question, await self._hold(caller, game, guess), context.puzzle_id)
        return await self._play.act_on(caller, context, guess)

    async def _hold(self, caller: Caller, game: AnyGame, guess: str) -> int:
        held_id = random_id()
        text = tidy(guess).replace("\0", " ")  # PostgreSQL's text can't hold a NUL.
        await targets.hold(self._db, caller.player, game.key, text, held_id)
        return held_id
