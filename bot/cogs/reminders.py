"""Opt-in reminders. Each is claimed before it is sent, so nobody gets two."""

from functools import partial

import discord

from bot.cogs.base import Cog, left_for_later, now
from bot.views.today import reminder_screen


class Reminders(Cog):
    _reminding = False

    @Cog.listener()
    async def on_due(self) -> None:
        if 0 not in self.bot.shards or self._reminding:  # DMs belong to shard 0.
            return
        self.services.hold_open()
        self._reminding = True
        try:
            with left_for_later("Reminding"):
                owed = await self.arcade.players.to_remind(now())
                await self.services.courier.each(owed, self._remind)
        finally:
            self._reminding = False

    async def _remind(self, player: int) -> None:
        players, courier = self.arcade.players, self.services.courier
        with left_for_later("A reminder"):
            try:
                # Before the claim, so that an outage leaves the reminder for the next pass.
                channel = await courier.call(partial(self.bot.create_dm, discord.Object(player)))
                day = await players.day(player, self.arcade.calendar.day(at := now()))
                if await players.claim_reminder(player, at):
                    await courier.send(channel, reminder_screen(day), f"{channel.id}:{day.number}")
            except (discord.Forbidden, discord.NotFound):  # Their DMs are closed, or they are gone.
                await players.change(player, "reminder", 0)
