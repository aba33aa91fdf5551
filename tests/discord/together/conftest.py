import pytest


@pytest.fixture
async def server(world):
    return await world.server()


@pytest.fixture
def ann(server):
    return server.join("Ann")


@pytest.fixture
def bob(server):
    return server.join("Bob")


@pytest.fixture
def cy(server):
    return server.join("Cy")
