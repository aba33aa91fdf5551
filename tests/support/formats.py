"""Databases of formats other than the current one."""

import sqlite3
from contextlib import closing

from bot.store import database


def add_migration(monkeypatch, script):
    scripts = [*database.migrations(), script]
    monkeypatch.setattr(database, "migrations", lambda: scripts)


def first_format(path):
    """A backup as the first release wrote it, with a row in two of its tables."""
    with closing(sqlite3.connect(path)) as old:
        old.executescript(f"""{database.migrations()[0]}
            UPDATE meta SET value = '1';
            INSERT INTO meta VALUES ('kept', 'x');
            INSERT INTO server_wins VALUES (7, 8);""")
    return f"sqlite:///{path}"
