"""Opening a player's own board and making a move on it."""

from contextlib import suppress
from dataclasses import dataclass

from bot.errors import StorageError
from bot.records.boards import (
    DAILY,
    NEVER,
    PRACTICE,
    PRIVATE,
    Ending,
    MoveContext,
    PuzzleId,
    StoredAttempt,
)
from bot.records.players import DisplaySettings
from bot.records.standings import Placing, PuzzleStats
from bot.services.caller import Caller
from bot.services.counting import counts, new_attempt, seconds_at_board
from bot.services.library import Library, random_id, storing
from bot.services.membership import RECENT_DAYS, enrolment
from bot.services.player_hash import PlayerHash
from bot.services.scoring import daily_merit, score
from bot.store import attempts, cards, matches, players, results, scoreboards, targets
from bot.store.database import Database, Statement
from puzzles.attempt import GIVE_UP, HINT, Attempt
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.seed import date_of
from puzzles.typed import Rejected, tidy

PAUSE = "/pause"
FRESH = 60  # A board touched this many seconds ago needs no write just to be looked at again.


@dataclass(slots=True)
class PlayResult:
    """An attempt as it stands after a request."""

    attempt: Attempt
    puzzle_id: PuzzleId
    today: int
    display: DisplaySettings
    counts: bool  # Whether it has counted, or still can.
    ending: Ending | None = None
    refusal: str = ""
    stale: bool = False  # The tap was on an outdated copy, so it only redraws.
    moved: bool = False  # This request played something.
    paused: bool = False
    seconds: int = 0
    erased: bool = False  # It doesn't count, because an earlier attempt was erased.
    share_day: bool = False  # It has just counted, for a player whose day is shared for them.
    placing: Placing | None = None
    everyone: PuzzleStats | None = None

    @property
    def game(self) -> AnyGame:
        return self.attempt.game

    @property
    def hint_limit(self) -> int | None:
        return self.game.hints if self.counts else None


def _mode(context: MoveContext, stored: StoredAttempt) -> str:
    """It follows the player's setting until the first move fixes it. A match fixes its own."""
    if stored.moves or context.stored is None or context.puzzle_id.kind == PRIVATE:
        return stored.mode
    return GAMES[context.puzzle_id.game].switch_mode(stored.mode, context.mode)


