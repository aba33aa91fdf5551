"""The same behaviour from SQLite and PostgreSQL."""

import asyncio
import sqlite3
import stat

import pytest

from bot.errors import StorageError, Unconfirmed
from bot.store import database, database_at, meta
from bot.store.database import Statement

NEXT = "ALTER TABLE players ADD COLUMN mood INTEGER;"


def put(name, guard=False):
    return Statement(
        "INSERT INTO meta VALUES ($1, 'x')" + " ON CONFLICT DO NOTHING" * guard, (name,), guard
    )


async def names(db):
    return {name for (name,) in await db.slow_query("SELECT name FROM meta")} - {"version"}


def add_migration(monkeypatch, script):
    scripts = [*database.migrations(), script]
    monkeypatch.setattr(database, "migrations", lambda: scripts)


async def test_a_failing_write_takes_nothing_else_with_it(db):
    await db.commit(put("taken"))
    results = await asyncio.gather(
        db.commit(put("a")),
        db.commit(put("half"), put("taken")),
        db.commit(put("taken")),
        db.commit(put("called off"), put("taken", guard=True)),
        db.commit(put("b"), put("c")),
        return_exceptions=True,
    )
    assert [r if isinstance(r, bool) else "error" for r in results] == [
        True,
        "error",
        "error",
        False,
        True,
    ]
    assert await names(db) == {"taken", "a", "b", "c"}


async def test_only_one_of_many_swaps_wins(db):
    assert sum(await asyncio.gather(*(meta.swap(db, "x", None, str(n)) for n in range(20)))) == 1


async def test_processes_that_start_together_migrate_once(url):
    databases = [database_at(url) for _ in range(4)]
    await asyncio.gather(*(each.open() for each in databases))
    assert await meta.get(databases[0], "version") == str(len(database.migrations()))
    for each in databases:
        await each.close()


async def test_a_migration_keeps_the_data_and_older_code_then_refuses_it(url, monkeypatch):
    async with database_at(url) as db:
        await db.commit(put("kept"))
    with monkeypatch.context() as newer:
        add_migration(newer, NEXT)
        async with database_at(url) as db:
            assert await names(db) == {"kept"}
            assert not await db.lookup("SELECT mood FROM players")
    with pytest.raises(StorageError, match="newer Sameday"):
        await database_at(url).open()


async def test_a_failed_migration_leaves_the_original_whole(url, monkeypatch):
    async with database_at(url) as db:
        await db.commit(put("kept"))
    with monkeypatch.context() as newer:
        add_migration(newer, "DELETE FROM meta WHERE name = 'kept'; DROP TABLE missing;")
        with pytest.raises(StorageError, match="nothing changed"):
            await database_at(url).open()
    async with database_at(url) as db:
        assert await names(db) == {"kept"}


def test_only_numbered_scripts_are_migrations_and_none_may_be_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", tmp_path)
    for name in ("002_b.sql", "001_a.sql", "001_a.sql~", ".DS_Store", "notes.sql"):
        (tmp_path / name).write_text(name)
    assert database.migrations() == ["001_a.sql", "002_b.sql"]
    for wrong in ("002_c.sql", "004_d.sql"):
        (tmp_path / wrong).touch()
        with pytest.raises(StorageError, match=f"003 should come next, not {wrong}"):
            database.migrations()
        (tmp_path / wrong).unlink()


async def test_a_migration_can_read_json_arrays(url, monkeypatch):
    script = """
        CREATE TABLE sample (body TEXT, word TEXT, number INTEGER, absent TEXT);
        INSERT INTO sample (body) VALUES ('["a", [1, [7]]]');
        UPDATE sample SET word = json_extract(body, '$[0]'), absent = json_extract(body, '$[2]'),
            number = CAST(json_extract(sample.body, '$[1][1][0]') AS INTEGER);"""
    add_migration(monkeypatch, script)
    async with database_at(url) as db:
        (row,) = await db.lookup("SELECT word, number, absent FROM sample")
        assert tuple(row) == ("a", 7, None)
        assert (await db.tables())["sample"] == ["body", "word", "number", "absent"]


async def test_sqlite_is_copied_before_a_migration_and_every_file_is_private(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/a b#?.db"
    async with database_at(url) as db:
        await db.commit(put("kept"))
    add_migration(monkeypatch, NEXT)
    (tmp_path / "a b#?.db").chmod(0o644)
    async with database_at(url) as db:
        assert await db.lookup("SELECT * FROM pragma_journal_mode, pragma_synchronous") == [
            ("wal", 2)
        ]
        assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("a b*")} == {0o600}
    copy = sqlite3.connect(tmp_path / "a b#?.db.format1")
    assert set(copy.execute("SELECT * FROM meta")) == {("version", "1"), ("kept", "x")}


async def test_a_postgres_url_that_fails_never_shows_its_password(cluster):
    url = cluster.new_database().replace("sameday@", "sameday:hunter2@") + "x"
    with pytest.raises(StorageError, match="no database of that name") as refusal:
        await database_at(url).open()
    assert "hunter2" not in str(refusal.value)


async def test_a_stalled_postgres_write_fails_in_time_and_says_that_it_is_unsure(cluster):
    async with database_at(cluster.new_database()) as db:
        async with asyncio.timeout(3):  # Discord's deadline.
            with pytest.raises(Unconfirmed):
                await db.commit(put("a"), Statement("SELECT pg_sleep(9)", ()))
        assert await db.commit(put("b"))
