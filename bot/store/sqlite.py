"""SQLite in WAL mode with full sync: one writer whose moves share commits, and two readers."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from bot.errors import NoData, StorageError
from bot.store.batched import BatchedConnection, ThreadedConnection, explained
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
from bot.store.files import beside, check_room, create_private, staged

# A write may wait out the batch before it and then its own, and still has to be answered in 3 s.
BUSY_SECONDS = 0.8
_SMALL_CACHE = "PRAGMA cache_size = 50"  # In pages.
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


@cache
def _dialect(sql: str) -> str:
    """SQLite has one writer at a time, so it has no table to lock."""
    return "" if sql.startswith("LOCK TABLE") else sql.replace("$", "?")


def _read(connection: sqlite3.Connection, sql: str, args: Row) -> Sequence[Row]:
    return connection.execute(_dialect(sql), args).fetchall()


def _write(connection: sqlite3.Connection, steps: Sequence[Statement]) -> bool | Exception:
    """One caller's write, which fails alone. A single statement is atomic without a savepoint."""
    several, result = len(steps) > 1, False
    if several:
        connection.execute("SAVEPOINT write")
    try:
        result = all(
            connection.execute(_dialect(step.sql), step.args).rowcount or not step.guard
            for step in steps
        )
    except (sqlite3.Error, ValueError, OverflowError) as error:
        if not connection.in_transaction:  # SQLite gave it all up, as on a full disk.
            raise
        return error
    finally:
        if several and connection.in_transaction:
            if not result:
                connection.execute("ROLLBACK TO write")
            connection.execute("RELEASE write")
    return result


def _write_each(
    connection: sqlite3.Connection, writes: list[Sequence[Statement]]
) -> list[bool | Exception]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        return [_write(connection, steps) for steps in writes]


async def _read_chunks(threaded: ThreadedConnection, sql: str) -> AsyncIterator[Sequence[Row]]:
    cursor = await threaded.run(sqlite3.Connection.execute, sql)
    while rows := await threaded.run(lambda _: cursor.fetchmany(CHUNK)):
        yield rows


class SQLite(Database):
    _columns_query = """
        SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.rowid, c.cid"""

    def __init__(self, path: Path) -> None:
        self.path, self.where = path, str(path)
        self._writer = BatchedConnection(self._connect, _write_each)
        self._slow = ThreadedConnection(self._connect)
        self._quick: sqlite3.Connection | None = None

    def _connect(self, mode: str = "rw") -> sqlite3.Connection:
        uri = f"{self.path.as_uri()}?mode={mode}"
        connection = sqlite3.connect(uri, timeout=BUSY_SECONDS, isolation_level=None, uri=True)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA temp_store = MEMORY")
        return connection

    def _connect_for_lookups(self) -> sqlite3.Connection:
        connection = self._connect()
        connection.execute(_SMALL_CACHE)  # Every commit empties it anyway.
        return connection

    def make_folder(self) -> None:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except FileExistsError as error:
            raise StorageError(f"{error.filename} is not a folder") from None

    async def _open(self, as_found: bool) -> None:
        try:
            if not self.path.exists():
                if as_found:
                    raise NoData("no such file")
                self.make_folder()
                create_private(self.path)
            await asyncio.to_thread(self._prepare, as_found)
            await self._writer
            await self._slow
            self._quick = self._connect_for_lookups()
        except OSError as error:
            raise StorageError(str(error.strerror).lower()) from None
        except sqlite3.Error as error:
            raise StorageError(explained(error)) from None

    def _inspect(self) -> int:
        """The format version, read-only, so that a file that is refused stays untouched."""
        with closing(self._connect("ro")) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StorageError("it is damaged; restore a backup")
            tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
            if tables and "attempts" not in tables:
                raise StorageError("it belongs to another program")
            return int(connection.execute(VERSION).fetchone()[0]) if tables else 0

    def _prepare(self, as_found: bool) -> None:
        version = self._inspect()
        script = upgrade_script(version, as_found)
        if as_found:
            return
        with suppress(PermissionError):  # A file put back by hand may be open to all.
            self.path.chmod(self.path.stat().st_mode & 0o700)
        with closing(self._connect()) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            if script:
                self._migrate(connection, script, version)
            # A read-only file should be refused now, not at the first move.
            connection.executescript("BEGIN IMMEDIATE; UPDATE meta SET value = value; ROLLBACK;")

    def _migrate(self, connection: sqlite3.Connection, script: str, version: int) -> None:
        original = self._set_aside(version) if version else None
        try:
            connection.executescript(f"BEGIN IMMEDIATE;\n{script}\nCOMMIT;")
        except sqlite3.Error as error:
            connection.rollback()
            if self._inspect() != version:  # Another process got there first.
                return
            if original:  # Or each restart would add a copy.
                original.unlink(missing_ok=True)
            raise StorageError(
                f"upgrading failed and nothing changed ({explained(error)})"
            ) from None

    def _set_aside(self, version: int) -> Path:
        """Copy the file to NAME.formatN, or if that is taken, NAME.formatN-2 and so on."""
        path, copies = beside(self.path, f".format{version}"), 1
        while path.exists():
            copies += 1
            path = beside(self.path, f".format{version}-{copies}")
        self.copy_to(path)
        return path

    def copy_to(self, target: Path) -> None:
        """A consistent copy in one private file, which gets its name only once it is whole."""
        with staged(target) as unfinished:
            self.copy_into(unfinished)

    def copy_into(self, empty: Path) -> None:
        """Fill a file with a consistent copy, if there is room. Writers carry on meanwhile."""
        try:
            with closing(self._connect("ro")) as source, closing(sqlite3.connect(empty)) as copy:
                (size,) = source.execute(_SIZE).fetchone()
                check_room(empty.parent, size)
                source.execute(_SMALL_CACHE)  # Each page passes through once.
                copy.execute(_SMALL_CACHE)
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error as error:
            raise explained(error) from None

    async def close(self) -> None:
        if self._quick:
            self._quick.close()
        await self._slow.close()
        await self._writer.close()

    async def lookup(self, sql: str, *args: Any) -> Sequence[Row]:
        """On the event loop, since a trip to a thread costs more than the read.

        In WAL mode it never waits for a writer or a sync.
        """
        assert self._quick is not None
        try:
            return _read(self._quick, sql, args)
        except sqlite3.Error as error:
            raise explained(error) from error

    async def slow_query(self, sql: str, *args: Any) -> Sequence[Row]:
        return await self._slow.run(_read, sql, args)

    async def commit(self, *steps: Statement) -> bool:
        done: bool = await self._writer.submit(steps)
        return done

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Reader]:
        await self._slow.run(sqlite3.Connection.execute, "BEGIN")
        try:
            yield partial(_read_chunks, self._slow)
        finally:
            await self._slow.rollback()

    @asynccontextmanager
    async def loading(self) -> AsyncIterator[Loading]:
        """A script commits what came before it, so the file must be a `staged` one."""
        threaded = ThreadedConnection(self._connect)

        async def run(script: str) -> None:
            await threaded.run(sqlite3.Connection.executescript, f"BEGIN;\n{script}")

        async def load(table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
            marks = ", ".join("?" * len(columns))
            insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})"
            await threaded.run(sqlite3.Connection.executemany, insert, rows)

        try:
            async with threaded:
                yield Loading(run, load, partial(_read_chunks, threaded))
                await threaded.run(sqlite3.Connection.commit)
        except sqlite3.Error as error:
            raise StorageError(explained(error)) from None