class Play:
    def __init__(self, db: Database, library: Library, player_hash: PlayerHash) -> None:
        self._db, self._library, self._hash = db, library, player_hash

    async def context(
        self, caller: Caller, puzzle_id: PuzzleId, or_target: bool = False
    ) -> MoveContext:
        """A later day's board is within reach only if it was opened where that day had come."""
        context = await attempts.context(
            self._db, caller.player, self._hash(caller.player), caller.server, puzzle_id, or_target
        )
        today = caller.today
        if puzzle_id.kind == DAILY and puzzle_id.number > today and context.stored is None:
            raise Rejected(f"That day hasn't come yet. Today is #{today}, {date_of(today)}.")
        return context

    async def act(
        self, caller: Caller, puzzle_id: PuzzleId, guess: str | None = None, seen: int | None = None
    ) -> PlayResult:
        """Open a board and play any guess on it. It is committed when this returns.

        `seen` is the move count that a tap was drawn at.
        """
        return await self.act_on(caller, await self.context(caller, puzzle_id), guess, seen)

    async def act_on(
        self,
        caller: Caller,
        context: MoveContext,
        guess: str | None,
        seen: int | None = None,
        aim: bool = True,
    ) -> PlayResult:
        """Unless `aim` is off, typed guesses go to this board from now on."""
        while True:
            context.is_target |= not aim
            stored = context.stored or new_attempt(caller, context)
            result = await self._replay(caller, context, stored)
            await self._submit(result, guess, seen)
            if await self._save(caller, context, stored, result):
                break
            # Another request got there first, so judge this one again on what it left.
            context = await self.context(caller, context.puzzle_id)
        if result.ending:
            with suppress(StorageError):  # The move is saved, and must be reported as saved.
                await self._add_standing(caller, result, result.ending)
        return result

    async def practice(self, caller: Caller, game: AnyGame, level: str = "") -> PlayResult:
        puzzle_id = PuzzleId(game.key, PRACTICE, random_id())
        self._library.remember(puzzle_id, await self._library.random_puzzle(game, level))
        return await self.act(caller, puzzle_id)

    async def finished(self, owner: int, puzzle_id: PuzzleId) -> tuple[Attempt, Ending] | None:
        """Anyone's attempt, if it is over."""
        stored = await attempts.get(self._db, owner, puzzle_id)
        if not stored or not stored.ending:
            return None
        game, puzzle = GAMES[puzzle_id.game], await self._library.puzzle(puzzle_id)
        return Attempt.replay(game, puzzle, stored.mode, stored.moves), stored.ending

    async def reveal(self, caller: Caller, puzzle_id: PuzzleId) -> tuple[PlayResult, str]:
        """End the attempt if it is not over, and only then explain the answer."""
        result = await self.act_on(
            caller, await self.context(caller, puzzle_id), GIVE_UP, aim=False
        )
        return result, await self._library.run_solver(result.game.explain, result.attempt.state)

    async def _replay(
        self, caller: Caller, context: MoveContext, stored: StoredAttempt
    ) -> PlayResult:
        puzzle_id = context.puzzle_id
        puzzle = await self._library.puzzle(puzzle_id)
        return PlayResult(
            Attempt.replay(GAMES[puzzle_id.game], puzzle, _mode(context, stored), stored.moves),
            puzzle_id,
            caller.today,
            context.display,
            counts(caller, puzzle_id.number, stored),
            stored.ending,
            seconds=seconds_at_board(stored, caller.at),
            erased=context.erased,
        )

    async def _submit(self, result: PlayResult, guess: str | None, seen: int | None) -> None:
        attempt = result.attempt
        if result.puzzle_id.kind == PRIVATE and not result.counts and not result.ending:
            guess, seen = GIVE_UP, None  # Its match has closed, and may be showing the answer.
        if seen is not None and seen != len(attempt.moves) and guess != PAUSE:
            result.stale = not (guess and result.game.is_safe_when_stale(attempt.state, guess))
        if result.stale or guess is None:
            return
        try:
            command = tidy(guess) if "/" in guess or not guess.isascii() else ""
            if command == PAUSE and result.game.timed and not result.ending:
                result.paused = True
            elif command == HINT:
                hinting = self._library.run_solver(attempt.submit, guess, result.hint_limit)
                result.attempt = await hinting
            else:
                result.attempt = attempt.submit(guess, result.hint_limit)
        except Rejected as refusal:
            result.refusal = str(refusal)
        result.moved = result.attempt is not attempt

    async def _save(
        self, caller: Caller, context: MoveContext, stored: StoredAttempt, result: PlayResult
    ) -> bool:
        """False if the attempt or a streak has changed since it was read."""
        player, puzzle_id = caller.player, context.puzzle_id
        housekeeping = self._housekeeping(caller, context, result)
        if stored.ending:
            return not housekeeping or await self._db.commit(*housekeeping)
        mode = _mode(context, stored)
        changed = result.moved or mode != stored.mode or result.paused != stored.paused
        if context.stored and not (
            changed or housekeeping or caller.at - stored.touched_at > FRESH
        ):
            return True
        locking: list[Statement] = []
        scoring: list[Statement] = []
        if result.attempt.is_over:
            locking, scoring = await self._finish(caller, context, result)
        # A board whose first move comes too late was never played on its day.
        deadline = stored.deadline if result.counts or stored.moves else NEVER
        updated = StoredAttempt(
            mode=mode,
            moves=result.attempt.moves,
            deadline=deadline,
            opened_at=stored.opened_at,
            touched_at=caller.at,
            seconds=result.seconds,
            paused=result.paused,
            ending=result.ending,
        )
        return await self._db.commit(
            *locking,
            attempts.save(player, puzzle_id, updated, context.stored),
            *housekeeping,
            *scoring,
            *self._publicity(caller, stored, result),
        )

    def _housekeeping(
        self, caller: Caller, context: MoveContext, result: PlayResult
    ) -> list[Statement]:
        """What opening a board changes besides the attempt."""
        statements = []
        if caller.server is not None and context.home != caller.server:
            statements.append(players.change(caller.player, "home", caller.server))
        if context.listed_as != caller.name:
            statements += enrolment(caller)
        if not context.is_target and not result.ending:
            statements.append(targets.aim(caller.player, context.puzzle_id))
        if context.stored is None and context.puzzle_id.kind == PRACTICE:
            statements.append(storing(context.puzzle_id, result.attempt.puzzle))
        return statements

    async def _finish(
        self, caller: Caller, context: MoveContext, result: PlayResult
    ) -> tuple[list[Statement], list[Statement]]:
        """Give the result its ending. Returns what to write before the attempt, and after it."""
        outcome = result.attempt.outcome(result.seconds)
        if not result.counts or context.puzzle_id.kind != DAILY:
            result.ending = Ending(outcome, result.counts)
            return [], []
        result.ending, scoring = await score(
            self._db, caller.player, context.puzzle_id, outcome, caller.at
        )
        result.share_day = context.auto_share
        return [players.lock(caller.player)], scoring

    def _publicity(
        self, caller: Caller, stored: StoredAttempt, result: PlayResult
    ) -> list[Statement]:
        """What a move changes on public cards."""
        if not result.moved or not result.counts:
            return []
        number = result.puzzle_id.number
        if result.puzzle_id.kind == PRIVATE:
            ending = [matches.end_if_complete(number, caller.at)] if result.ending else []
            return [cards.touch_match(number), *ending]
        if stored.moves and not result.ending:
            return []
        return [
            scoreboards.post_attempt(caller.player, number, result.game.key),
            cards.touch_scoreboards_of(caller.player, number),
        ]

    async def _add_standing(self, caller: Caller, result: PlayResult, ending: Ending) -> None:
        if result.puzzle_id.kind != DAILY or not ending.counted:
            return
        game, day = result.game.key, result.puzzle_id.number
        result.everyone = await results.solve_count(self._db, day, game)
        if caller.server is not None and day >= caller.today - RECENT_DAYS:
            merit = daily_merit(game, ending.outcome)
            result.placing = await scoreboards.placing(
                self._db, caller.server, day, game, caller.player, merit
            )
