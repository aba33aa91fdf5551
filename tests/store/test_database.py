"""The same behaviour from SQLite, PostgreSQL, and PostgreSQL behind PgBouncer."""

import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.errors import StorageError
from bot.store import database, database_at, meta
from bot.store.database import Statement
from tests.support.formats import add_migration

NEXT = "ALTER TABLE players ADD COLUMN mood INTEGER;"


@pytest.fixture(params=["sqlite", "cluster", "pooler"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'sameday.db'}"
    return request.getfixturevalue(request.param).new_database()


def put(name, guard=False):
    return Statement(
        "INSERT INTO meta VALUES ($1, 'x')" + " ON CONFLICT DO NOTHING" * guard, (name,), guard
    )


async def names(db):
    return {name for (name,) in await db.slow_query("SELECT name FROM meta")} - {"version"}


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


async def test_many_reads_at_once_each_get_their_own_answer(db):
    await db.commit(*(put(str(number)) for number in range(40)))
    sql = "SELECT name FROM meta WHERE name = $1"
    reads = [read(sql, str(n)) for n in range(40) for read in (db.lookup, db.slow_query)]
    assert [rows[0][0] for rows in await asyncio.gather(*reads)] == [str(n // 2) for n in range(80)]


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
    version = str(len(database.migrations()) - 1)
    with closing(sqlite3.connect(tmp_path / f"a b#?.db.format{version}")) as copy:
        assert set(copy.execute("SELECT * FROM meta")) == {("version", version), ("kept", "x")}


async def test_a_failed_upgrade_leaves_no_copy_and_a_second_copy_takes_a_free_name(
    tmp_path, monkeypatch
):
    url, version = f"sqlite:///{tmp_path}/data/made/a.db", len(database.migrations())
    async with database_at(url):
        taken = tmp_path / f"data/made/a.db.format{version}"
        taken.write_text("earlier")
    with monkeypatch.context() as newer, pytest.raises(StorageError, match="nothing changed"):
        add_migration(newer, "DROP TABLE missing;")
        await database_at(url).open()
    add_migration(monkeypatch, NEXT)
    async with database_at(url):
        copies = {file.name for file in taken.parent.glob("*format*")}
    assert copies == {taken.name, f"{taken.name}-2"}
    assert taken.read_text() == "earlier"


@given(st.text(st.characters(codec="utf-8", min_codepoint=1)), st.integers(-(2**63), 2**63 - 1))
@example("'); DELETE FROM meta; -- \\' $1 $$ %s %1$L {\"}", -5)
@example("NULL", 0)
async def test_any_text_and_number_are_stored_as_they_are(db, text, number):
    assert await db.commit(
        Statement("CREATE TABLE IF NOT EXISTS sample (a TEXT, b BIGINT, c TEXT, d INTEGER)", ()),
        Statement("DELETE FROM sample", ()),
        Statement("INSERT INTO sample VALUES ($1, $2, $3, 9 % 5 -$4)", (text, number, None, -1)),
        Statement("UPDATE sample SET d = d + $1 WHERE $2 < $3", (True, 9, 10), guard=True),
    )
    assert list(map(tuple, await db.lookup("SELECT * FROM sample"))) == [(text, number, None, 6)]


async def test_guarded_writes_on_shared_rows_from_two_processes_lose_nothing(url):
    """Each write takes two hot rows, in either order, and one in three is called off."""

    def write(number):
        bump = "UPDATE meta SET value = value || '.' WHERE name = $1"
        rows = ("a", "b") if number % 4 < 2 else ("b", "a")
        return *(Statement(bump, (row,)) for row in rows), put(f"n{number % 40}", guard=True)

    async with database_at(url) as one, database_at(url) as other:
        await one.commit(put("a"), put("b"))
        done = await asyncio.gather(*((one, other)[n % 2].commit(*write(n)) for n in range(60)))
        assert sum(done) == 40
        assert await meta.get(one, "a") == await meta.get(other, "b") == "x" + "." * 40
