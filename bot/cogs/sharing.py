"""Share, Copy and Compare, and the card of a player's day."""

import discord

from bot.cogs.base import tap
from bot.cogs.board_base import BoardCog
from bot.discord_io import controls
from bot.discord_io.card_editor import CardKind
from bot.discord_io.permissions import why_not_public
from bot.discord_io.screen import Screen, notice, refusal
from bot.records.cards import DAY_CARD, LIVE, POSTING, Card, CardKey
from bot.services.caller import Caller
from bot.services.sharing import DaySummary, NotFinished
from bot.views import shares
from bot.views.compare import compare_screen
from bot.views.wording import open_button
from puzzles.typed import Rejected


class SharingCog(BoardCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.context.cards.kinds[DAY_CARD] = CardKind(self._draw_day, shares.day_card_marker)

    @tap(controls.Share)
    async def share(self, interaction: discord.Interaction, tapped: controls.Share) -> Screen:
        return await self.share_board(interaction, await self.caller(interaction), tapped.puzzle)

    @tap(controls.Copy)
    async def copy(self, interaction: discord.Interaction, tapped: controls.Copy) -> Screen:
        ending, contrast = await self.shareable(await self.caller(interaction), tapped.puzzle)
        return shares.copy_screen(tapped.puzzle, ending, contrast)

    @tap(controls.Compare)
    async def compare(self, interaction: discord.Interaction, tapped: controls.Compare) -> Screen:
        caller, channel = await self.caller(interaction), interaction.channel_id or 0
        try:
            puzzle_id, columns = await self.services.sharing.compare(
                caller, tapped.share_id, channel
            )
        except NotFinished as unfinished:
            return refusal(unfinished, open_button(unfinished.puzzle_id, "Play"))
        return compare_screen(puzzle_id, columns)

    @tap(controls.CopyDay)
    async def copy_day(self, interaction: discord.Interaction, tapped: controls.CopyDay) -> Screen:
        return shares.copy_day_screen(await self._day(interaction.user.id, tapped.day))

    @tap(controls.ShareDay)
    async def share_day(
        self, interaction: discord.Interaction, tapped: controls.ShareDay
    ) -> Screen:
        """A channel gets one card for a player's day, which then keeps itself up to date."""
        caller, editor = await self.caller(interaction), self.context.cards
        await self._day(caller.player, tapped.day)
        self.refuse_double_tap(interaction, "You have just shared that.")
        thread = await self.thread(interaction, tapped.day)
        channel = thread.id if thread else interaction.channel_id or 0
        key = CardKey(DAY_CARD, caller.player, tapped.day, channel)
        card = await self.services.cards.get(key)
        if card and card.state == LIVE and await editor.refresh_now(card):
            follows = ", and follows your play" if editor.can_edit_any_time(card) else ""
            return notice(f"Your card in <#{channel}> is up to date{follows}.")
        if thread and await editor.refresh_now(await self._begin_card(caller, key, LIVE)):
            return notice(f"Shared in {thread.mention}.")
        return await self._reply_with_card(interaction, caller, tapped.day)

    async def _reply_with_card(
        self, interaction: discord.Interaction, caller: Caller, day: int
    ) -> Screen:
        if reason := why_not_public(interaction):
            return shares.not_public(reason, controls.CopyDay(day))
        key = CardKey(DAY_CARD, caller.player, day, interaction.channel_id or 0)
        card = await self._begin_card(caller, key, POSTING)
        screen = self.context.cards.as_reply(interaction, card, await self._draw_day(card))
        return self.offer_copy_if_private(screen, controls.CopyDay(day))

    async def _begin_card(self, caller: Caller, key: CardKey, state: str) -> Card:
        await self.services.sharing.begin_day_card(caller, key, state)
        if card := await self.services.cards.get(key):
            return card
        raise Rejected("Your data has just been erased, so there is nothing to share.")

    async def _day(self, player: int, number: int) -> DaySummary:
        day = await self.services.sharing.day(player, number)
        if not day.endings:
            raise Rejected("Finish a puzzle first, and then you can share your day.")
        return day

    async def _draw_day(self, card: Card) -> Screen:
        day = await self.services.sharing.day(card.key.subject, card.key.day)
        return shares.day_card_screen(card.name, day, card.key)
