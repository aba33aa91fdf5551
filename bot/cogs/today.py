"""/today, Next game and /help."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, replies, tap
from bot.discord_io.components import Screen
from bot.views.boards import board_screen
from bot.views.today import help_screen, today_screen
from puzzles.games import GAMES


class Today(Cog):
    @app_commands.command(name="today", description="All of today's puzzles, and how you are doing")
    @replies
    async def today_command(self, interaction: discord.Interaction) -> Screen:
        return await self.hub(interaction)

    @tap("today")
    async def hub(self, interaction: discord.Interaction, _posted_on: str = "") -> Screen:
        return today_screen(
            await self.services.players.day(interaction.user.id, self.today(interaction))
        )

    @tap("next")
    async def next_game(self, interaction: discord.Interaction) -> Screen:
        day = await self.services.players.day(interaction.user.id, self.today(interaction))
        # Games not yet opened come first, so that one put aside does not keep coming back.
        for key in sorted(GAMES, key=lambda key: key in day.opened):
            if not day.opened.get(key):
                return board_screen(
                    await self.services.play.act(self.caller(interaction), GAMES[key], day.number)
                )
        return today_screen(day)

    @app_commands.command(name="help", description="How Sameday works, and what it stores")
    @replies
    async def help_command(self, interaction: discord.Interaction) -> Screen:
        return help_screen()

    @tap("help")
    async def help(self, interaction: discord.Interaction) -> Screen:
        return help_screen()
