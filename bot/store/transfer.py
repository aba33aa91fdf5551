"""Backups, and copies between databases of either kind."""

import asyncio
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from bot.errors import StorageError
from bot.store import meta
from bot.store.database import Database, Reader, Row
from bot.store.sqlite import SQLite

Progress = Callable[[int, int], None]  # Rows done, and rows in all.


def _rows_of(table: str) -> str:
    # The target has its own version row already.
    return "meta WHERE name <> 'version'" if table == "meta" else table


async def _count(read: Reader, tables: Iterable[str]) -> int:
    counts = " + ".join(f"(SELECT COUNT(*) FROM {_rows_of(table)})" for table in tables)
    return sum([rows[0][0] async for rows in read(f"SELECT {counts}")])


def _checksum(rows: Sequence[Row]) -> int:
    """A sum, so that the order of rows makes no difference."""
    return sum(map(hash, rows))


async def copy(source: Database, target: Database, progress: Progress) -> int:
    """Copy everything as of one moment, read it back to check it, and return the number of rows."""
    if await meta.get(source, "version") != await meta.get(target, "version"):
        raise StorageError(
            f"{source.where} has an older format. Run Sameday on it once to upgrade it."
        )
    tables = await target.tables()
    async with target.snapshot() as read:
        if await _count(read, tables):
            raise StorageError(f"{target.where} already holds data. Copy into a new database.")
    done, sums = 0, dict.fromkeys(tables, 0)
    async with source.snapshot() as read, target.loading() as load:
        total = await _count(read, tables)
        for table, columns in tables.items():
            async for rows in read(f"SELECT {', '.join(columns)} FROM {_rows_of(table)}"):
                await load(table, columns, rows)
                sums[table] += _checksum(rows)
                progress(done := done + len(rows), 2 * total)
    async with target.snapshot() as read:
        for table, columns in tables.items():
            async for rows in read(f"SELECT {', '.join(columns)} FROM {_rows_of(table)}"):
                sums[table] -= _checksum(rows)
                progress(done := done + len(rows), 2 * total)
    if differing := [table for table, difference in sums.items() if difference]:
        raise StorageError(f"The copy differs in {', '.join(differing)}. Don't use {target.where}.")
    return total


async def back_up(source: Database, path: Path, progress: Progress) -> None:
    """A SQLite file, whatever the source. It gets its name only once it is whole."""
    if path.exists():
        raise StorageError(f"{path} already exists. Choose a new name.")
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        if isinstance(source, SQLite):
            await asyncio.to_thread(source.copy_to, partial)
        else:
            async with SQLite(partial) as target:
                await copy(source, target, progress)
        partial.rename(path)
    except OSError as error:
        raise StorageError(f"Can't write {path}: {str(error.strerror).lower()}.") from None
    finally:
        partial.unlink(missing_ok=True)
