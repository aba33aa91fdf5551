"""Opt-in reminders, each sent once."""

import asyncio
from functools import partial

import discord

from bot.cogs.base import Cog
from bot.discord_io.errors import DMS_TOO_FAST, refusals_explained, retried_next_pass
from bot.discord_io.outlet import ChannelOutlet
from bot.discord_io.screen import Screen
from bot.services.delivery import NotSent
from bot.services.reminders import DueReminder
from bot.views.today import reminder_marker, reminder_screen

FIRST_SLOWED = 4  # How many DMs are opened in the pass after Discord says that it was too fast.


class RemindersCog(Cog):
    _reminding = False
    _opens_a_pass: int | None = None  # None until Discord asks for fewer.
    _opens_left: int | None = None

    @Cog.listener()
    async def on_due(self) -> None:
        if 0 not in self.context.shards.ids or self._reminding:  # DMs belong to shard 0.
            return
        self.context.delay_shutdown()
        self._reminding, self._opens_left = True, self._opens_a_pass
        if self._opens_a_pass:
            self._opens_a_pass = None if self._opens_a_pass > 1000 else 4 * self._opens_a_pass
        self._opening = asyncio.Lock()
        try:
            with retried_next_pass("Reminding"):
                await self.context.sender.each(
                    await self.services.reminders.due(self.now()), self._remind
                )
        finally:
            self._reminding = False

    async def _remind(self, due: DueReminder) -> None:
        if self._opens_left == 0 and due.reminder.dm_channel is None:
            return
        with retried_next_pass("A reminder"):
            await self.services.reminders.deliver(
                due,
                self.now(),
                partial(self._open_dm, due.reminder.player),
                partial(self._outlet, due),
            )

    async def _open_dm(self, player: int) -> int:
        """One at a time, and none for the rest of a pass once Discord says that it is too fast."""
        async with self._opening:
            if self._opens_left == 0:
                raise NotSent("DMs are being opened slowly")
            if self._opens_left:
                self._opens_left -= 1
            with refusals_explained():
                try:
                    opening = partial(self.bot.create_dm, discord.Object(player))
                    return (await self.context.sender.call(opening)).id
                except discord.HTTPException as error:
                    if error.code == DMS_TOO_FAST:
                        self._opens_left, self._opens_a_pass = 0, FIRST_SLOWED
                    raise

    def _outlet(self, due: DueReminder, channel: int) -> ChannelOutlet:
        async def draw() -> Screen:
            day = await self.services.players.day(due.reminder.player, None, due.day)
            return reminder_screen(day, due.day_ends_at)

        marker = reminder_marker(due.day)
        return ChannelOutlet(self.bot, self.context.sender, channel, marker, draw, can_look=True)
