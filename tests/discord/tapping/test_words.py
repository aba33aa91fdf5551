import pytest

from tests.support.world import puzzle


@pytest.mark.parametrize("key", ["ladder", "word", "anagrams"])
async def test_word_games_by_modal(thumb, key):
    hand = await thumb(key)
    assert "Solved!" in await hand.player.enter(hand.board, " ".join(puzzle(key).solution))
