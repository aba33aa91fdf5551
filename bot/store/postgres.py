"""PostgreSQL through asyncpg, for several processes on one database."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

import asyncpg

from bot.store.database import (
    CHUNK,
    VERSION,
    Database,
    Loader,
    Reader,
    Row,
    Step,
    StorageError,
    upgrade_script,
)

DEADLINE = 2.0  # For a move's read or write, so that the player hears within Discord's 3 s.
MIGRATION_LOCK = 0x53414D45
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
    _UNREACHABLE: "PostgreSQL isn't answering",
}


class _CalledOff(Exception):
    """Leaves a transaction, to roll it back."""


async def _keep(link: asyncpg.Connection) -> None:
    """No connection holds session state, so the pool's reset would be a wasted round trip."""


async def _do(link: asyncpg.Connection, steps: Sequence[Step]) -> None:
    for sql, args, guard in steps:
        if (await link.execute(sql, *args)).endswith(" 0") and guard:
            raise _CalledOff


class Postgres(Database):
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.where = f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"
        # JIT compiling takes longer than any of these queries.
        options = {
            "min_size": 0,
            "reset": _keep,
            "server_settings": {"lock_timeout": "1500", "jit": "off"},
        }
        self._quick = asyncpg.create_pool(url, max_size=8, **options)
        self._slow = asyncpg.create_pool(url, max_size=2, **options)

    @asynccontextmanager
    async def _link(
        self, pool: asyncpg.Pool, seconds: float | None
    ) -> AsyncIterator[asyncpg.Connection]:
        try:
            async with asyncio.timeout(seconds), pool.acquire() as link:
                yield link
        except Exception as error:
            for kinds, cause in _CAUSES.items():
                if isinstance(error, kinds):
                    raise StorageError(cause) from error
            raise

    async def _open(self, create: bool) -> None:
        await self._quick
        await self._slow
        try:
            async with self._link(self._slow, None) as link, link.transaction():
                await self._migrate(link, create)
        except (asyncpg.PostgresError, ValueError) as error:
            raise StorageError(f"setting it up failed and nothing changed ({error})") from None

    @staticmethod
    async def _migrate(link: asyncpg.Connection, create: bool) -> None:
        await link.execute(
            f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
        )
        exists = await link.fetchval("SELECT to_regclass('meta') IS NOT NULL")
        if not exists and not create:
            raise StorageError("it holds no Sameday data")
        if script := upgrade_script(await link.fetchval(VERSION) if exists else 0):
            await link.execute(script.replace(" WITHOUT ROWID", ""))

    async def close(self) -> None:
        for pool in (self._quick, self._slow):
            await pool.close()

    async def lookup(self, sql: str, *args: Any) -> Sequence[Row]:
        async with self._link(self._quick, DEADLINE) as link:
            return list(await link.fetch(sql, *args))

    async def survey(self, sql: str, *args: Any) -> Sequence[Row]:
        async with self._link(self._slow, 30) as link:
            return list(await link.fetch(sql, *args))

    async def commit(self, *steps: Step) -> bool:
        try:
            async with self._link(self._quick, DEADLINE) as link:
                if len(steps) == 1:
                    await _do(link, steps)
                else:
                    async with link.transaction():
                        await _do(link, steps)
        except (_CalledOff, asyncpg.DeadlockDetectedError):
            return False
        return True

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Reader]:
        async def read(sql: str) -> AsyncIterator[Sequence[Row]]:
            cursor = await link.cursor(sql)
            while rows := await cursor.fetch(CHUNK):
                yield list(map(tuple, rows))

        async with (
            self._link(self._slow, None) as link,
            link.transaction(isolation="repeatable_read"),
        ):
            yield read

    @asynccontextmanager
    async def loading(self) -> AsyncIterator[Loader]:
        async def load(table: str, rows: Sequence[Row]) -> None:
            await link.copy_records_to_table(table, records=rows)

        async with self._link(self._slow, None) as link, link.transaction():
            yield load
            await link.execute("ANALYZE")
