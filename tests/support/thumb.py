"""Playing by tapping alone, counting the taps."""

import re

from tests.support.messages import parts
from tests.support.world import Seen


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
