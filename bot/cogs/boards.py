"""Taps on boards. No control names a player: each acts on the attempt of whoever taps it."""

import discord

from bot.arcade.play import practice_number
from bot.cogs.base import Cog, tap
from bot.cogs.wire import picked
from bot.views.boards import answer_screen, board_screen, confirm_ending, guess_prompt, rules_screen
from bot.views.kit import Prompt, Screen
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
    visit = cog.visit(interaction)
    turn, begun = await cog.arcade.play.peek(visit, game, number)
    if not sure and not turn.ending and (begun or turn.number == turn.today):
        return confirm_ending(game, turn.number, reveal=True)
    turn, explanation = await cog.arcade.play.reveal(visit, game, turn.number)
    field = None
    if visit.server and turn.number >= 0 and turn.ending:
        points = turn.ending.outcome.points
        field = await cog.arcade.standings.field(visit.server, turn.number, game.key, points)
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
        turn = await self.arcade.play.act(self.visit(interaction), GAMES[key], number, guess)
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
        guess = move or "".join(picked(interaction)) or None
        turn = await self.arcade.play.act(
            self.visit(interaction), GAMES[key], int(number), guess, int(seen)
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
