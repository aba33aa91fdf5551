"""Taps on boards. No control names a player: each acts on the attempt of whoever taps it."""

import discord

from bot.cogs.base import Cog, tap
from bot.discord_io.adapter import picked
from bot.discord_io.components import Prompt, Screen
from bot.services.play import practice_number
from bot.views.boards import answer_screen, board_screen, confirm_ending, guess_prompt, rules_screen
from puzzles.attempt import GIVE_UP
from puzzles.game import AnyGame
from puzzles.games import GAMES


async def answer_page(
    cog: Cog,
    interaction: discord.Interaction,
    game: AnyGame,
    number: int | None,
    sure: bool = False,
) -> Screen:
    caller = cog.caller(interaction)
    turn, begun = await cog.services.play.peek(caller, game, number)
    if not sure and not turn.ending and (begun or turn.number == turn.today):
        return confirm_ending(game, turn.number, reveal=True)
    turn, explanation = await cog.services.play.reveal(caller, game, turn.number)
    field = None
    if caller.server and turn.number >= 0 and turn.ending:
        points = turn.ending.outcome.points
        field = await cog.services.standings.field(caller.server, turn.number, game.key, points)
    return answer_screen(turn, explanation, field)


class Boards(Cog):
    async def _show(
        self,
        interaction: discord.Interaction,
        key: str,
        number: int,
        guess: str | None = None,
        draft: str = "",
    ) -> Screen:
        turn = await self.services.play.act(self.caller(interaction), GAMES[key], number, guess)
        return board_screen(turn, draft)

    @tap("open")
    async def open(self, interaction: discord.Interaction, key: str, number: str) -> Screen:
        return await self._show(interaction, key, int(number))

    @tap("practice")
    async def practice(self, interaction: discord.Interaction, key: str) -> Screen:
        return await self._show(interaction, key, practice_number())

    @tap("move")
    async def move(
        self,
        interaction: discord.Interaction,
        key: str,
        number: str,
        seen: str,
        _: str,
        old_draft: str,
        draft: str,
        move: str,
    ) -> Screen:
        guess = move or ", ".join(picked(interaction)) or None
        turn = await self.services.play.act(
            self.caller(interaction), GAMES[key], int(number), guess, int(seen)
        )
        return board_screen(turn, "" if turn.stale else old_draft if turn.refusal else draft)

    @tap("type")
    async def type(
        self, interaction: discord.Interaction, key: str, number: str, draft: str
    ) -> Prompt:
        return guess_prompt(GAMES[key], int(number), draft)

    @tap("guess")
    async def guess(
        self, interaction: discord.Interaction, key: str, number: str, draft: str
    ) -> Screen:
        return await self._show(interaction, key, int(number), picked(interaction)[0], draft)

    @tap("resign")
    async def resign(self, interaction: discord.Interaction, key: str, number: str) -> Screen:
        return await self._show(interaction, key, int(number), GIVE_UP)

    @tap("quit")
    async def quit(self, interaction: discord.Interaction, key: str, number: str) -> Screen:
        return confirm_ending(GAMES[key], int(number), reveal=False)

    @tap("answer")
    async def answer(self, interaction: discord.Interaction, key: str, number: str) -> Screen:
        return await answer_page(self, interaction, GAMES[key], int(number))

    @tap("reveal")
    async def reveal(self, interaction: discord.Interaction, key: str, number: str) -> Screen:
        return await answer_page(self, interaction, GAMES[key], int(number), sure=True)

    @tap("rules")
    async def rules(self, interaction: discord.Interaction, key: str) -> Screen:
        return rules_screen(GAMES[key], self.today(interaction))
