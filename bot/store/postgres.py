"""PostgreSQL through asyncpg, for several processes on one database."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from typing import Any

import asyncpg

from bot.errors import StorageError, Unconfirmed
from bot.store.database import (
    CHUNK,
    VERSION,
    Database,
    Loader,
    Reader,
    Row,
    Statement,
    upgrade_script,
)

DEADLINE = 2.0  # For a move's read or write, so that the player hears within Discord's 3 s.
ALL_DAY = 86400
SILENT = "PostgreSQL isn't answering"
MIGRATION_LOCK = 0x53414D45
_JSON_EXTRACT = re.compile(
    r"json_extract\(\s*(?P<column>[\w.]+)\s*,\s*'\$(?P<path>(\[[0-9]+\])+)'\s*\)", re.IGNORECASE
)
_UNREACHABLE = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)
_CAUSES: dict[type[Exception] | tuple[type[Exception], ...], str] = {
    asyncpg.LockNotAvailableError: "another program has it locked",
    asyncpg.DiskFullError: "the disk is full",
    asyncpg.InsufficientResourcesError: "PostgreSQL is out of connections or memory",
    asyncpg.ReadOnlySQLTransactionError: "it is read-only",
    asyncpg.InvalidAuthorizationSpecificationError: "PostgreSQL refused the user name or password",
    asyncpg.InsufficientPrivilegeError: "this user lacks the right to use it",
    asyncpg.InvalidCatalogNameError: "there is no database of that name",
    _UNREACHABLE: SILENT,
}


class _CalledOff(Exception):
    """Leaves a transaction, to roll it back."""


async def _keep(connection: asyncpg.Connection) -> None:
    """No connection holds session state, so the pool's reset would be a wasted round trip."""


async def _write(connection: asyncpg.Connection, steps: Sequence[Statement]) -> bool:
    try:
        async with connection.transaction() if len(steps) > 1 else nullcontext():
            for sql, args, guard in steps:
                if (await connection.execute(sql, *args)).endswith(" 0") and guard:
                    raise _CalledOff
    except _CalledOff:
        return False
    except asyncpg.DeadlockDetectedError:
        return await _write(connection, steps)
    return True


def _translated(script: str) -> str:
    """A migration, from SQLite's dialect to PostgreSQL's."""

    def element(call: re.Match[str]) -> str:
        indexes = ",".join(re.findall("[0-9]+", call["path"]))
        return f"(CAST({call['column']} AS json) #>> '{{{indexes}}}')"

    return _JSON_EXTRACT.sub(element, script.replace(" WITHOUT ROWID", ""))


class Postgres(Database):
    _columns_query = """
        SELECT t.relname, c.attname FROM pg_class t JOIN pg_attribute c ON c.attrelid = t.oid
        WHERE t.relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('meta'))
        AND t.relkind = 'r' AND c.attnum > 0 AND NOT c.attisdropped ORDER BY t.oid, c.attnum"""

    def __init__(self, url: str) -> None:
        self.where = "postgresql://" + url.partition("://")[2].rpartition("@")[2].partition("?")[0]
        # JIT compiling takes longer than any of these queries.
        options = {
            "min_size": 0,
            "reset": _keep,
            "server_settings": {"lock_timeout": "1500", "jit": "off"},
        }
        self._quick = asyncpg.create_pool(url, max_size=8, **options)
        self._slow = asyncpg.create_pool(url, max_size=2, **options)

    @asynccontextmanager
    async def _connection(
        self, pool: asyncpg.Pool, seconds: float
    ) -> AsyncIterator[asyncpg.Connection]:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        try:
            async with pool.acquire(timeout=min(seconds, 10)) as connection:
                # Cancelling would wait for a server that isn't answering, so cut the line instead.
                timer = loop.call_at(deadline, connection.terminate)
                try:
                    yield connection
                finally:
                    timer.cancel()
        except Exception as error:
            for kinds, cause in _CAUSES.items():
                if isinstance(error, kinds):
                    raise StorageError(cause) from error
            raise

    async def _open(self, as_found: bool) -> None:
        await self._quick
        await self._slow
        try:
            async with (
                self._connection(self._slow, ALL_DAY) as connection,
                connection.transaction(),
            ):
                await self._migrate(connection, as_found)
        except ValueError:  # Its message may quote the password.
            raise StorageError(
                "the URL is malformed; percent-encode any punctuation in the password"
            ) from None
        except asyncpg.PostgresError as error:
            raise StorageError(f"setting it up failed and nothing changed ({error})") from None

    @staticmethod
    async def _migrate(connection: asyncpg.Connection, as_found: bool) -> None:
        await connection.execute(
            f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
        )
        exists = await connection.fetchval("SELECT to_regclass('meta') IS NOT NULL")
        if script := upgrade_script(await connection.fetchval(VERSION) if exists else 0, as_found):
            await connection.execute(_translated(script))

    async def close(self) -> None:
        for pool in (self._quick, self._slow):
            await pool.close()

    async def lookup(self, sql: str, *args: Any) -> Sequence[Row]:
        async with self._connection(self._quick, DEADLINE) as connection:
            return list(await connection.fetch(sql, *args))

    async def slow_query(self, sql: str, *args: Any) -> Sequence[Row]:
        async with self._connection(self._slow, 30) as connection:
            return list(await connection.fetch(sql, *args))

    async def commit(self, *steps: Statement) -> bool:
        connection = None
        try:
            async with self._connection(self._quick, DEADLINE) as connection:
                return await _write(connection, steps)
        except StorageError as error:
            raise (
                Unconfirmed(SILENT) if connection is not None and str(error) == SILENT else error
            ) from None

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Reader]:
        async def read(sql: str) -> AsyncIterator[Sequence[Row]]:
            cursor = await connection.cursor(sql)
            while rows := await cursor.fetch(CHUNK):
                yield list(map(tuple, rows))

        async with (
            self._connection(self._slow, ALL_DAY) as connection,
            connection.transaction(isolation="repeatable_read"),
        ):
            yield read

    @asynccontextmanager
    async def loading(self) -> AsyncIterator[Loader]:
        async def load(table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
            await connection.copy_records_to_table(table, columns=columns, records=rows)

        async with self._connection(self._slow, ALL_DAY) as connection, connection.transaction():
            yield load
            await connection.execute("ANALYZE")
