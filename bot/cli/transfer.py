"""`sameday backup` and `sameday copy`."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import Progress

from bot.config import load_config
from bot.store import database_at, transfer
from bot.store.database import Database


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


async def back_up(file: Path) -> None:
    path = file.expanduser().absolute()
    async with existing(load_config().database) as source:
        with _bar("Backing up") as progress:
            await transfer.back_up(source, path, progress)
    typer.echo(f"Backed up {source.where} to {path}.")


async def copy_database(from_url: str, to_url: str) -> None:
    async with existing(from_url) as source, database_at(to_url) as target:
        with _bar("Copying and checking") as progress:
            rows = await transfer.copy(source, target, progress)
    typer.echo(f"Copied {rows:,} rows to {target.where}, and checked them all.")
