import re

from puzzles.games.sudoku.grid import NAMES
from tests.support.world import puzzle


async def test_sudoku(thumb):
    hand, grid = await thumb("sudoku"), puzzle("sudoku")
    while "Solved!" not in hand.board:
        if cell := re.search(r"digit for (\w)(\d)", hand.board.text):
            await hand.tap(grid.digits[9 * int(cell[2]) - 9 + "abcdefghi".index(cell[1])])
        else:
            await hand.press(next(box for box in hand.buttons("..–..") if box["style"] == 1))
    assert hand.taps <= grid.givens.count(".") + 9


async def test_a_quick_second_digit_for_the_same_cell_costs_no_correction(world):
    player = (await world.server()).join("Ada")
    boxes = await player.slash("sudoku play")
    keypad = await player.tap(boxes, "a1–c3")
    older = await player.tap(await player.slash("sudoku play"), "a1–c3")
    cell = keypad.text.partition("digit for ")[2][:2]
    right = puzzle("sudoku").digits[NAMES.index(cell)]
    other = next(d for d in "123456789" if d != right and not older.buttons[d].get("disabled"))
    await player.tap(keypad, right)
    assert "out of date" in await player.tap(older, other)
