"""/duel and /setword, and the taps on their cards."""

import discord
from discord import app_commands

from bot.cogs.base import game_choices, replies, replies_in_public, tap
from bot.cogs.match_base import MatchCog
from bot.discord_io import controls
from bot.discord_io.adapter import picked
from bot.discord_io.screen import Prompt, Reply, Screen, notice
from bot.services.duels import Opponent, levels_of
from bot.views.boards import board_screen
from bot.views.duels import duel_compare_screen, duel_screen, set_word_prompt
from puzzles.games import GAMES
from puzzles.typed import Rejected

SETTABLE = next(game for game in GAMES.values() if game.can_be_set)
LEVELS = dict.fromkeys(level for game in GAMES.values() for level in levels_of(game))


class DuelsCog(MatchCog):
    @app_commands.command(description="Race a friend, or anyone, on a fresh board")
    @app_commands.describe(
        game="Which game to play",
        member="Challenge one person. Otherwise up to eight can join",
        level="How hard the board is",
    )
    @app_commands.choices(
        game=game_choices(), level=[app_commands.Choice(name=each, value=each) for each in LEVELS]
    )
    @replies_in_public
    async def duel(
        self,
        interaction: discord.Interaction,
        game: str,
        member: discord.User | None = None,
        level: str = "",
    ) -> Screen:
        if member and member.bot:
            raise Rejected("Bots can't play. Name a person, or leave the member out so anyone can.")
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        opponent = Opponent(member.id, member.display_name) if member else None
        match = await self.services.duels.challenge(caller, channel, GAMES[game], level, opponent)
        return await self.post_card(interaction, match, member.id if member else None)

    @tap(controls.StartDuel)
    async def start(self, interaction: discord.Interaction, tapped: controls.StartDuel) -> Screen:
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        match = await self.services.duels.challenge(caller, channel, GAMES[tapped.game])
        return await self.post_card(interaction, match)

    @tap(controls.Rematch)
    async def rematch(self, interaction: discord.Interaction, tapped: controls.Rematch) -> Screen:
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        match, opponent = await self.services.duels.rematch(caller, channel, tapped.match_id)
        return await self.post_card(interaction, match, opponent.player if opponent else None)

    @app_commands.command(description="Choose a five-letter word for your friends to find")
    @replies
    async def setword(self, interaction: discord.Interaction) -> Prompt:
        self.channel_for_card(interaction)
        return set_word_prompt(SETTABLE, nonce=interaction.id)

    @tap(controls.SetWord)
    async def set_word(self, interaction: discord.Interaction, _: controls.SetWord) -> Screen:
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        word = "".join(picked(interaction))
        match = await self.services.duels.set_word(caller, channel, SETTABLE, word)
        return await self.post_card(interaction, match)

    @tap(controls.Join)
    async def join(self, interaction: discord.Interaction, tapped: controls.Join) -> Reply:
        async def board() -> Screen:
            caller = await self.caller(interaction)
            screen = board_screen(await self.services.duels.join(caller, tapped.match_id))
            screen.new = True
            return screen

        return await self.beside_card(interaction, tapped.match_id, board())

    @tap(controls.EndDuel)
    async def end(self, interaction: discord.Interaction, tapped: controls.EndDuel) -> Reply:
        async def ended() -> Screen:
            await self.services.duels.end(await self.caller(interaction), tapped.match_id)
            if interaction.message is None or interaction.message.flags.ephemeral:
                return notice("That game has ended.")
            return await self.redraw_card(
                interaction, await self.services.matches.get(tapped.match_id)
            )

        return await self.beside_card(interaction, tapped.match_id, ended())

    @tap(controls.DuelScores)
    async def scores(self, interaction: discord.Interaction, tapped: controls.DuelScores) -> Screen:
        """A private copy of the card, which is up to date even where the public one can't be."""
        await self.services.matches.get(tapped.match_id, (await self.caller(interaction)).at)
        screen = duel_screen(await self.services.duels.get(tapped.match_id))
        screen.new = True
        return screen

    @tap(controls.CompareDuel)
    async def compare(
        self, interaction: discord.Interaction, tapped: controls.CompareDuel
    ) -> Reply:
        async def moves() -> Screen:
            caller = await self.caller(interaction)
            duel, boards = await self.services.duels.compare(caller, tapped.match_id)
            screen = duel_compare_screen(duel, boards, caller.player, "".join(picked(interaction)))
            screen.new = not tapped.pick
            return screen

        return await self.beside_card(interaction, tapped.match_id, moves())
