"""Writes to PostgreSQL that share commits, as SQLite's do.

A transaction for each write would hold a connection, and its row locks, for a whole disk sync. So
the writes that arrive during one commit all go in the next, and a loop on the server runs them, so
that a batch of any size costs the same few round trips.
"""

import asyncio
import re
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import lru_cache

import asyncpg
import orjson

from bot.errors import StorageError, Unconfirmed
from bot.store.database import Statement
from bot.store.postgres_errors import LOCKED, SILENT, cause_of_state

DEADLINE = 2.0  # For a move's read or write, so that the player hears within Discord's 3 s.
LOCK_PATIENCE = 1.2  # How long a write goes on being tried against a lock.
DONE, CALLED_OFF = "00000", "SD001"  # As SQLSTATE codes.

# A batch holds many row locks, so two processes' batches could wait for each other. Instead, a
# write that meets a lock for 50 ms ends its batch, and goes last in the next.
_BEGIN = """BEGIN ISOLATION LEVEL READ COMMITTED;
            SET LOCAL lock_timeout = '50ms'; SET LOCAL jit = off"""
# A DO block takes no parameter and returns nothing, so both pass through a setting. Each write is
# a subtransaction, and its result is a SQLSTATE with a message.
_PUT = "SELECT set_config('sameday.batch', $1, true) IS NULL"
_RUN = f"""DO $$
DECLARE
    write json; step json; changed bigint; results text[] := '{{}}';
BEGIN
    FOR write IN SELECT json_array_elements(current_setting('sameday.batch')::json) LOOP
        BEGIN
            FOR step IN SELECT json_array_elements(write) LOOP
                EXECUTE format(step ->> 'sql',
                    VARIADIC ARRAY(SELECT json_array_elements_text(step -> 'args')));
                GET DIAGNOSTICS changed = ROW_COUNT;
                IF changed = 0 AND (step ->> 'guard')::boolean THEN
                    RAISE SQLSTATE '{CALLED_OFF}';
                END IF;
            END LOOP;
            results := results || '{DONE}'::text;
        EXCEPTION
            WHEN lock_not_available OR deadlock_detected THEN EXIT;
            WHEN OTHERS THEN results := results || (SQLSTATE || ' ' || SQLERRM);
        END;
    END LOOP;
    PERFORM set_config('sameday.batch', results::text, true);
END $$"""
_RESULTS = "SELECT current_setting('sameday.batch')::text[]"


@lru_cache(maxsize=1024)
def _template(sql: str, types: tuple[type, ...]) -> str:
    """The statement for PostgreSQL's `format`, which quotes every argument but the numbers."""

    def slot(parameter: re.Match[str]) -> str:
        place = int(parameter[1])
        return f"(%{place}$s)" if types[place - 1] in (int, float) else f"%{place}$L"

    return re.sub(r"\$([0-9]+)", slot, sql.replace("%", "%%"))


def _encoded_step(step: Statement) -> dict[str, object]:
    args = [int(arg) if isinstance(arg, int) else arg for arg in step.args]  # True becomes 1.
    if any(isinstance(arg, str) and "\0" in arg for arg in args):
        raise ValueError("PostgreSQL can't store the character NUL")
    return {"sql": _template(step.sql, tuple(map(type, args))), "args": args, "guard": step.guard}


def _encoded(steps: Sequence[Statement]) -> bytes:
    """One write as JSON. Text that PostgreSQL can't hold fails here, and not the whole batch."""
    return orjson.dumps(list(map(_encoded_step, steps)))


def _outcome(result: str) -> bool | Exception:
    state = result.partition(" ")[0]
    if state in (DONE, CALLED_OFF):
        return state == DONE
    cause = cause_of_state(state)
    return StorageError(cause) if cause else RuntimeError(f"PostgreSQL refused a write: {result}")


@dataclass(eq=False)
class _Write:
    encoded: bytes
    asked_at: float
    outcome: asyncio.Future[bool | Exception]


class SharedCommits:
    def __init__(
        self, connection: Callable[[], AbstractAsyncContextManager[asyncpg.Connection]]
    ) -> None:
        self._connection = connection
        self._waiting: list[_Write] = []
        self._driver: asyncio.Task[None] | None = None

    async def commit(self, steps: Sequence[Statement]) -> bool:
        loop = asyncio.get_running_loop()
        write = _Write(_encoded(steps), loop.time(), loop.create_future())
        self._waiting.append(write)
        if self._driver is None:
            self._driver = asyncio.create_task(self._drive())
        timer = loop.call_later(DEADLINE, self._give_up, write)
        outcome = await asyncio.shield(write.outcome)
        timer.cancel()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def finish(self) -> None:
        if self._driver:
            await self._driver

    def _give_up(self, write: _Write) -> None:
        """One that is still waiting is withdrawn. One that was sent may yet be committed."""
        _settle(write, StorageError(SILENT) if write in self._waiting else Unconfirmed(SILENT))

    def _take(self) -> list[_Write]:
        batch, self._waiting = self._waiting, []
        return [write for write in batch if not write.outcome.done()]

    async def _drive(self) -> None:
        try:
            while self._waiting:
                await self._commit_waiting()
        finally:
            self._driver = None

    async def _commit_waiting(self) -> None:
        batch, committing = None, False
        try:
            async with self._connection() as connection:
                await connection.execute(_BEGIN)
                batch = self._take()
                results = await _run(connection, batch)
                committing = True
                await connection.execute("COMMIT")
        except Exception as error:
            unsure = committing and str(error) == SILENT
            for write in self._take() if batch is None else batch:
                _settle(write, Unconfirmed(SILENT) if unsure else error)
            return
        for write, result in zip(batch, results, strict=False):
            _settle(write, _outcome(result))
        if blocked := batch[len(results) :]:
            self._retry(blocked)

    def _retry(self, writes: list[_Write]) -> None:
        """The first of these met a lock, and the rest were not reached."""
        self._waiting = [*writes[1:], *self._waiting, writes[0]]
        too_old = asyncio.get_running_loop().time() - LOCK_PATIENCE
        for write in writes:
            if write.asked_at < too_old:
                _settle(write, StorageError(LOCKED))


async def _run(connection: asyncpg.Connection, batch: list[_Write]) -> list[str]:
    encoded = b",".join(write.encoded for write in batch).decode()
    await connection.execute(_PUT, f"[{encoded}]")
    await connection.execute(_RUN)
    results: list[str] = await connection.fetchval(_RESULTS)
    return results


def _settle(write: _Write, outcome: bool | Exception) -> None:
    if not write.outcome.done():
        write.outcome.set_result(outcome)
