"""Whether an attempt counts, and how long its player has been at the board."""

from bot.records.boards import DAILY, NEVER, PRIVATE, MoveContext, StoredAttempt
from bot.services.caller import Caller
from puzzles.typed import Rejected

LONGEST_GAP = 600  # The most seconds that one wait between moves adds to the time at the board.


def new_attempt(caller: Caller, context: MoveContext) -> StoredAttempt:
    """An attempt counts if it is opened on its own day, and its deadline is fixed now."""
    kind, number = context.puzzle_id.kind, context.puzzle_id.number
    if kind == PRIVATE:
        raise Rejected("You have no board in that game. Tap Join on its card.")
    counts = kind == DAILY and number == caller.today and not context.erased
    deadline = caller.calendar.deadline(number) if counts else NEVER
    return StoredAttempt(context.mode, (), deadline, opened_at=caller.at, touched_at=caller.at)


def deadline_of(caller: Caller, number: int, stored: StoredAttempt) -> int:
    """Format 1 stored none, so its attempts have their day's usual one."""
    return caller.calendar.deadline(number) if stored.deadline is None else stored.deadline


def counts(caller: Caller, number: int, stored: StoredAttempt) -> bool:
    """Whether it has counted, or still can."""
    if stored.ending:
        return stored.ending.counted
    return caller.at <= deadline_of(caller, number, stored)


def seconds_at_board(stored: StoredAttempt, now: int) -> int:
    if stored.paused or stored.ending:
        return stored.seconds
    return stored.seconds + min(max(0, now - stored.touched_at), LONGEST_GAP)
