import pytest

from tests.support.thumb import Thumb


@pytest.fixture
async def thumb(world):
    player = (await world.server()).join("Ada")

    async def opening(key):
        return Thumb(player, await player.slash(f"{key} play"))

    return opening
