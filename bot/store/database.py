"""What both kinds of database offer. Queries number their parameters `$1`, `$2`, …"""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from importlib.resources import files
from typing import Any, NamedTuple, Self

from bot.errors import NoData, StorageError

Row = Sequence[Any]
Reader = Callable[[str], AsyncIterator[Sequence[Row]]]

MIGRATIONS = files(__package__) / "migrations"
CHUNK = 5000  # Rows held at once when a whole table is read.
VERSION = "SELECT CAST(value AS INTEGER) FROM meta WHERE name = 'version'"


class Statement(NamedTuple):
    """One statement of a write. A guard that changes no row calls the whole write off."""

    sql: str
    args: tuple[Any, ...]
    guard: bool = False


class Loading(NamedTuple):
    """What can be done in the one transaction that fills a new database."""

    run: Callable[[str], Awaitable[object]]  # A script in SQLite's dialect.
    load: Callable[[str, Sequence[str], Sequence[Row]], Awaitable[None]]  # Table, columns, rows.
    read: Reader


def migrations() -> list[str]:
    """The scripts `NNN_*.sql` in order, in SQLite's dialect. Other files there are ignored."""
    named = [file for file in MIGRATIONS.iterdir() if re.fullmatch(r"[0-9]{3}_.*\.sql", file.name)]
    scripts = sorted(named, key=lambda file: file.name)
    for number, script in enumerate(scripts, 1):
        if int(script.name[:3]) != number:
            raise StorageError(f"migration {number:03} should come next, not {script.name}")
    return [script.read_text(encoding="utf-8") for script in scripts]


def upgrade_script(version: int, as_found: bool) -> str:
    """The SQL that brings a database from this version up to date; empty if it already is."""
    scripts = migrations()
    if version > len(scripts):
        raise StorageError(
            f"it is from a newer Sameday (format {version}; this one reads up to {len(scripts)})"
        )
    if as_found and not version:
        raise NoData("it holds no Sameday data")
    if as_found or version == len(scripts):
        return ""
    stamp = f"UPDATE meta SET value = '{len(scripts)}' WHERE name = 'version';"
    return "\n".join([*scripts[version:], stamp])


class Database(ABC):
    where: str  # For messages: never holds a password.
    _columns_query: str  # Selects the table and name of every column.

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def open(self, as_found: bool = False) -> None:
        """Connect and check, and unless it is to be read `as_found`, create or migrate."""
        try:
            await self._open(as_found)
        except StorageError as error:
            await self.close()
            raise type(error)(f"Can't use the database at {self.where}: {error}.") from None

    async def check(self) -> None:
        """Raise StorageError unless a write gets through."""
        await self.commit(Statement("UPDATE meta SET value = value WHERE name = 'version'", ()))

    async def version(self) -> int:
        """The number of its format, which is how many migrations it has had."""
        return int((await self.slow_query(VERSION))[0][0])

    async def tables(self) -> dict[str, list[str]]:
        """Each table's columns, with the oldest table first."""
        tables: dict[str, list[str]] = {}
        for table, column in await self.slow_query(self._columns_query):
            tables.setdefault(table, []).append(column)
        return tables

    @abstractmethod
    async def _open(self, as_found: bool) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def lookup(self, sql: str, *args: Any) -> Sequence[Row]:
        """A read of a few rows by key."""

    @abstractmethod
    async def slow_query(self, sql: str, *args: Any) -> Sequence[Row]:
        """A read that may be slow, kept out of the way of moves."""

    @abstractmethod
    async def commit(self, *steps: Statement) -> bool:
        """Do all the steps durably, or none and return False if a guard fails."""

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[Reader]:
        """Runs queries in chunks, all as of one moment."""

    @abstractmethod
    def loading(self) -> AbstractAsyncContextManager[Loading]:
        """Fills a database that is not open, on a connection of its own."""
