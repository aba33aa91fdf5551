"""The base of the cogs that show, explain or share a player's own board."""

from contextlib import suppress

import discord

from bot.cogs.base import Cog, if_made_private
from bot.discord_io import controls
from bot.discord_io.custom_ids import Control
from bot.discord_io.errors import UNREACHABLE, retried_next_pass
from bot.discord_io.permissions import may_send, visible_channel, why_not_public
from bot.discord_io.screen import Screen, notice
from bot.records.boards import DAILY, PRIVATE, Ending, MoveContext, PuzzleId
from bot.services.caller import Caller
from bot.services.delivery import NotSent
from bot.services.library import random_id
from bot.services.play import PlayResult
from bot.services.typed_guesses import ConfirmGiveUp, ConfirmMove, Typed, WhichBoard
from bot.views import questions
from bot.views.boards import board_screen
from bot.views.pages import answer_screen, server_line
from bot.views.shares import not_public, share_screen
from bot.views.wording import puzzle_name
from puzzles.typed import Rejected

MADE_PRIVATE = "Discord made that message private, perhaps because of slowmode or AutoMod"


class BoardCog(Cog):
    async def show(
        self, interaction: discord.Interaction, caller: Caller, typed: Typed, draft: str = ""
    ) -> Screen:
        """A board, or the question that must be answered before a guess is played."""
        match typed:
            case PlayResult():
                if typed.share_day:
                    await self._share_day_for(interaction, caller, typed.puzzle_id.number)
                return board_screen(typed, draft)
            case WhichBoard():
                return questions.which_board(typed, caller.today)
            case ConfirmMove():
                return questions.confirm_move(typed, caller.today)
            case ConfirmGiveUp():
                return questions.confirm_give_up(typed.puzzle_id, caller.today)

    async def answer_or_ask(
        self, interaction: discord.Interaction, caller: Caller, context: MoveContext
    ) -> Screen:
        """Asks first if there is an attempt to lose: one that is begun, or today's."""
        puzzle_id, stored = context.puzzle_id, context.stored
        is_todays = puzzle_id.kind == DAILY and puzzle_id.number == caller.today
        if (stored or is_todays) and not (stored and stored.ending):
            return questions.confirm_reveal(puzzle_id, caller.today)
        return await self.answer_page(interaction, caller, puzzle_id)

    async def answer_page(
        self, interaction: discord.Interaction, caller: Caller, puzzle_id: PuzzleId
    ) -> Screen:
        result, explanation = await self.services.play.reveal(caller, puzzle_id)
        if result.share_day:
            await self._share_day_for(interaction, caller, puzzle_id.number)
        if caller.server is None or puzzle_id.kind != DAILY:
            return answer_screen(result, explanation)
        stats, rank = await self.services.standings.on_puzzle(caller.server, caller.player, result)
        return answer_screen(result, explanation, server_line(result, stats, rank))

    async def shareable(self, caller: Caller, puzzle_id: PuzzleId) -> tuple[Ending, bool]:
        """A finished board's ending, and whether its player wants high-contrast squares."""
        context = await self.services.play.context(caller, puzzle_id)
        if not (context.stored and context.stored.ending) or puzzle_id.kind == PRIVATE:
            raise Rejected(f"Finish {puzzle_name(puzzle_id)} first, and then you can share it.")
        return context.stored.ending, context.display.contrast

    async def share_board(
        self, interaction: discord.Interaction, caller: Caller, puzzle_id: PuzzleId
    ) -> Screen:
        """In the day's thread if there is one, or else where it was asked for."""
        ending, contrast = await self.shareable(caller, puzzle_id)
        self.refuse_double_tap(interaction, "You have just shared that.")

        async def grid_for(channel: int) -> Screen:
            share_id = random_id()
            await self.services.sharing.record(caller, puzzle_id, share_id, channel)
            return share_screen(caller.name, puzzle_id, ending, contrast, share_id)

        if puzzle_id.kind == DAILY and (thread := await self.thread(interaction, puzzle_id.number)):
            with suppress(NotSent, *UNREACHABLE):
                screen = await grid_for(thread.id)
                await self.context.sender.send(thread, screen, str(interaction.id))
                return notice(f"Shared in {thread.mention}.")
        if reason := why_not_public(interaction):
            return not_public(reason, controls.Copy(puzzle_id))
        screen = await grid_for(interaction.channel_id or 0)
        return self.offer_copy_if_private(screen, controls.Copy(puzzle_id))

    @staticmethod
    def offer_copy_if_private(share: Screen, copy: Control) -> Screen:
        async def tell() -> Screen:
            return not_public(MADE_PRIVATE, copy)

        return if_made_private(share, tell)

    async def thread(self, interaction: discord.Interaction, day: int) -> discord.Thread | None:
        """The day's, if the request came from outside it, and the bot and player may post in it."""
        guild, member = self.bot.get_guild(interaction.guild_id or 0), interaction.user
        if guild is None or not isinstance(member, discord.Member):
            return None
        thread = guild.get_thread(await self.services.announcements.thread_of(guild.id, day) or 0)
        if not thread or not thread.parent or thread.id == interaction.channel_id:
            return None
        allowed = may_send(thread) and thread.permissions_for(member).send_messages_in_threads
        return thread if allowed else None

    async def _share_day_for(
        self, interaction: discord.Interaction, caller: Caller, day: int
    ) -> None:
        """Have the bot post the player's day card, only where they could have themselves."""
        with retried_next_pass("Sharing a day"):
            channel: discord.abc.GuildChannel | discord.Thread | None
            channel = await self.thread(interaction, day)
            if channel is None and not why_not_public(interaction):
                channel = visible_channel(self.bot, caller.server or 0, interaction.channel_id or 0)
            if channel and may_send(channel):
                await self.services.sharing.owe_day_card(caller, day, channel.id)
