"""Opening a board and making a move on it."""

import secrets
from typing import NamedTuple

from bot.services.calendar import HOUR, Calendar
from bot.services.library import Library
from bot.services.scoring import score
from bot.store import boards, servers
from bot.store.boards import Ending, MoveContext, Record
from bot.store.database import Database, Statement
from bot.store.players import DisplaySettings
from puzzles.attempt import GIVE_UP, HINT, Attempt
from puzzles.game import AnyGame
from puzzles.seed import date_of
from puzzles.typed import Rejected, tidy

FRESH = 60  # A board touched this many seconds ago needs no write just to be looked at again.


class Caller(NamedTuple):
    """Who is asking, where and when."""

    player: int
    name: str
    server: int | None  # Only a server that the bot is in.
    at: float


class PlayResult(NamedTuple):
    """An attempt as it stands after a request."""

    attempt: Attempt
    number: int
    today: int
    display: DisplaySettings
    counts: bool  # Whether it has counted, or still can.
    ending: Ending | None
    refusal: str = ""
    stale: bool = False  # The tap was on an outdated copy, so it only redraws.

    @property
    def game(self) -> AnyGame:
        return self.attempt.game

    @property
    def hint_limit(self) -> int | None:
        return self.game.hints if self.counts else None


def practice_number() -> int:
    return -1 - secrets.randbelow(1 << 48)


class Play:
    def __init__(self, db: Database, calendar: Calendar, library: Library) -> None:
        self._db, self._calendar, self._library = db, calendar, library

    async def act(
        self,
        caller: Caller,
        game: AnyGame,
        number: int | None,
        guess: str | None = None,
        seen: int | None = None,
    ) -> PlayResult:
        """Open a board and play any guess on it. It is committed when this returns.

        With no number, it is the board in play. `seen` is the move count that a tap was drawn at.
        """
        number, seat = await self._find(caller, game, number)
        while True:
            before = turn = await self._turn(caller, game, number, seat)
            stale = seen is not None and seen != len(turn.attempt.moves)
            if stale and not (guess and game.is_safe_when_stale(turn.attempt.state, guess)):
                turn = turn._replace(stale=True)
            elif guess is not None:
                turn = await self._submit(turn, guess)
            if saved := await self._save(caller, seat, turn, len(before.attempt.moves)):
                return saved
            # Another request got there first, so judge this one again on what it left.
            seat = await self._seat(caller, game, number)

    async def peek(
        self, caller: Caller, game: AnyGame, number: int | None
    ) -> tuple[PlayResult, bool]:
        """A board without opening it, and whether the player ever has.

        With no number, the last one touched within the hour, finished or not.
        """
        number, seat = await self._find(caller, game, number, finished_too=True)
        return await self._turn(caller, game, number, seat), seat.record is not None

    async def finished(
        self, caller: Caller, game: AnyGame, number: int | None
    ) -> PlayResult | None:
        """A board to share. With no number, today's, or else one finished within the hour."""
        for wanted in (self._calendar.day(caller.at), None) if number is None else (number,):
            turn, _ = await self.peek(caller, game, wanted)
            if turn.ending:
                return turn
        return None

    async def reveal(self, caller: Caller, game: AnyGame, number: int) -> tuple[PlayResult, str]:
        """End the attempt if it is not over, and only then explain the answer."""
        turn = await self.act(caller, game, number, GIVE_UP)
        return turn, await self._library.run_solver(game.explain, turn.attempt.state)

    async def enrol(self, caller: Caller) -> None:
        """Put someone who shares on the server's boards."""
        if steps := self._enrolment(caller):
            await self._db.commit(*steps)

    def _enrolment(self, caller: Caller) -> list[Statement]:
        if caller.server is None:
            return []
        credit = servers.credit_win(caller.player, self._calendar.day(caller.at))
        return [*servers.enrol(caller.server, caller.player, caller.name), credit]

    async def _seat(self, caller: Caller, game: AnyGame, number: int) -> MoveContext:
        return await boards.seat(self._db, caller.player, caller.server, game.key, number)

    async def _find(
        self, caller: Caller, game: AnyGame, number: int | None, finished_too: bool = False
    ) -> tuple[int, MoveContext]:
        today = self._calendar.day(caller.at)
        if number is not None:
            if number > today:
                raise Rejected(f"That day hasn't come yet. Today is #{today}, {date_of(today)}.")
            return number, await self._seat(caller, game, number)
        seat = await self._seat(caller, game, today)
        if seat.last_board is not None and seat.last_board != today:
            last = await self._seat(caller, game, seat.last_board)
            if (
                last.record
                and (finished_too or not last.record.ending)
                and caller.at - last.record.touched_at <= HOUR
            ):
                return seat.last_board, last
        return today, seat

    async def _turn(
        self, caller: Caller, game: AnyGame, number: int, seat: MoveContext
    ) -> PlayResult:
        puzzle, today = await self._library.puzzle(game, number), self._calendar.day(caller.at)
        mode, moves, opened_on, _, _, ending = self._record(caller, game, seat)
        if ending:
            counts = ending.counted
        else:
            counts = opened_on == number and (
                number == today or self._calendar.in_grace(number, caller.at)
            )
        return PlayResult(
            Attempt.replay(game, puzzle, mode, moves), number, today, seat.display, counts, ending
        )

    def _record(self, caller: Caller, game: AnyGame, seat: MoveContext) -> Record:
        """The mode follows the player's setting until the first move fixes it."""
        if seat.record is None:
            return Record(seat.mode, (), self._calendar.day(caller.at), int(caller.at), 0)
        if seat.record.moves:
            return seat.record
        return seat.record._replace(mode=game.switch_mode(seat.record.mode, seat.mode))

    async def _submit(self, turn: PlayResult, guess: str) -> PlayResult:
        try:
            if tidy(guess) == HINT:
                attempt = await self._library.run_solver(
                    turn.attempt.submit, guess, turn.hint_limit
                )
            else:
                attempt = turn.attempt.submit(guess, turn.hint_limit)
        except Rejected as refusal:
            return turn._replace(refusal=str(refusal))
        return PlayResult(attempt, *turn[1:])

    async def _save(
        self, caller: Caller, seat: MoveContext, turn: PlayResult, moves_read: int
    ) -> PlayResult | None:
        """None if the attempt or a streak has changed since it was read."""
        attempt, number, key, now = turn.attempt, turn.number, turn.game.key, int(caller.at)
        mode, _, opened_on, opened_at, touched_at, ending = self._record(caller, turn.game, seat)
        steps = self._enrolment(caller) if seat.listed_as != caller.name else []
        if seat.last_board != number:
            steps.append(boards.set_last_board(caller.player, key, number))
        unchanged = len(attempt.moves) == moves_read and seat.record and seat.record.mode == mode
        if unchanged and not steps and (ending or now - touched_at < FRESH):
            return turn
        if attempt.is_over and not ending:
            ending = Ending(attempt.outcome(max(0, now - opened_at)), turn.counts)
            if turn.counts:
                ending, scoring = await score(
                    self._db, self._calendar, caller.player, key, number, ending, now
                )
                steps += scoring
            turn = turn._replace(ending=ending)
        record = Record(mode, attempt.moves, opened_on, opened_at, now, ending)
        saved = await self._db.commit(
            boards.save(caller.player, key, number, record, moves_read), *steps
        )
        return turn if saved else None
