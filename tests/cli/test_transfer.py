from zoneinfo import ZoneInfo

import pytest

from bot.cli.rivals import RIVALS, play_history
from bot.errors import StorageError
from bot.services import Services
from bot.services.calendar import Calendar
from bot.store import database_at, transfer
from tests.support.command import sameday


async def contents(url):
    async with database_at(url) as db:
        return {
            t: sorted(map(tuple, await db.slow_query(f"SELECT * FROM {t}")))
            for t in await db.tables()
        }


@pytest.fixture
async def source(tmp_path):
    url = f"sqlite:///{tmp_path}/source.db"
    async with database_at(url) as db:
        services = Services(db, await Calendar.kept_in(db, ZoneInfo("UTC"), 0))
        await play_history(services, 1 << 60, dict(enumerate(list(RIVALS)[-1:])), 1_710_000_000)
        await services.players.change(0, "reminder", 3)
        await services.announcements.claim(1 << 60, 5, 6, 7)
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


async def test_a_copy_that_differs_is_reported(source, tmp_path):
    async with database_at(source) as db, database_at(f"sqlite:///{tmp_path}/new.db") as target:
        rewrite = (
            "CREATE TRIGGER rot AFTER INSERT ON members BEGIN UPDATE members SET name = '?'; END"
        )
        await target.lookup(rewrite)
        with pytest.raises(StorageError, match="differs in members"):
            await transfer.copy(db, target, lambda done, total: None)
