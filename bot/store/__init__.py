"""All SQL, written once for SQLite and PostgreSQL, and the connections that run it."""

from pathlib import Path

from bot.errors import StorageError
from bot.store.database import Database
from bot.store.sqlite import SQLite

SQLITE = "sqlite:///"
POSTGRES = ("postgresql://", "postgres://")


def database_at(url: str) -> Database:
    """The database that a URL names, not yet opened."""
    if url.startswith(SQLITE) and url != SQLITE:
        return SQLite(Path(url.removeprefix(SQLITE)).expanduser().absolute())
    if not url.startswith(POSTGRES):
        raise StorageError("a database URL must be sqlite:///PATH or postgresql://…")
    try:
        from bot.store.postgres import Postgres
    except ModuleNotFoundError:
        raise StorageError(
            "PostgreSQL needs the postgres extra: pip install '.[postgres]'"
        ) from None
    return Postgres(url)
