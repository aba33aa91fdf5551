"""`sameday backup` and `sameday copy`."""

import asyncio
import signal
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import click
from rich.console import Console
from rich.progress import Progress

from bot.config import load_config
from bot.errors import StorageError
from bot.store import database_at, transfer
from bot.store.database import Database
from bot.store.files import full_path


@asynccontextmanager
async def existing(url: str) -> AsyncIterator[Database]:
    """A mistyped source must not become a new, empty database."""
    db = database_at(url)
    await db.open(as_found=True)
    try:
        yield db
    finally:
        await db.close()


@contextmanager
def _bar(title: str) -> Iterator[transfer.Progress]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """A kill or a closed terminal cancels the work as Ctrl-C does, so no part of a copy is left."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    for number in signal.Signals:  # By name, since Windows has no SIGHUP.
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(task.cancel))
    try:
        yield
    except asyncio.CancelledError:
        raise StorageError("Stopped before the copy was finished.") from None


async def back_up(file: str) -> None:
    path = full_path(file)
    async with existing(load_config().database) as source:
        with _stopping_cleanly(), _bar("Backing up") as progress:
            await transfer.back_up(source, path, progress)
    click.echo(f"Backed up {source.where} to {path}.")


async def copy_database(from_url: str, to_url: str) -> None:
    target = database_at(to_url)
    async with existing(from_url) as source:
        with _stopping_cleanly(), _bar("Copying and checking") as progress:
            rows = await transfer.copy(source, target, progress)
    click.echo(f"Copied {rows:,} rows to {target.where}, and checked them all.")
