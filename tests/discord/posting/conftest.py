import logging

import pytest

from bot.store import database_at
from tests.support.world import World


@pytest.fixture
async def world(url, caplog):
    """On SQLite, and again on PostgreSQL."""
    async with World(url, database_at) as world:
        yield world
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]


@pytest.fixture
async def server(world):
    server = await world.server()
    await server.set_up()
    return server
