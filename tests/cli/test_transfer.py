import asyncio
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from bot.cli.transfer import existing
from bot.errors import NoData, StorageError
from bot.records.servers import Shards
from bot.store import database, database_at, ledger, meta, transfer
from bot.store.database import Statement
from puzzles.games import GAMES
from tests.support.command import sameday
from tests.support.formats import add_migration, first_format
from tests.support.services import SERVER, caller, started, win


async def contents(url):
    async with database_at(url) as db:
        return {
            t: Counter(map(tuple, await db.slow_query(f"SELECT * FROM {t}")))
            for t in await db.tables()
        }


async def fill_every_table(db):
    services, ada, word = await started(db), caller(9), GAMES["word"]
    await services.uptime.beat(Shards(), caller(7).at)
    await services.uptime.beat(Shards(), ada.at)
    await win(services, caller(9, player=2), "word")
    await services.personal_data.erase(caller(9, player=2))
    result = await win(services, ada, "word")
    await services.sharing.record(ada, result.puzzle_id, share_id=5, channel=6)
    match, _ = await services.shared_boards.start(ada, 6, word)
    await services.shared_boards.move(ada, match.id, "fjord", seen=0)
    await db.commit(ledger.claim(ledger.Slot(SERVER, 5, 6), 7))


@pytest.fixture
async def source(tmp_path):
    url = f"sqlite:///{tmp_path}/source.db"
    async with database_at(url) as db:
        await fill_every_table(db)
    return url


async def test_copy_back_up_and_restore_lose_nothing(source, url, tmp_path):
    assert "checked them all" in sameday("copy", source, url).out
    assert sameday("backup", "backup.db", DATABASE_URL=url).returncode == 0
    assert sameday("copy", "sqlite:///backup.db", "sqlite:///restored.db").returncode == 0
    original = await contents(source)
    assert all(original.values())
    assert await contents(f"sqlite:///{tmp_path}/restored.db") == original
    assert "already holds data" in sameday("copy", source, url).err
    assert await contents(url) == original


def test_nothing_is_overwritten_or_invented(source, tmp_path):
    (tmp_path / "precious").write_text("mine")
    (tmp_path / "cut.db").touch()
    assert "holds no Sameday data" in sameday("copy", "sqlite:///cut.db", "sqlite:///new.db").err
    assert "hunter" not in sameday("copy", source, "postgresql://me:hunter[2@127.0.0.1:1/x").err
    assert "already exists" in sameday("backup", "precious", DATABASE_URL=source).err
    assert "not a database" in sameday("copy", source, "sqlite:///precious").err
    assert "no such file" in sameday("backup", "nowhere/x.db", DATABASE_URL=source).err
    assert "no such file" in sameday("copy", "sqlite:///typo.db", "sqlite:///new.db").err
    assert "sqlite:///PATH" in sameday("copy", "source.db", "new.db").err
    assert (tmp_path / "precious").read_text() == "mine"
    assert not {"typo.db", "new.db"} & {file.name for file in tmp_path.iterdir()}


async def run_copy(source_url, target_url, progress=lambda done, total: None):
    async with existing(source_url) as source:
        await transfer.copy(source, database_at(target_url), progress)


async def test_an_earlier_format_is_restored_upgraded_and_left_untouched(
    url, tmp_path, monkeypatch
):
    old = first_format(tmp_path / "old.db")
    before = (tmp_path / "old.db").read_bytes()
    add_migration(monkeypatch, "CREATE TABLE doubled AS SELECT day * 2 AS day FROM server_wins;")
    await run_copy(old, url)
    async with existing(url) as db:
        assert await db.version() == len(database.migrations())
        assert list(map(tuple, await db.lookup("SELECT day FROM doubled"))) == [(16,)]
    assert (tmp_path / "old.db").read_bytes() == before
    assert not [*tmp_path.glob("old.db?*"), *tmp_path.glob("*format*")]


async def test_a_database_not_yet_upgraded_is_backed_up_in_its_own_format(
    source, url, tmp_path, monkeypatch
):
    await run_copy(source, url)
    original, version = await contents(url), len(database.migrations())
    with monkeypatch.context() as newer:
        add_migration(newer, "DROP TABLE server_wins;")
        async with existing(url) as db:
            await transfer.back_up(db, tmp_path / "backup.db", lambda done, total: None)
            assert await db.version() == version
    assert await contents(f"sqlite:///{tmp_path}/backup.db") == original


