"""The commands that every game has."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.base import replies, replies_in_public
from bot.cogs.board_base import BoardCog
from bot.discord_io.context import BotContext
from bot.discord_io.screen import Screen
from bot.records.boards import PRIVATE, PuzzleId, daily
from bot.services.caller import Caller
from bot.services.typed_days import read_day, suggest_days
from bot.views.pages import rules_screen
from puzzles.games import GAMES

DAY = "A puzzle number, a date such as 25 Dec, or yesterday"


class GameCog(BoardCog, commands.GroupCog):
    """A game's cog is its command group, named by `group_name`. It may add commands and taps."""

    option: str  # What `guess` calls its text.

    def __init__(self, context: BotContext) -> None:
        super().__init__(context)
        assert self.app_command is not None
        self.group = self.app_command
        self.game = GAMES[self.group.name]
        title = self.game.title
        self.group.description = f"{title}: {self.game.goal}"
        # Built here rather than by decorators, whose options would be shared by every subclass.
        self._add("play", self.play, f"Show your {title} board")
        self._add("guess", self.guess, f"Make a move in {title}")
        self._add("share", self.share, f"Post your {title} grid, with no spoilers")
        self._add("answer", self.answer, f"See the {title} solution. This ends your attempt")
        practice = self.practice_at if self.game.levels else self.practice
        self._add("practice", practice, f"A random {title} board that doesn't count")
        self._add("rules", self.rules, f"How to play {title}")

    async def cog_unload(self) -> None:
        # discord.py would look for the group under the cog's name, and so leave it registered.
        self.bot.tree.remove_command(self.group.name)
        await super().cog_unload()

    def _add(self, name: str, callback: Callable[..., Any], description: str) -> None:
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=description, callback=callback
        )
        about = {
            "day": DAY,
            "text": f"{self.game.prompt}, such as {self.game.example}",
            "level": "How hard. By default, any daily level",
        }
        options = {option: about[option] for option in about if command.get_parameter(option)}
        app_commands.describe(**options)(command)
        if "day" in options:
            app_commands.autocomplete(day=self._suggest_days)(command)
        if "text" in options:
            app_commands.rename(text=self.option)(command)
        if "level" in options:
            levels = [app_commands.Choice(name=level, value=level) for level in self.game.levels]
            app_commands.choices(level=levels)(command)
        self.group.add_command(command)

    def _named(self, caller: Caller, day: str) -> PuzzleId:
        return daily(self.game.key, read_day(day, caller.today))

    async def _suggest_days(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        suggestions = suggest_days(typed, (await self.caller(interaction)).today)
        return [app_commands.Choice(name=name, value=str(day)) for day, name in suggestions]

    @replies
    async def play(self, interaction: discord.Interaction, day: str = "today") -> Screen:
        caller = await self.caller(interaction)
        result = await self.services.play.act(caller, self._named(caller, day))
        return await self.show(interaction, caller, result)

    @replies
    async def guess(self, interaction: discord.Interaction, text: str, day: str = "") -> Screen:
        caller, guesses = await self.caller(interaction), self.services.typed_guesses
        if day:
            typed = await guesses.guess_on(caller, self._named(caller, day), text)
        else:
            typed = await guesses.guess(caller, self.game, text)
        return await self.show(interaction, caller, typed)

    @replies_in_public
    async def share(self, interaction: discord.Interaction, day: str = "") -> Screen:
        """With no day, the board that has just been finished, or else today's."""
        caller = await self.caller(interaction)
        puzzle_id = self._named(caller, day or "today")
        if not day:
            last = await self.services.typed_guesses.in_hand(caller, self.game)
            if last.stored and last.stored.ending and last.puzzle_id.kind != PRIVATE:
                puzzle_id = last.puzzle_id
        return await self.share_board(interaction, caller, puzzle_id)

    @replies
    async def answer(self, interaction: discord.Interaction, day: str = "") -> Screen:
        caller = await self.caller(interaction)
        if day:
            context = await self.services.play.context(caller, self._named(caller, day))
        else:
            context = await self.services.typed_guesses.in_hand(caller, self.game)
        return await self.answer_or_ask(interaction, caller, context)

    @replies
    async def practice(self, interaction: discord.Interaction) -> Screen:
        return await self._practice(interaction, "")

    @replies
    async def practice_at(self, interaction: discord.Interaction, level: str = "") -> Screen:
        return await self._practice(interaction, level)

    async def _practice(self, interaction: discord.Interaction, level: str) -> Screen:
        caller = await self.caller(interaction)
        result = await self.services.play.practice(caller, self.game, level)
        return await self.show(interaction, caller, result)

    @replies
    async def rules(self, interaction: discord.Interaction) -> Screen:
        return rules_screen(self.game, (await self.caller(interaction)).today)
