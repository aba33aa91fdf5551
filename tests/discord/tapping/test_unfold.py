from tests.support.world import puzzle


async def test_unfold(thumb):
    hand, holes = await thumb("unfold"), puzzle("unfold").holes
    for label in [*holes, "Check"]:
        await hand.tap(label)
    assert "100 points" in hand.board
