"""Opening DM channels, which Discord limits without saying by how much."""

import asyncio
import math
from functools import partial

import discord

from bot.discord_io.errors import DMS_TOO_FAST, refusals_explained
from bot.discord_io.sender import PacedSender
from bot.services.delivery import NotSent

SLOWEST, GROWTH = 4.0, 4


class DmOpener:
    """Opens one at a time. Once told that is too fast, a pass gets none, then 4, 16, 64…"""

    def __init__(self, bot: discord.Client, sender: PacedSender) -> None:
        self._bot, self._sender = bot, sender
        self._one_at_a_time = asyncio.Lock()
        self._left = self._next_allowance = math.inf

    def begin_pass(self) -> None:
        self._left = self._next_allowance
        self._next_allowance *= GROWTH

    @property
    def is_spent(self) -> bool:
        return self._left <= 0

    async def open(self, player: int) -> int:
        """The channel's id."""
        async with self._one_at_a_time:
            if self.is_spent:
                raise NotSent("DMs are being opened slowly")
            self._left -= 1
            opening = partial(self._bot.create_dm, discord.Object(player))
            with refusals_explained():
                try:
                    return (await self._sender.call(opening)).id
                except discord.HTTPException as error:
                    if error.code == DMS_TOO_FAST:
                        self._left, self._next_allowance = 0, SLOWEST
                    raise
