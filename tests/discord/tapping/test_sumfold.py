import re

from tests.support.world import puzzle


async def test_sum_fold(thumb):
    hand, chosen = await thumb("sumfold"), None
    for fold in puzzle("sumfold").solution:
        a, sign, b = re.split(r"(\D)", fold)
        if chosen not in (a, b):
            await hand.tap(a)
        await hand.tap(re.escape(sign.translate(str.maketrans("-*/", "−×÷"))))
        await hand.press(next(t for t in hand.buttons(a if chosen == b else b) if t["style"] == 2))
        chosen = str(int(eval(fold)))
    assert "Solved!" in hand.board
    assert hand.taps <= 8
