"""/today, Next game and /help."""

import discord
from discord import app_commands

from bot.cogs.base import replies, tap
from bot.cogs.board_base import BoardCog
from bot.discord_io import controls
from bot.discord_io.screen import Screen
from bot.records.boards import daily
from bot.services.caller import Caller
from bot.views.today import help_screen, today_screen


class TodayCog(BoardCog):
    @app_commands.command(description="All of today's puzzles, and how you are doing")
    @replies
    async def today(self, interaction: discord.Interaction) -> Screen:
        return await self._hub(await self.caller(interaction))

    @tap(controls.Today)
    async def tap_today(self, interaction: discord.Interaction, _: controls.Today) -> Screen:
        return await self._hub(await self.caller(interaction))

    async def _hub(self, caller: Caller) -> Screen:
        await self.services.typed_guesses.aim_at_today(caller)
        day = await self.services.players.day(caller.player, caller.server, caller.today)
        return today_screen(day, caller.calendar.end(caller.today))

    @tap(controls.NextGame)
    async def next_game(self, interaction: discord.Interaction, _: controls.NextGame) -> Screen:
        caller = await self.caller(interaction)
        day = await self.services.players.day(caller.player, caller.server, caller.today)
        unfinished = [key for key in day.games if not day.opened.get(key)]
        if not unfinished:
            return await self._hub(caller)
        # Games not yet opened come first, so that one put aside does not keep coming back.
        game = min(unfinished, key=lambda key: key in day.opened)
        result = await self.services.play.act(caller, daily(game, caller.today))
        return await self.show(interaction, caller, result)

    @app_commands.command(description="How Sameday works, and what it stores")
    @replies
    async def help(self, interaction: discord.Interaction) -> Screen:
        return help_screen()

    @tap(controls.Help)
    async def tap_help(self, interaction: discord.Interaction, _: controls.Help) -> Screen:
        return help_screen()
