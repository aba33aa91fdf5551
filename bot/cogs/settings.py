"""/settings and /mydata."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, replies, tap
from bot.discord_io import components as ui
from bot.discord_io.adapter import picked
from bot.discord_io.components import Screen
from bot.views.settings import confirm_erasing, export_screen, settings_screen
from puzzles.games import GAMES


class Settings(Cog):
    mydata = app_commands.Group(name="mydata", description="What Sameday stores about you")

    @app_commands.command(description="Colours, text boards, game modes, a reminder, and hiding")
    @replies
    async def settings(self, interaction: discord.Interaction) -> Screen:
        return await self.panel(interaction)

    @tap("settings")
    async def panel(self, interaction: discord.Interaction) -> Screen:
        settings = await self.services.players.settings(interaction.user.id)
        return settings_screen(settings, self.services.calendar.end(self.today(interaction)))

    @tap("set")
    async def change(
        self, interaction: discord.Interaction, setting: str, value: str = ""
    ) -> Screen:
        await self.services.players.change(
            interaction.user.id, setting, int(value or picked(interaction)[0])
        )
        return await self.panel(interaction)

    @tap("mode")
    async def set_mode(self, interaction: discord.Interaction, key: str) -> Screen:
        await self.services.players.set_mode(
            interaction.user.id, GAMES[key], picked(interaction)[0]
        )
        return await self.panel(interaction)

    @mydata.command(description="Everything stored about you, as a file")
    @replies
    async def export(self, interaction: discord.Interaction) -> Screen:
        return export_screen(await self.services.players.export(interaction.user.id))

    @mydata.command(description="Erase everything stored about you")
    @replies
    async def delete(self, interaction: discord.Interaction) -> Screen:
        return confirm_erasing()

    @tap("erase")
    async def erase(self, interaction: discord.Interaction) -> Screen:
        await self.services.players.erase(interaction.user.id)
        return Screen([ui.text("Done. I no longer store anything about you.")])
