"""/coop, and the moves on a board that a whole channel plays."""

import discord
from discord import app_commands

from bot.cogs.base import game_choices, replies_in_public, tap
from bot.cogs.match_base import MatchCog
from bot.discord_io import controls
from bot.discord_io.adapter import picked, tapped_in_public
from bot.discord_io.card_editor import CardKind
from bot.discord_io.screen import Delivered, Reply, Screen
from bot.errors import StorageError, Unconfirmed
from bot.records.cards import MATCH
from bot.records.matches import Match
from bot.services.shared_boards import SHAREABLE, Overtaken
from bot.views import shared_boards as views
from puzzles.games import GAMES
from puzzles.typed import Rejected


def _is_manager(interaction: discord.Interaction) -> bool:
    held = interaction.permissions
    return interaction.guild_id is not None and (held.manage_guild or held.manage_messages)


class SharedBoardsCog(MatchCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        # The only match whose card the bot posts by itself is the daily shared board.
        self.context.cards.kinds[MATCH] = CardKind(self.draw_card, views.shared_marker)

    @app_commands.command(
        description="Post one board for everyone in this channel to play together"
    )
    @app_commands.describe(game="Which game to play")
    @app_commands.choices(game=game_choices(SHAREABLE))
    @replies_in_public
    async def coop(self, interaction: discord.Interaction, game: str) -> Screen:
        return await self._start(interaction, game)

    @tap(controls.NewSharedBoard)
    async def another(
        self, interaction: discord.Interaction, tapped: controls.NewSharedBoard
    ) -> Screen:
        return await self._start(interaction, tapped.game)

    async def _start(self, interaction: discord.Interaction, key: str) -> Screen:
        if key not in SHAREABLE:
            raise Rejected(f"{GAMES[key].title} can't be played on a shared board.")
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        match, is_new = await self.services.shared_boards.start(caller, channel, GAMES[key])
        if is_new:
            return await self.post_card(interaction, match)
        return await self._bring_down(interaction, match)

    async def _bring_down(self, interaction: discord.Interaction, match: Match) -> Screen:
        """Post the channel's open board again, and delete its old message."""
        old = await self.services.cards.get(match.card_key)
        screen = await self.post_card(interaction, match)
        screen.then = views.already_open_screen(match)
        adopt = screen.on_sent

        async def on_sent(delivered: Delivered) -> Screen | None:
            afterwards = await adopt(delivered) if adopt else None
            if old and not delivered.private:
                await self.context.cards.remove(old)
            return afterwards

        screen.on_sent = on_sent
        return screen

    @tap(controls.SharedType)
    async def type(self, interaction: discord.Interaction, tapped: controls.SharedType) -> Reply:
        async def prompt() -> Reply:
            caller, boards = await self.caller(interaction), self.services.shared_boards
            try:
                board = await boards.ready_for(caller, tapped.match_id, tapped.seen)
            except Overtaken as overtaken:
                # Redrawn even where the editor could, as a late reply may have left it behind.
                screen = await self.redraw_card(interaction, overtaken.board.match)
                screen.then = views.caught_up_screen(overtaken.board, caller.player)
                return screen
            return views.shared_prompt(board, nonce=interaction.id)

        return await self.beside_card(interaction, tapped.match_id, prompt())

    @tap(controls.SharedGuess)
    async def guess(self, interaction: discord.Interaction, form: controls.SharedGuess) -> Reply:
        move = self._move(interaction, form.match_id, "".join(picked(interaction)), form.seen)
        return await self.beside_card(interaction, form.match_id, move)

    @tap(controls.SharedMove)
    async def move(self, interaction: discord.Interaction, tapped: controls.SharedMove) -> Reply:
        """One of the board's own controls, or the private offer to play a guess anyway."""
        guess = tapped.move or ", ".join(picked(interaction))
        was_typed = not tapped_in_public(interaction)
        move = self._move(interaction, tapped.match_id, guess, tapped.seen, was_typed)
        return await self.beside_card(interaction, tapped.match_id, move)

    async def _move(
        self,
        interaction: discord.Interaction,
        match_id: int,
        guess: str,
        seen: int,
        was_typed: bool = True,
    ) -> Screen:
        caller = await self.caller(interaction)
        try:
            match = await self.services.shared_boards.move(caller, match_id, guess, seen)
        except Overtaken as overtaken:
            typed = guess if was_typed else ""
            return views.overtaken_screen(overtaken.board, caller.player, typed)
        return await self._show_saved(interaction, match, "Played")

    async def _show_saved(
        self, interaction: discord.Interaction, match: Match, what: str
    ) -> Screen:
        """Redraw the card if the move was made on it, or else say when it will show."""
        try:
            card = await self.services.matches.card(match, int(self.now()))
            tapped = tapped_in_public(interaction)
            will_follow = self.context.cards.can_edit_now(card)
            # The tapped message may be gone, if the board has since been brought to the bottom.
            if tapped and (tapped.id == card.message or not will_follow):
                return await self.reply_with(interaction, card)
            return views.done_screen(what, will_follow)
        except StorageError as error:  # Not to be reported as a move that wasn't saved.
            raise Unconfirmed(error) from error

    @tap(controls.SharedGiveUp)
    async def give_up(
        self, interaction: discord.Interaction, tapped: controls.SharedGiveUp
    ) -> Reply:
        async def asked_or_done() -> Screen:
            caller, boards = await self.caller(interaction), self.services.shared_boards
            is_manager = _is_manager(interaction)
            match = await boards.check_may_give_up(caller, tapped.match_id, is_manager)
            if not tapped.confirmed:
                return views.confirm_shared_give_up(match)
            await boards.give_up(caller, match.id, is_manager)
            return await self._show_saved(interaction, match, "Given up")

        return await self.beside_card(interaction, tapped.match_id, asked_or_done())
