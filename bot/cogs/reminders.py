"""Opt-in reminders. Each is claimed before it is sent, so nobody gets two."""

from functools import partial

import discord

from bot.cogs.base import Cog, now, retried_next_pass
from bot.views.today import reminder_screen


class Reminders(Cog):
    _reminding = False

    @Cog.listener()
    async def on_due(self) -> None:
        if 0 not in self.bot.shards or self._reminding:  # DMs belong to shard 0.
            return
        self.context.delay_shutdown()
        self._reminding = True
        try:
            with retried_next_pass("Reminding"):
                owed = await self.services.players.to_remind(now())
                await self.context.sender.each(owed, self._remind)
        finally:
            self._reminding = False

    async def _remind(self, player: int) -> None:
        players, sender = self.services.players, self.context.sender
        with retried_next_pass("A reminder"):
            try:
                # Before the claim, so that an outage leaves the reminder for the next pass.
                channel = await sender.call(partial(self.bot.create_dm, discord.Object(player)))
                day = await players.day(player, self.services.calendar.day(at := now()))
                if await players.claim_reminder(player, at):
                    await sender.send(channel, reminder_screen(day), f"{channel.id}:{day.number}")
            except (discord.Forbidden, discord.NotFound):  # Their DMs are closed, or they are gone.
                await players.change(player, "reminder", 0)
