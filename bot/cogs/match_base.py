"""The base of the cogs for playing together: posting a match's card, and catching it up."""

from collections.abc import Awaitable

import discord

from bot.cogs.base import Cog, if_made_private
from bot.discord_io.adapter import tapped_in_public
from bot.discord_io.permissions import why_not_public
from bot.discord_io.screen import Prompt, Reply, Screen, notice, refusal
from bot.records.cards import Card
from bot.records.matches import SHARED, Match
from bot.views.duels import duel_screen
from bot.views.shared_boards import shared_screen
from puzzles.typed import Rejected


class MatchCog(Cog):
    def check_public(self, interaction: discord.Interaction) -> None:
        if reason := why_not_public(interaction):
            raise Rejected(f"{reason}, so nobody else would see the game. Try another channel.")

    def channel_for_card(self, interaction: discord.Interaction) -> int:
        """Where a new match's card goes. Refused if nobody else would see it."""
        self.check_public(interaction)
        self.refuse_double_tap(interaction, "You have just posted that.")
        return interaction.channel_id or 0

    async def draw(self, match: Match, ping: int | None = None) -> Screen:
        if match.kind == SHARED:
            return shared_screen(await self.services.shared_boards.of_match(match))
        return duel_screen(await self.services.duels.of_match(match), ping)

    async def draw_card(self, card: Card, ping: int | None = None) -> Screen:
        """The match is read after its card, so that a change in between leaves an edit owed."""
        return await self.draw(await self.services.matches.get(card.key.subject), ping)

    async def reply_with(
        self, interaction: discord.Interaction, card: Card, ping: int | None = None
    ) -> Screen:
        return self.context.cards.as_reply(interaction, card, await self.draw_card(card, ping))

    async def post_card(
        self, interaction: discord.Interaction, match: Match, ping: int | None = None
    ) -> Screen:
        """Reply with the card as a new message."""

        async def tell() -> Screen:
            if await self.services.matches.withdraw(match):
                return notice("⚠️ Discord made that private, as slowmode can, so I called it off.")
            return notice("⚠️ Discord made that private, as slowmode can. Try again shortly.")

        card = await self.services.matches.card(match, int(self.now()))
        screen = await self.reply_with(interaction, card, ping)
        screen.new = True
        return if_made_private(screen, tell)

    async def redraw_card(self, interaction: discord.Interaction, match: Match) -> Screen:
        """Reply by editing the tapped card."""
        card = await self.services.matches.card(match, int(self.now()))
        return await self.reply_with(interaction, card)

    async def beside_card(
        self, interaction: discord.Interaction, match_id: int, work: Awaitable[Reply]
    ) -> Reply:
        """The private reply to a tap. A card that only a tap can edit is redrawn first."""
        try:
            reply = await work
        except Rejected as reason:
            reply = refusal(reason)
        tapped = tapped_in_public(interaction)
        if isinstance(reply, Prompt) or reply.public or tapped is None:
            return reply
        match = await self.services.matches.get(match_id)
        card = await self.services.matches.card(match, int(self.now()))
        if card.message == tapped.id and self.context.cards.can_edit_any_time(card):
            return reply
        screen = await self.reply_with(interaction, card)
        screen.then = reply
        return screen
