from tests.support.world import puzzle


async def test_diamond(thumb):
    hand = await thumb("diamond")
    for letter in puzzle("diamond").solution:
        await hand.pick(f"Guess a letter, {'A' if letter < 'n' else 'N'}", letter)
    assert "Solved!" in hand.board
