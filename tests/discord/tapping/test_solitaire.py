from tests.support.world import puzzle


async def test_solitaire(thumb):
    hand = await thumb("solitaire")
    for move in puzzle("solitaire").solution:
        if quick := [b for b in hand.buttons(".*") if b["custom_id"].endswith(f":{move}")]:
            await hand.press(quick[0])
        else:
            await hand.pick("Other moves", move)
    assert "100 points" in hand.board


async def test_a_solitaire_restart_takes_a_second_tap(world):
    player = (await world.server()).join("Ada")
    board = await player.guess("solitaire", puzzle("solitaire").solution[0])
    asked = await player.tap(board, "Restart")
    assert (asked.text, asked.alt) == (board.text, board.alt)
    assert "1 restart" in await player.tap(asked, "Really restart (−10)")
