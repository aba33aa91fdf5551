"""Small pieces of SQL that several tables' queries use."""

from collections.abc import Iterable, Mapping, Sized
from typing import Any

from bot.records.servers import Shards
from bot.store.database import Statement


def placeholders(values: Sized, first: int = 1) -> str:
    """`$1, $2, $3` for three values."""
    return ", ".join(f"${number}" for number in range(first, first + len(values)))


def insert(table: str, row: Mapping[str, Any], guard: bool = False) -> Statement:
    """Add a row unless it clashes with one. As a guard, a clash calls the write off."""
    sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({placeholders(row)})"
    return Statement(f"{sql} ON CONFLICT DO NOTHING", tuple(row.values()), guard)


def game_list(keys: Iterable[str]) -> str:
    """For `IN (…)`. Only for keys from the registry, never for typed text."""
    return ", ".join(f"'{key}'" for key in keys)


def on_shards(shards: Shards) -> str:
    """A condition on `server` that holds for this process's servers."""
    return f"(server >> 22) % {shards.total} IN ({', '.join(map(str, shards.ids))})"
