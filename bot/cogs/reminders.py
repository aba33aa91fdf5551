"""Opt-in reminders. Each is claimed before it is sent, so nobody gets two."""

from functools import partial

import discord

from bot.cogs.base import Cog, left_for_later, now
from bot.views.today import reminder_screen


class Reminders(Cog):
    @Cog.listener()
    async def on_due(self) -> None:
        if 0 not in self.bot.shards:  # DMs belong to shard 0.
            return
        self.services.hold_open()
        with left_for_later("Reminding"):
            await self.services.courier.each(
                await self.arcade.players.to_remind(now()), self._remind
            )

    async def _remind(self, player: int) -> None:
        players, courier, at = self.arcade.players, self.services.courier, now()
        with left_for_later("A reminder"):
            day = await players.day(player, self.arcade.calendar.day(at))
            if not await players.claim_reminder(player, at):
                return
            try:
                channel = await courier.call(partial(self.bot.create_dm, discord.Object(player)))
                await courier.send(channel, reminder_screen(day), f"{channel.id}:{day.number}")
            except (
                discord.Forbidden,
                discord.NotFound,
            ):  # Their DMs are closed, or they have gone.
                await players.change(player, "reminder", 0)
