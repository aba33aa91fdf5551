"""/leaderboard and /stats."""

from typing import Literal

import discord
from discord import app_commands

from bot.cogs.base import Cog, game_choices, replies, replies_in_public, tap
from bot.discord_io.adapter import picked
from bot.discord_io.components import Screen
from bot.services.standings import STREAK, Leaderboard
from bot.store.results import OVERALL
from bot.views.leaderboard import leaderboard_screen
from bot.views.stats import stats_screen
from puzzles.games import GAMES
from puzzles.typed import Rejected

ONE_GAME = "One game, instead of all of them"


class Standings(Cog):
    @app_commands.command(description="This server's streaks and points")
    @app_commands.describe(game=ONE_GAME, period="Streaks, or points over a period")
    @app_commands.choices(game=game_choices())
    @replies_in_public
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: str = OVERALL,
        period: Literal["streak", "today", "week", "month", "all"] = "streak",
    ) -> Screen:
        return await self._page(interaction, game, period, 0, public=True)

    @tap("ranks")
    async def turn_page(
        self,
        interaction: discord.Interaction,
        owner: str = "",
        game: str = OVERALL,
        period: str = STREAK,
        page: str = "0",
        control: str = "",
    ) -> Screen:
        """Whoever asked for a public leaderboard pages it. Others get a private copy."""
        if control == "game":
            (game,) = picked(interaction)
        elif control == "period":
            (period,) = picked(interaction)
        is_public = interaction.message is not None and not interaction.message.flags.ephemeral
        mine = owner == str(interaction.user.id)
        return await self._page(
            interaction, game, period, max(0, int(page)), public=is_public and mine
        )

    async def _page(
        self, interaction: discord.Interaction, game: str, period: str, page: int, public: bool
    ) -> Screen:
        caller = self.caller(interaction)
        if caller.server is None:
            raise Rejected(
                "Leaderboards belong to servers that have added Sameday. /stats works anywhere."
            )
        table = Leaderboard(caller.server, game, period, self.today(interaction))
        page, ranking = await self.services.standings.page(
            table, page, caller.player, self.context.find_leavers
        )
        screen = leaderboard_screen(table, page, ranking, caller.player)
        screen.public = public
        return screen

    @app_commands.command(description="Games played and won, streaks, scores and a calendar")
    @app_commands.describe(game=ONE_GAME, member="Someone else in this server")
    @app_commands.choices(game=game_choices())
    @replies
    async def stats(
        self,
        interaction: discord.Interaction,
        game: str = OVERALL,
        member: discord.User | None = None,
    ) -> Screen:
        subject = member or interaction.user
        return await self._stats(interaction, subject.id, subject.display_name, game)

    @tap("stats")
    async def switch_game(
        self, interaction: discord.Interaction, player: str, *name: str
    ) -> Screen:
        return await self._stats(interaction, int(player), ":".join(name), picked(interaction)[0])

    async def _stats(
        self, interaction: discord.Interaction, player: int, name: str, key: str
    ) -> Screen:
        stats = await self.services.players.stats(self.caller(interaction), player, GAMES.get(key))
        display = (await self.services.players.settings(interaction.user.id)).display
        return stats_screen(name, player, GAMES.get(key), stats, display)