async def test_a_target_that_was_set_up_but_never_used_is_filled(url, tmp_path):
    async with database_at(url) as db:
        await db.commit(Statement("CREATE TABLE theirs AS SELECT 1 AS one", ()))
    await run_copy(first_format(tmp_path / "old.db"), url)
    async with existing(url) as db:
        assert await meta.get(db, "kept") == "x"


async def assert_no_data(url, folder):
    with pytest.raises(NoData):
        await database_at(url).open(as_found=True)
    assert not list(folder.glob("sameday.db*"))


async def test_a_copy_that_differs_is_reported_and_not_kept(url, tmp_path, monkeypatch):
    old = first_format(tmp_path / "old.db")
    first, *later = database.migrations()
    with closing(sqlite3.connect(tmp_path / "old.db")) as link, link:
        link.execute("UPDATE meta SET value = 'x ' WHERE name = 'kept'")
    # SQLite will make the format's number an integer, and PostgreSQL will drop the space.
    lossy = "INTEGER" if url.startswith("sqlite") else "VARCHAR(1)"
    altered = first.replace("value TEXT", f"value {lossy}")
    monkeypatch.setattr(database, "migrations", lambda: [altered, *later])
    with pytest.raises(StorageError, match="differs in meta"):
        await run_copy(old, url)
    await assert_no_data(url, tmp_path)


# Runs the command, and signals it once the first rows have been written.
INTERRUPTED = """
import os, signal
from bot.cli import app
from bot.store import transfer
transfer._checksum = lambda rows: os.kill(os.getpid(), int(os.environ["SIGNAL"])) or 0
signal.signal(signal.SIGINT, signal.default_int_handler)
app()
"""


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
async def test_an_interrupted_copy_leaves_nothing_that_looks_whole(url, tmp_path, how):
    old = first_format(tmp_path / "old.db")
    command = [sys.executable, "-c", INTERRUPTED, "copy", old, url]
    done = subprocess.run(command, env=os.environ | {"SIGNAL": str(how.value)}, capture_output=True)
    assert done.returncode != 0
    assert b"Traceback" not in done.stderr
    if how == signal.SIGKILL:  # Nothing can clean up after this one.
        for folder in tmp_path.glob("sameday.db.*.partial"):
            shutil.rmtree(folder)
    await assert_no_data(url, tmp_path)


async def test_an_interrupted_backup_leaves_nothing(url, tmp_path):
    await run_copy(first_format(tmp_path / "old.db"), url)
    async with existing(url) as db:
        work = asyncio.create_task(transfer.back_up(db, tmp_path / "b.db", lambda *_: None))
        await asyncio.sleep(0)
        assert list(tmp_path.glob("b.db.*.partial"))
        work.cancel()
        await asyncio.wait([work])
    assert not list(tmp_path.glob("b.db*"))


def test_a_restore_ignores_the_journal_of_a_database_that_was_deleted(tmp_path):
    with closing(sqlite3.connect("gone.db")) as gone:
        gone.executescript("PRAGMA journal_mode = WAL; CREATE TABLE stale (a);")
        shutil.copy("gone.db-wal", "new.db-wal")
    assert sameday("copy", first_format(tmp_path / "old.db"), "sqlite:///new.db").returncode == 0
    with closing(sqlite3.connect("new.db")) as new:
        assert new.execute("SELECT value FROM meta WHERE name = 'kept'").fetchall() == [("x",)]


def test_excuse_does_not_upgrade_a_database_under_an_older_bot(tmp_path):
    old = first_format(tmp_path / "old.db")
    before = (tmp_path / "old.db").read_bytes()
    assert "older format" in sameday("excuse", "yesterday", DATABASE_URL=old).err
    assert (tmp_path / "old.db").read_bytes() == before


def test_a_place_that_cannot_be_used_ends_in_one_line(tmp_path):
    old = first_format(tmp_path / "old.db")
    for done, cause in (
        (sameday("backup", "~nobodyx/a.db", DATABASE_URL=old), "no home folder for ~nobodyx"),
        (sameday("copy", "sqlite:///~nobodyx/a.db", old), "no home folder for ~nobodyx"),
        (sameday("backup", "new/", DATABASE_URL=old), "new is a folder"),
        (sameday("copy", old, f"sqlite:///{tmp_path}"), "is a folder"),
        (sameday("copy", old, "postgresql://127.0.0.1:99999/x"), "port must be"),
        (sameday("play", "word", XDG_DATA_HOME=str(tmp_path / "old.db")), "not a directory"),
    ):
        assert (done.returncode, done.err.count("\n")) == (1, 1)
        assert cause in done.err
