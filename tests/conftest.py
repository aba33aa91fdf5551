import logging
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from bot.config import SETTINGS
from bot.store import database_at
from standin.postgres import Cluster, programs
from standin.recording import record
from tests.support.services import started
from tests.support.world import World

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--days", type=int, default=21, help="How many days of each game to check.")


@pytest.fixture
def days(request):
    return range(request.config.getoption("--days"))


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """No test sees the developer's token, .env or data."""
    for name in SETTINGS:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    if sys.platform == "darwin":  # Where the data folder goes by HOME alone.
        monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def need():
    """Skip a test whose outside program is missing, except in CI, where none may be."""

    def check(found, name):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return found

    return check


@pytest.fixture(scope="session")
def cluster(need):
    need(programs(), "PostgreSQL")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("cluster").new_database()
    return f"sqlite:///{tmp_path / 'sameday.db'}"


@pytest.fixture
async def db(url):
    async with database_at(url) as db:
        yield db


@pytest.fixture
async def services(db):
    return await started(db)


@pytest.fixture
async def world(tmp_path, caplog):
    async with World(tmp_path / "sameday.db") as world:
        yield world
        for request in world.env.backend.http_requests:
            record(request.method, request.path, request.json)
    # The bot answers a bug with an apology, so only the log shows it.
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
