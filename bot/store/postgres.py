"""PostgreSQL through asyncpg, for several processes on one database."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

import asyncpg

from bot.errors import StorageError
from bot.store.database import (
    CHUNK,
    VERSION,
    Database,
    Loading,
    Reader,
    Row,
    Statement,
    upgrade_script,
)
from bot.store.postgres_errors import cause_in_use, cause_on_connecting
from bot.store.postgres_url import read_url, without_secrets
from bot.store.postgres_writer import DEADLINE, SharedCommits

MIGRATION_LOCK = 0x53414D45
# JIT compiling takes longer than any of these queries.
_READ_SETTINGS = "SET {scope} lock_timeout = '1500ms'; SET {scope} jit = off"
_JSON_EXTRACT = re.compile(
    r"json_extract\(\s*(?P<column>[\w.]+)\s*,\s*'\$(?P<path>(\[[0-9]+\])+)'\s*\)", re.IGNORECASE
)


async def _keep(connection: asyncpg.Connection) -> None:
    """Nothing changes a session's state, so the pool's reset would be a wasted round trip."""


async def _behind_pooler(connection: asyncpg.Connection) -> bool:
    """A pooler such as PgBouncer makes up the process id that it greets a client with."""
    return bool(await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid())


async def _read_chunks(connection: asyncpg.Connection, sql: str) -> AsyncIterator[Sequence[Row]]:
    # Not asyncpg's cursor, whose prepared statement would outlast a pooler's transaction.
    await connection.execute(f"DECLARE chunks NO SCROLL CURSOR FOR {sql}")
    while rows := await connection.fetch(f"FETCH {CHUNK} FROM chunks"):
        yield list(map(tuple, rows))
    await connection.execute("CLOSE chunks")


@contextmanager
def _explained(cause_of: Callable[[Exception], str | None]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if cause := cause_of(error):
            raise StorageError(cause) from None
        raise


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
        self._url, self.where = url, without_secrets(url)
        self._pooled = False
        self._pools: list[asyncpg.Pool] = []
        self._commits = SharedCommits(lambda: self._borrowed(self._writing, DEADLINE))

    async def _connect(self, *_: object, cache: bool = False, **__: object) -> asyncpg.Connection:
        """A new connection. Only one that is this process's alone may keep prepared statements."""
        with _explained(cause_on_connecting):
            address = read_url(self._url)
            connection = await asyncpg.connect(
                **address.arguments,
                timeout=address.connect_seconds,
                statement_cache_size=200 if cache else 0,
            )
        if cache:
            await connection.execute(_READ_SETTINGS.format(scope="SESSION"))
        return connection

    async def _new_pool(self, size: int) -> asyncpg.Pool:
        connect = partial(self._connect, cache=not self._pooled)
        pool = await asyncpg.create_pool(min_size=0, max_size=size, connect=connect, reset=_keep)
        self._pools.append(pool)
        return pool

    @asynccontextmanager
    async def _borrowed(
        self, pool: asyncpg.Pool, seconds: float
    ) -> AsyncIterator[asyncpg.Connection]:
        """One of a pool's connections, for so many seconds at most."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        with _explained(cause_in_use):
            async with pool.acquire(timeout=seconds) as connection:
                # Cancelling would wait for a server that isn't answering, so cut the line instead.
                timer = loop.call_at(deadline, connection.terminate)
                try:
                    yield connection
                except BaseException:
                    with suppress(asyncpg.InterfaceError):  # It is closed already.
                        connection.terminate()  # It may be in the middle of a transaction.
                    raise
                finally:
                    timer.cancel()

    @asynccontextmanager
    async def _long_transaction(self, isolation: str) -> AsyncIterator[asyncpg.Connection]:
        """A transaction with no deadline, on a connection of its own."""
        connection = await self._connect()
        try:
            with _explained(cause_in_use):
                await connection.execute(f"BEGIN ISOLATION LEVEL {isolation}")
                yield connection
                await connection.execute("COMMIT")
        finally:
            connection.terminate()

    @asynccontextmanager
    async def _changing_schema(self) -> AsyncIterator[asyncpg.Connection]:
        """A transaction that only one process at a time can be in."""
        try:
            async with self._long_transaction("READ COMMITTED") as connection:
                await connection.execute(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
                yield connection
        except asyncpg.PostgresError as error:
            raise StorageError(f"setting it up failed and nothing changed ({error})") from None

    async def _open(self, as_found: bool) -> None:
        async with self._changing_schema() as connection:
            self._pooled = await _behind_pooler(connection)
            exists = await connection.fetchval("SELECT to_regclass('meta') IS NOT NULL")
            version = await connection.fetchval(VERSION) if exists else 0
            if version is None:
                raise StorageError("its table called meta belongs to another program")
            if script := upgrade_script(version, as_found):
                await connection.execute(_translated(script))
        self._quick = await self._new_pool(7)
        self._slow = await self._new_pool(2)
        self._writing = await self._new_pool(1)

    async def close(self) -> None:
        await self._commits.finish()
        while self._pools:
            await self._pools.pop().close()

    async def _read(self, pool: asyncpg.Pool, seconds: float, sql: str, args: Row) -> Sequence[Row]:
        async with self._borrowed(pool, seconds) as connection:
            if not self._pooled:
                return list(await connection.fetch(sql, *args))
            # A pooler shares sessions, so settings can last only for a transaction.
            await connection.execute("BEGIN; " + _READ_SETTINGS.format(scope="LOCAL"))
            rows = await connection.fetch(sql, *args)
            await connection.execute("COMMIT")
            return list(rows)

    async def lookup(self, sql: str, *args: Any) -> Sequence[Row]:
        return await self._read(self._quick, DEADLINE, sql, args)

    async def slow_query(self, sql: str, *args: Any) -> Sequence[Row]:
        return await self._read(self._slow, 30, sql, args)

    async def commit(self, *steps: Statement) -> bool:
        return await self._commits.commit(steps)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Reader]:
        async with self._long_transaction("REPEATABLE READ") as connection:
            yield partial(_read_chunks, connection)

    @asynccontextmanager
    async def loading(self) -> AsyncIterator[Loading]:
        async def run(script: str) -> None:
            await connection.execute(_translated(script))

        async def load(table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
            await connection.copy_records_to_table(table, columns=columns, records=rows)

        async with self._changing_schema() as connection:
            yield Loading(run, load, partial(_read_chunks, connection))
            await connection.execute("ANALYZE")
