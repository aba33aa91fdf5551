import re

from tests.support.world import puzzle


async def test_sum_fold(thumb):
    hand, chosen, fresh_starts = await thumb("sumfold"), None, 0
    for fold in puzzle("sumfold").solution:
        a, sign, b = re.split(r"(\D)", fold)
        if chosen not in (a, b):
            await hand.tap(a)
            fresh_starts += 1
        await hand.tap(re.escape(sign.translate(str.maketrans("-*/", "−×÷"))))
        await hand.press(next(t for t in hand.buttons(a if chosen == b else b) if t["style"] == 2))
        chosen = str(int(eval(fold)))
    assert "Solved!" in hand.board
    folds = len(puzzle("sumfold").solution)
    assert fresh_starts < folds  # A fold that carries on from the last takes only two taps.
    assert hand.taps == 2 * folds + fresh_starts
