"""The daily copies."""

import os
import shutil
import stat
from types import SimpleNamespace

import pytest

from bot.store import database_at, meta
from bot.store.backups import DAY, keep_daily_copy, newest_copy

NOON = 1_799_064_000  # 4 January 2027.


@pytest.fixture
async def live(tmp_path):
    async with database_at(f"sqlite:///{tmp_path}/a[1].db") as db:
        yield db


def copies(db):
    return sorted(file.name.removeprefix("a[1].db.") for file in db.path.parent.glob("*.db.*"))


async def test_one_private_copy_a_day_which_opens_as_a_database(live, tmp_path):
    assert newest_copy(live) is None
    await meta.swap(live, "note", None, "first")
    await keep_daily_copy(live, NOON)
    await meta.swap(live, "note", "first", "second")
    await keep_daily_copy(live, NOON + 60)
    assert copies(live) == ["daily-2027-01-04"]
    assert newest_copy(live) == NOON
    copy = tmp_path / "a[1].db.daily-2027-01-04"
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    async with database_at(f"sqlite:///{copy}") as restored:
        assert await meta.get(restored, "note") == "first"


async def test_seven_are_kept_and_nothing_of_ours_outlives_a_week(live, tmp_path):
    (tmp_path / "a[1].db.daily-2027-01-03.x1_y.partial").mkdir()
    for name in ("format1", "format1-2", "format1.mine", "monday"):
        (tmp_path / f"a[1].db.{name}").touch()
    for file in tmp_path.glob("*.db.*"):
        os.utime(file, (NOON, NOON))
    for day in range(7):
        await keep_daily_copy(live, NOON + day * DAY)
    assert {"daily-2027-01-04", "format1"} <= set(copies(live))
    await keep_daily_copy(live, NOON + 7 * DAY)
    theirs = ["format1.mine", "monday"]
    assert copies(live) == [f"daily-2027-01-{day:02}" for day in range(5, 12)] + theirs
    await keep_daily_copy(live, NOON + 20 * DAY)
    assert copies(live) == ["daily-2027-01-24", *theirs]


async def test_a_copy_made_under_a_wrong_clock_neither_stays_nor_stops_the_next(live):
    await keep_daily_copy(live, NOON + 30 * DAY)
    await keep_daily_copy(live, NOON)
    assert copies(live) == ["daily-2027-01-04"]


async def test_a_nearly_full_disk_gets_no_copy_and_one_warning(live, monkeypatch, caplog):
    await keep_daily_copy(live, NOON - 7 * DAY)
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10_000_000))
        for minute in range(3):
            await keep_daily_copy(live, NOON + 60 * minute)
    assert copies(live) == []
    assert caplog.text.count("too full") == 1
    await keep_daily_copy(live, NOON + 180)
    assert newest_copy(live) == NOON + 180


async def test_postgres_is_left_alone(cluster, tmp_path):
    async with database_at(cluster.new_database()) as db:
        await keep_daily_copy(db, NOON)
    assert not list(tmp_path.iterdir())
