"""Backups, and copies between databases of either kind."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import NoData, StorageError
from bot.store import database
from bot.store.database import Database, Reader, Row, upgrade_script
from bot.store.files import staged
from bot.store.sqlite import SQLite

Progress = Callable[[int, int], None]  # Rows done, and rows in all.
Tables = Mapping[str, Sequence[str]]  # Each table's columns.


def _schema(version: int) -> str:
    return "\n".join(database.migrations()[:version])


async def _own_tables(db: Database) -> Tables:
    """Its tables that the migrations made, since other programs may share a PostgreSQL schema."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(_schema(await db.version()))
        own = {name for (name,) in model.execute("SELECT name FROM sqlite_master")}
    return {table: columns for table, columns in (await db.tables()).items() if table in own}


async def _count(read: Reader, tables: Iterable[str]) -> int:
    counts = " + ".join(f"(SELECT COUNT(*) FROM {table})" for table in tables)
    return sum([rows[0][0] async for rows in read(f"SELECT {counts}")])


async def _chunks(read: Reader, tables: Tables) -> AsyncIterator[tuple[str, Sequence[Row]]]:
    for table, columns in tables.items():
        async for rows in read(f"SELECT {', '.join(columns)} FROM {table}"):
            yield table, rows


def _checksum(rows: Sequence[Row]) -> int:
    """A sum, so that the order of rows makes no difference."""
    return sum(map(hash, rows))


async def _unused_tables(target: Database) -> list[str]:
    """The tables of a target that was set up but never used. One that holds data is refused."""
    try:
        await target.open(as_found=True)
    except NoData:
        return []
    try:
        tables = await _own_tables(target)
        async with target.snapshot() as read:
            if await _count(read, tables) > 1:  # The one is the format's number.
                raise StorageError(f"{target.where} already holds data. Copy into a new database.")
        return list(tables)
    finally:
        await target.close()


async def _fill(
    source: Database, target: Database, progress: Progress, upgrade: bool, drop: Sequence[str] = ()
) -> int:
    """Build the source's format in the target, load and check every row, and perhaps upgrade."""
    version, tables = await source.version(), await _own_tables(source)
    done, sums = 0, dict.fromkeys(tables, 0)
    async with source.snapshot() as read, target.loading() as loading:
        total = await _count(read, tables)
        await loading.run(
            "".join(f"DROP TABLE {table};" for table in reversed(drop))
            + _schema(version)
            + "".join(f"\nDELETE FROM {table};" for table in tables)
        )
        async for table, rows in _chunks(read, tables):
            await loading.load(table, tables[table], rows)
            sums[table] += _checksum(rows)
            progress(done := done + len(rows), 2 * total)
        async for table, rows in _chunks(loading.read, tables):
            sums[table] -= _checksum(rows)
            progress(done := done + len(rows), 2 * total)
        if differing := [table for table, difference in sums.items() if difference]:
            raise StorageError(f"the copy differs in {', '.join(differing)}")
        if upgrade and (script := upgrade_script(version, as_found=False)):
            await loading.run(script)
    return total


@contextmanager
def _writing(where: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"Can't write {where}: {str(error.strerror).lower()}.") from None
    except StorageError as error:
        raise StorageError(f"Can't copy to {where}: {error}.") from None


async def copy(source: Database, target: Database, progress: Progress) -> int:
    """Copy everything as of one moment into an unopened target, and return the number of rows.

    The source may have any earlier format, and is only read. The target gets the current format,
    and stays as it was unless the whole copy is checked and good.
    """
    unused = await _unused_tables(target)
    with _writing(target.where):
        if not isinstance(target, SQLite):
            return await _fill(source, target, progress, upgrade=True, drop=unused)
        target.make_folder()
        with staged(target.path) as path:
            return await _fill(source, SQLite(path), progress, upgrade=True)


async def back_up(source: Database, path: Path, progress: Progress) -> None:
    """A SQLite file in the source's own format. It gets its name only once it is whole."""
    with _writing(path):
        if path.exists():
            raise StorageError("it already exists; choose a new name")
        with staged(path) as unfinished:
            if isinstance(source, SQLite):
                await _to_the_end(source.copy_into, unfinished)
            else:
                await _fill(source, SQLite(unfinished), progress, upgrade=False)


async def _to_the_end(write: Callable[[Path], None], path: Path) -> None:
    """Write on a thread. A thread can't be cancelled, so wait for it before anything is removed."""
    writing = asyncio.create_task(asyncio.to_thread(write, path))
    try:
        await asyncio.shield(writing)
    finally:
        await writing
