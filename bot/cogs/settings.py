"""/settings and /mydata."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, replies, tap
from bot.discord_io import controls
from bot.discord_io.adapter import picked
from bot.discord_io.screen import Screen
from bot.services.calendar import read_hour
from bot.views import settings as views
from puzzles.games import GAMES
from puzzles.typed import Rejected


class SettingsCog(Cog):
    mydata = app_commands.Group(name="mydata", description="What Sameday stores about you")

    @app_commands.command(description="Colours, text boards, game modes, a reminder, and hiding")
    @replies
    async def settings(self, interaction: discord.Interaction) -> Screen:
        return await self._panel(interaction.user.id)

    @tap(controls.Settings)
    async def tap_settings(self, interaction: discord.Interaction, _: controls.Settings) -> Screen:
        return await self._panel(interaction.user.id)

    async def _panel(self, player: int) -> Screen:
        settings = await self.services.players.settings(player)
        return views.settings_screen(settings, await self._zone(player))

    async def _zone(self, player: int) -> str:
        return (await self.services.calendars.of_home(player)).zone.key

    @tap(controls.Switch)
    async def switch(self, interaction: discord.Interaction, tapped: controls.Switch) -> Screen:
        caller, on = await self.caller(interaction), bool(tapped.on)
        if tapped.setting == "hidden":
            await self.services.players.hide(caller, on)
        elif tapped.setting == "reminder":
            await self.services.reminders.switch(caller, on)
        else:
            await self.services.players.switch(caller.player, tapped.setting, on)
        return await self._panel(caller.player)

    @tap(controls.ToggleReminder)
    async def toggle_reminder(
        self, interaction: discord.Interaction, _: controls.ToggleReminder
    ) -> Screen:
        caller, players = await self.caller(interaction), self.services.players
        was_on = (await players.settings(caller.player)).reminder
        await self.services.reminders.switch(caller, not was_on)
        settings = await players.settings(caller.player)
        return views.reminder_toggled(settings, await self._zone(caller.player))

    @tap(controls.RemindAt)
    async def remind_at(self, interaction: discord.Interaction, _: controls.RemindAt) -> Screen:
        caller = await self.caller(interaction)
        await self.services.reminders.set_hour(caller, read_hour("".join(picked(interaction))))
        return await self._panel(caller.player)

    @tap(controls.Mode)
    async def set_mode(self, interaction: discord.Interaction, tapped: controls.Mode) -> Screen:
        game, mode = GAMES[tapped.game], "".join(picked(interaction))
        if mode not in dict(game.modes):
            raise Rejected(f"{game.title} no longer has that mode.")
        await self.services.players.set_mode(interaction.user.id, game, mode)
        return await self._panel(interaction.user.id)

    @mydata.command(description="Everything stored about you, as a file")
    @replies
    async def export(self, interaction: discord.Interaction) -> Screen:
        return views.export_screen(*await self.services.personal_data.export(interaction.user.id))

    @mydata.command(description="Erase everything stored about you")
    @replies
    async def delete(self, interaction: discord.Interaction) -> Screen:
        return views.confirm_erasing()

    @tap(controls.Erase)
    async def erase(self, interaction: discord.Interaction, _: controls.Erase) -> Screen:
        await self.services.personal_data.erase(await self.caller(interaction))
        return views.erased_screen()
