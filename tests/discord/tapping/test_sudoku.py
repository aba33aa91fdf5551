from puzzles.games.sudoku.grid import NAMES
from tests.support.sudoku_checker import candidates_in
from tests.support.world import puzzle


def right_cells(digit):
    grid = puzzle("sudoku")
    cells = zip(NAMES, grid.givens, grid.digits, strict=True)
    return [name for name, given, right in cells if given == "." and right == digit]


async def pick(player, board, *labels):
    """From each list that offers some of these, all that it does, in one go."""
    for place in range(len(board.menus)):
        menu = board.menus[place]
        if values := [each["value"] for each in menu["options"] if each["label"] in labels]:
            board = await player.choose(board, menu["placeholder"], *values)
            if len(values) == len(labels):
                break
    return board


async def test_a_digit_at_a_time_and_then_finish(world):
    player = (await world.server()).join("Ada")
    board = await player.slash("sudoku play")
    for digit in filter(right_cells, "123456789"):
        if "Only forced cells are left" not in board:
            board = await player.tap(board, digit)
            board = await pick(player, board, *(f"{digit} at {c}" for c in right_cells(digit)))
    assert "100 points" in await player.tap(board, "Finish")


async def test_a_hint_is_put_away_shown_again_and_followed(world):
    player = (await world.server()).join("Ada")
    board = await player.tap(await player.slash("sudoku play"), "Hint (3)")
    board = await player.tap(board, "Keypad")
    assert len(board.menus) == 3
    board = await player.tap(board, "Show hint")
    [place] = [label for label in board.buttons if label.startswith("Place")]
    board = await player.tap(board, place)
    assert f"{puzzle('sudoku').givens.count('.') - 1} to fill" in board
    assert "Hint (2)" in board.buttons


def two_ways():
    """An empty cell with two candidates."""
    candidates = candidates_in(puzzle("sudoku").givens)
    return next((cell, *sorted(digits)) for cell, digits in candidates.items() if len(digits) == 2)


async def test_crossing_out_keeps_the_digit_and_the_mode(world):
    player, (cell, digit, other) = (await world.server()).join("Ada"), two_ways()
    board = await player.tap(await player.tap(await player.slash("sudoku play"), digit), "Remove")
    board = await pick(player, board, f"Cross out {digit} at {cell}")
    assert f"{cell}:{other}" in board.alt
    board = await pick(player, board, f"Bring back {digit} at {cell}")
    assert f"{cell}:{digit}{other}" in board.alt


async def test_a_second_digit_for_a_cell_from_an_old_copy_costs_no_correction(world):
    player, (cell, digit, other) = (await world.server()).join("Ada"), two_ways()
    newer = await player.tap(await player.slash("sudoku play"), digit)
    older = await player.tap(await player.slash("sudoku play"), other)
    await pick(player, newer, f"{digit} at {cell}")
    assert "out of date" in await pick(player, older, f"{other} at {cell}")
