"""Whole games by tapping alone, and how many taps they take."""

import re

import pytest

from tests.support.messages import parts
from tests.support.world import Seen, puzzle


class Thumb:
    def __init__(self, player, board):
        self.player, self.board, self.taps = player, board, 0

    def buttons(self, label):
        every = [part for part in parts(self.board.components) if part["type"] == 2]
        return [b for b in every if re.fullmatch(label, b["label"]) and not b.get("disabled")]

    async def press(self, button):
        self.taps += 1
        self.player.world.env.backend.advance_clock(1)
        result = await self.player.actor.click(self.board.message, custom_id=button["custom_id"])
        self.board = Seen(result.response)

    async def tap(self, label):
        await self.press(self.buttons(label)[-1])

    async def pick(self, prompt, value):
        self.taps += 2
        self.board = await self.player.choose(self.board, prompt, value)


@pytest.fixture
async def thumb(world):
    player = (await world.server()).join("Ada")

    async def opening(key):
        return Thumb(player, await player.slash(f"{key} play"))

    return opening


@pytest.mark.parametrize("key", ["ladder", "word", "anagrams"])
async def test_word_games_by_modal(thumb, key):
    hand = await thumb(key)
    assert "Solved!" in await hand.player.enter(hand.board, " ".join(puzzle(key).solution))


async def test_diamond(thumb):
    hand = await thumb("diamond")
    for letter in puzzle("diamond").solution:
        await hand.pick(f"Guess a letter, {'A' if letter < 'n' else 'N'}", letter)
    assert "Solved!" in hand.board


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


async def test_unfold(thumb):
    hand, holes = await thumb("unfold"), puzzle("unfold").holes
    for label in [*holes, "Check"]:
        await hand.tap(label)
    assert "100 points" in hand.board


async def test_sudoku(thumb):
    hand, grid = await thumb("sudoku"), puzzle("sudoku")
    while "Solved!" not in hand.board:
        if cell := re.search(r"digit for (\w)(\d)", hand.board.text):
            await hand.tap(grid.digits[9 * int(cell[2]) - 9 + "abcdefghi".index(cell[1])])
        else:
            await hand.press(next(box for box in hand.buttons("..–..") if box["style"] == 1))
    assert hand.taps <= grid.givens.count(".") + 9


async def test_solitaire(thumb):
    hand = await thumb("solitaire")
    for move in puzzle("solitaire").solution:
        if quick := [b for b in hand.buttons(".*") if b["custom_id"].endswith(f":{move}")]:
            await hand.press(quick[0])
        else:
            await hand.pick("Other moves", move)
    assert "100 points" in hand.board
