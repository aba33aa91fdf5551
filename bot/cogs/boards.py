"""Taps on a player's own boards. Each acts on the attempt of whoever taps it."""

import discord

from bot.cogs.base import tap
from bot.cogs.board_base import BoardCog
from bot.discord_io import controls
from bot.discord_io.adapter import picked
from bot.discord_io.screen import Prompt, Screen
from bot.views import questions
from bot.views.pages import rules_screen
from puzzles.attempt import GIVE_UP
from puzzles.games import GAMES


class BoardsCog(BoardCog):
    @tap(controls.Open)
    async def open(self, interaction: discord.Interaction, tapped: controls.Open) -> Screen:
        caller = await self.caller(interaction)
        return await self.show(
            interaction, caller, await self.services.play.act(caller, tapped.puzzle)
        )

    @tap(controls.Practice)
    async def practice(self, interaction: discord.Interaction, tapped: controls.Practice) -> Screen:
        caller = await self.caller(interaction)
        result = await self.services.play.practice(caller, GAMES[tapped.game], tapped.level)
        return await self.show(interaction, caller, result)

    @tap(controls.Move)
    async def move(self, interaction: discord.Interaction, tapped: controls.Move) -> Screen:
        caller = await self.caller(interaction)
        guess = tapped.move or ", ".join(picked(interaction)) or None
        result = await self.services.play.act(caller, tapped.puzzle, guess, tapped.seen)
        draft = tapped.old_draft if result.refusal else tapped.draft
        return await self.show(interaction, caller, result, "" if result.stale else draft)

    @tap(controls.Type)
    async def type(self, interaction: discord.Interaction, tapped: controls.Type) -> Prompt:
        return questions.guess_prompt(tapped.puzzle, tapped.draft, nonce=interaction.id)

    @tap(controls.Guess)
    async def guess(self, interaction: discord.Interaction, form: controls.Guess) -> Screen:
        caller = await self.caller(interaction)
        text = "".join(picked(interaction))
        typed = await self.services.typed_guesses.guess_on(caller, form.puzzle, text)
        return await self.show(interaction, caller, typed, form.draft)

    @tap(controls.PlayHeld)
    async def play_held(
        self, interaction: discord.Interaction, tapped: controls.PlayHeld
    ) -> Screen:
        caller = await self.caller(interaction)
        typed = await self.services.typed_guesses.play_held(
            caller, tapped.puzzle, tapped.held_id, bool(tapped.confirmed)
        )
        return await self.show(interaction, caller, typed)

    @tap(controls.ConfirmGiveUp)
    async def confirm_give_up(
        self, interaction: discord.Interaction, tapped: controls.ConfirmGiveUp
    ) -> Screen:
        return questions.confirm_give_up(tapped.puzzle, (await self.caller(interaction)).today)

    @tap(controls.GiveUp)
    async def give_up(self, interaction: discord.Interaction, tapped: controls.GiveUp) -> Screen:
        caller = await self.caller(interaction)
        result = await self.services.play.act(caller, tapped.puzzle, GIVE_UP)
        return await self.show(interaction, caller, result)

    @tap(controls.Answer)
    async def answer(self, interaction: discord.Interaction, tapped: controls.Answer) -> Screen:
        caller = await self.caller(interaction)
        return await self.answer_or_ask(
            interaction, caller, await self.services.play.context(caller, tapped.puzzle)
        )

    @tap(controls.Reveal)
    async def reveal(self, interaction: discord.Interaction, tapped: controls.Reveal) -> Screen:
        return await self.answer_page(interaction, await self.caller(interaction), tapped.puzzle)

    @tap(controls.Rules)
    async def rules(self, interaction: discord.Interaction, tapped: controls.Rules) -> Screen:
        return rules_screen(GAMES[tapped.game], (await self.caller(interaction)).today)
