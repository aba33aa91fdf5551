"""The commands that every game has."""

from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import BotContext, Cog, replies, replies_in_public
from bot.cogs.boards import answer_page
from bot.cogs.sharing import share_board
from bot.discord_io.components import Screen
from bot.services.play import practice_number
from bot.services.typed_days import read_day, suggest_days
from bot.views.boards import board_screen, rules_screen
from puzzles.games import GAMES

DAY = "A puzzle number, a date such as 2024-01-31, or yesterday"


class GameCog(Cog):
    """A game's cog names the game, and says what its guess is called."""

    key: str
    option: str

    def __init__(self, context: BotContext) -> None:
        super().__init__(context)
        self.game = GAMES[self.key]

    async def cog_load(self) -> None:
        # Built here rather than by decorators, whose options would be shared by every subclass.
        title = self.game.title
        group = app_commands.Group(name=self.key, description=f"{title}: {self.game.goal}")
        descriptions = {
            "play": f"Show your {title} board",
            "guess": f"Make a move in {title}",
            "share": f"Post your {title} grid, with no spoilers",
            "answer": f"See the {title} solution. This ends your attempt",
            "practice": f"A random {title} board that doesn't count",
            "rules": f"How to play {title}",
        }
        for name, description in descriptions.items():
            command: app_commands.Command[Any, ..., None] = app_commands.Command(
                name=name, description=description, callback=getattr(self, name)
            )
            options = {"day": DAY, "text": f"{self.game.prompt}, such as {self.game.example}"}
            options = {
                option: about for option, about in options.items() if command.get_parameter(option)
            }
            app_commands.describe(**options)(command)
            if "day" in options:
                app_commands.autocomplete(day=self._suggest_days)(command)
            if "text" in options:
                app_commands.rename(text=self.option)(command)
            group.add_command(command)
        self.bot.tree.add_command(group)

    def _day(self, interaction: discord.Interaction, day: str | None) -> int | None:
        return None if day is None else read_day(day, self.today(interaction))

    async def _suggest_days(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        suggestions = suggest_days(typed, self.today(interaction))
        return [app_commands.Choice(name=name, value=str(day)) for day, name in suggestions]

    @replies
    async def play(self, interaction: discord.Interaction, day: str | None = None) -> Screen:
        number = read_day(day or "today", self.today(interaction))
        return board_screen(
            await self.services.play.act(self.caller(interaction), self.game, number)
        )

    @replies
    async def guess(
        self, interaction: discord.Interaction, text: str, day: str | None = None
    ) -> Screen:
        number = self._day(interaction, day)
        return board_screen(
            await self.services.play.act(self.caller(interaction), self.game, number, text)
        )

    @replies_in_public
    async def share(self, interaction: discord.Interaction, day: str | None = None) -> Screen:
        return await share_board(self, interaction, self.game, self._day(interaction, day))

    @replies
    async def answer(self, interaction: discord.Interaction, day: str | None = None) -> Screen:
        return await answer_page(self, interaction, self.game, self._day(interaction, day))

    @replies
    async def practice(self, interaction: discord.Interaction) -> Screen:
        caller = self.caller(interaction)
        return board_screen(await self.services.play.act(caller, self.game, practice_number()))

    @replies
    async def rules(self, interaction: discord.Interaction) -> Screen:
        return rules_screen(self.game, self.today(interaction))
