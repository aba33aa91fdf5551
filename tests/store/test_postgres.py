"""What only PostgreSQL has: URLs, TLS, passwords, poolers, row locks and lost connections."""

import asyncio
import re

import asyncpg
import pytest

from bot.errors import StorageError, Unconfirmed
from bot.store import database_at, meta
from bot.store.database import Statement
from standin.postgres import Cluster, free_port, programs
from tests.support.command import sameday
from tests.support.formats import first_format

PASSWORD = "hunter2/#[@:"  # Pasted into URLs as it is.


def put(name):
    return Statement("INSERT INTO meta VALUES ($1, 'x')", (name,))


@pytest.fixture(scope="module")
def hosted(need):
    """The URL of a server that asks for TLS and a password, and its certificate."""
    need(programs(), "PostgreSQL")
    with Cluster() as cluster:
        url = cluster.new_database().replace("sameday@", f"sameday:{PASSWORD}@")
        yield url, cluster.require_tls_and_password(PASSWORD)


async def refusal_of(url):
    with pytest.raises(StorageError) as refusal:
        await database_at(url).open()
    assert "hunter" not in str(refusal.value)
    return str(refusal.value)


@pytest.mark.parametrize(
    "options",
    [
        "",
        "?sslmode=require&channel_binding=require&connect_timeout=10",
        "?sslmode=verify-full&sslrootcert=CERTIFICATE&application_name=sameday",
        "?ssl=true&pgbouncer=true&keepalives=1&gssencmode=disable",
    ],
)
async def test_urls_as_hosted_services_hand_them_out(hosted, options):
    url, certificate = hosted
    async with database_at(url + options.replace("CERTIFICATE", str(certificate))) as db:
        await db.check()
        assert (await db.lookup("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))[0][0]


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("x", "no database of that name"),
        ("?sslmode=disable", "may need TLS"),
        ("?sslmode=verify-full&sslrootcert=system", "TLS certificate was refused"),
        ("?sslmode=verify-full&sslrootcert=missing.crt", "TLS certificate file"),
        ("?sslmode=verify-full", "root certificate file"),
        ("?sslmode=verify-full&sslrootcert=.", "TLS file.*is a directory"),
        ("?sslmode=always", "parameter in the URL is wrong.*sslmode"),
        ("?colour=blue", "refused a parameter.*colour"),
        ("?connect_timeout=soon", "connect_timeout"),
        ("x?password=a@hunter3", "no database of that name"),
    ],
)
async def test_a_wrong_option_is_named(hosted, ending, cause, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    url, _ = hosted
    assert re.search(cause, await refusal_of(url + ending))


async def test_a_wrong_password_port_or_tls_is_named(hosted, cluster, pooler):
    url, _ = hosted
    assert "user name or password" in await refusal_of(url.replace("hunter2", "hunter3"))
    assert "user name or password" in await refusal_of(url.replace(f":{PASSWORD}", ""))
    assert "percent-encode" in await refusal_of(url.replace("hunter2", "hunter?2"))
    assert "doesn't offer it" in await refusal_of(cluster.new_database() + "?sslmode=require")
    assert "parameter" in await refusal_of(pooler.new_database() + "?colour=blue")
    assert "isn't answering" in await refusal_of(f"postgresql://127.0.0.1:{free_port()}/x")


async def test_another_programs_meta_table_is_refused(cluster):
    url = cluster.new_database()
    other = await asyncpg.connect(url)
    await other.execute("CREATE TABLE meta (name TEXT, value TEXT)")
    await other.close()
    assert "belongs to another program" in await refusal_of(url)


async def test_copy_and_backup_work_through_a_pooler(pooler, tmp_path):
    url = pooler.new_database()
    assert sameday("copy", first_format(tmp_path / "old.db"), url).returncode == 0
    assert sameday("backup", "backup.db", DATABASE_URL=url).returncode == 0
    async with database_at("sqlite:///backup.db") as db:
        assert await meta.get(db, "kept") == "x"


@pytest.mark.parametrize("server", ["cluster", "pooler"])
async def test_a_locked_row_fails_only_its_own_write_and_in_time(request, server):
    url = request.getfixturevalue(server).new_database()
    async with database_at(url) as db:
        other = await asyncpg.connect(url)
        await other.execute("BEGIN; UPDATE meta SET value = value")
        async with asyncio.timeout(3):  # Discord's deadline.
            before, locked, after = await asyncio.gather(
                db.commit(put("a")), db.check(), db.commit(put("b")), return_exceptions=True
            )
        await other.close()
        assert (before, str(locked), after) == (True, "another program has it locked", True)
        await db.check()


async def test_writes_that_arrive_together_share_a_commit(cluster):
    async with database_at(cluster.new_database()) as db:
        note = "INSERT INTO meta VALUES ($1, txid_current())"
        await asyncio.gather(*(db.commit(Statement(note, (f"n{n}",))) for n in range(100)))
        counts = "SELECT COUNT(*), COUNT(DISTINCT value) FROM meta WHERE name LIKE 'n%'"
        assert tuple((await db.lookup(counts))[0]) == (100, 1)


async def test_text_that_postgres_cannot_hold_fails_alone(cluster):
    async with database_at(cluster.new_database()) as db:
        writes = (db.commit(put(name)) for name in ("a", "\0", "\ud800"))
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [result is True for result in results] == [True, False, False]


async def test_a_stalled_write_fails_in_time_and_says_that_it_is_unsure(cluster):
    async with database_at(cluster.new_database()) as db:
        async with asyncio.timeout(3):
            with pytest.raises(Unconfirmed):
                await db.commit(put("a"), Statement("SELECT pg_sleep(9)", ()))
        assert await db.commit(put("b"))


async def test_a_connection_lost_before_the_commit_is_surely_unsaved(cluster):
    async with database_at(cluster.new_database()) as db:
        with pytest.raises(StorageError, match="isn't answering") as failure:
            await db.commit(
                put("a"), Statement("SELECT pg_terminate_backend(pg_backend_pid())", ())
            )
        assert not isinstance(failure.value, Unconfirmed)
        assert await db.commit(put("a"))
