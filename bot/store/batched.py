"""SQLite connections on threads of their own. Concurrent writes share one trip there."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

import aiosqlite

from bot.errors import StorageError
from bot.store.database import CHUNK

T = TypeVar("T")

_CAUSES = {
    "SQLITE_BUSY": "another program has it locked",
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_READONLY": "it is read-only",
    "SQLITE_CANTOPEN": "it can't be opened for writing",
    "SQLITE_CORRUPT": "it is damaged; restore a backup",
    "SQLITE_NOTADB": "it is damaged or not a database; restore a backup",
}


def explained(error: Exception) -> Exception:
    """Trouble with the file as a StorageError. Anything else is a bug, and stays as it is."""
    kind = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    return StorageError(_CAUSES[kind]) if kind in _CAUSES else error


class ThreadedConnection(aiosqlite.Connection):
    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, CHUNK)

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        """Call a function with the raw connection, on its thread."""
        try:
            result: T = await self._execute(function, self._conn, *args)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            raise explained(error) from error
        return result


class BatchedConnection(ThreadedConnection):
    """A trip to the thread costs more than a query, and a commit more still.

    So jobs that arrive during one trip all go on the next. `work` returns a result or an exception
    for each.
    """

    def __init__(
        self,
        connect: Callable[[], sqlite3.Connection],
        work: Callable[[sqlite3.Connection, list[Any]], list[Any]],
    ) -> None:
        super().__init__(connect)
        self._work = work
        self._waiting: list[tuple[Any, asyncio.Future[Any]]] = []
        self._driver: asyncio.Task[None] | None = None

    def submit(self, job: Any) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._driver is None:
            self._driver = asyncio.create_task(self._drive())
        return future

    async def close(self) -> None:
        if self._driver:
            await self._driver
        await super().close()

    async def _drive(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                try:
                    results = await self.run(self._work, [job for job, _ in batch])
                except Exception as error:
                    results = [error] * len(batch)
                for (_, future), result in zip(batch, results, strict=True):
                    if future.cancelled():
                        continue
                    if isinstance(result, Exception):
                        future.set_exception(explained(result))
                    else:
                        future.set_result(result)
        finally:
            self._driver = None
