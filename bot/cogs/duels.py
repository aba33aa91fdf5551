"""/duel and /setword, and the taps on their cards."""

from collections.abc import Awaitable

import discord
from discord import app_commands

from bot.cogs.base import game_choices, replies, replies_in_public, tap
from bot.cogs.match_base import MatchCog
from bot.discord_io import controls
from bot.discord_io.adapter import picked, tapped_in_public
from bot.discord_io.screen import Reply, Screen
from bot.services.duels import Opponent, RematchExists, TooManyOpen, UnfitWord, levels_of
from bot.views import duels as views
from bot.views.boards import board_screen
from puzzles.games import GAMES
from puzzles.typed import Rejected

SETTABLE = next(game for game in GAMES.values() if game.can_be_set)
LEVELS = dict.fromkeys(level for game in GAMES.values() for level in levels_of(game))


def _check_can_be_challenged(interaction: discord.Interaction, member: discord.abc.User) -> None:
    if member.bot:
        raise Rejected("Bots can't play. Name a person, or leave the member out so anyone can.")
    if interaction.guild_id and not isinstance(member, discord.Member):
        raise Rejected("They aren't in this server, so would never see the duel.")


async def _within_limit(opening: Awaitable[Reply]) -> Reply:
    """The reply to opening a game, or for someone with too many open, a list of those."""
    try:
        return await opening
    except TooManyOpen as refused:
        return views.too_many_screen(refused)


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
    ) -> Reply:
        if member:
            _check_can_be_challenged(interaction, member)
        opponent = Opponent(member.id, member.display_name) if member else None
        return await _within_limit(self._challenge(interaction, game, level, opponent))

    @tap(controls.StartDuel)
    async def start(self, interaction: discord.Interaction, tapped: controls.StartDuel) -> Reply:
        return await _within_limit(self._challenge(interaction, tapped.game))

    async def _challenge(
        self,
        interaction: discord.Interaction,
        key: str,
        level: str = "",
        opponent: Opponent | None = None,
    ) -> Screen:
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        match = await self.services.duels.challenge(caller, channel, GAMES[key], level, opponent)
        return await self.post_card(interaction, match, opponent.player if opponent else None)

    @tap(controls.Rematch)
    async def rematch(self, interaction: discord.Interaction, tapped: controls.Rematch) -> Reply:
        return await _within_limit(self._rematch(interaction, tapped.match_id))

    async def _rematch(self, interaction: discord.Interaction, match_id: int) -> Screen:
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        duels = self.services.duels
        try:
            match, opponent = await duels.rematch(caller, channel, match_id)
        except RematchExists as exists:
            return views.existing_rematch_screen(await duels.get(exists.match.id, caller.at))
        return await self.post_card(interaction, match, opponent.player if opponent else None)

    @app_commands.command(description="Choose a five-letter word for your friends to find")
    @replies
    async def setword(self, interaction: discord.Interaction) -> Reply:
        return await _within_limit(self._ask_for_word(interaction))

    @tap(controls.SetWord)
    async def set_word(self, interaction: discord.Interaction, _: controls.SetWord) -> Reply:
        """The modal's submit, or the button that opens it again after a refusal."""
        is_button = interaction.type is discord.InteractionType.component
        step = self._ask_for_word if is_button else self._post_word
        return await _within_limit(step(interaction))

    async def _ask_for_word(self, interaction: discord.Interaction) -> Reply:
        self.check_public(interaction)
        await self.services.duels.check_room(await self.caller(interaction))
        return views.set_word_prompt(SETTABLE, nonce=interaction.id)

    async def _post_word(self, interaction: discord.Interaction) -> Reply:
        caller, channel = await self.caller(interaction), self.channel_for_card(interaction)
        word = "".join(picked(interaction))
        try:
            match = await self.services.duels.set_word(caller, channel, SETTABLE, word)
        except UnfitWord as reason:
            return views.word_refused_screen(reason)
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
            match = await self.services.duels.end(await self.caller(interaction), tapped.match_id)
            if tapped_in_public(interaction):
                return await self.redraw_card(interaction, match)
            return await self.draw(match)

        return await self.beside_card(interaction, tapped.match_id, ended())

    @tap(controls.DuelScores)
    async def scores(self, interaction: discord.Interaction, tapped: controls.DuelScores) -> Screen:
        """A private copy of the card, which is up to date even where the public one can't be."""
        caller = await self.caller(interaction)
        screen = views.duel_screen(await self.services.duels.get(tapped.match_id, caller.at))
        screen.new = True
        return screen

    @tap(controls.CompareDuel)
    async def compare(
        self, interaction: discord.Interaction, tapped: controls.CompareDuel
    ) -> Reply:
        async def moves() -> Screen:
            caller = await self.caller(interaction)
            duel, boards = await self.services.duels.compare(caller, tapped.match_id)
            whose = "".join(picked(interaction))
            screen = views.duel_compare_screen(duel, boards, caller.player, whose)
            screen.new = not tapped.pick
            return screen

        return await self.beside_card(interaction, tapped.match_id, moves())
