"""All SQL, written once for SQLite and PostgreSQL, and the connections that run it."""

import sys

from bot.errors import StorageError
from bot.store.database import Database
from bot.store.files import full_path
from bot.store.sqlite import SQLite

SQLITE = "sqlite:///"
POSTGRES = ("postgresql://", "postgres://")


def database_at(url: str) -> Database:
    """The database that a URL names, not yet opened."""
    if url.startswith(SQLITE) and url != SQLITE:
        return SQLite(full_path(url.removeprefix(SQLITE)))
    if not url.startswith(POSTGRES):
        raise StorageError(
            "DATABASE_URL, like any database's URL, must be sqlite:///PATH or postgresql://…"
        )
    try:
        from bot.store.postgres import Postgres
    except ModuleNotFoundError:
        raise StorageError(
            f"PostgreSQL needs the postgres extra: {sys.executable} -m pip install '.[postgres]'"
        ) from None
    return Postgres(url)
