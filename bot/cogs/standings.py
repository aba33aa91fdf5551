"""/leaderboard and /stats."""

from typing import Literal

import discord
from discord import app_commands

from bot.arcade.standings import STREAK, Table
from bot.cogs.base import Cog, game_choices, replies, replies_in_public, tap
from bot.cogs.wire import picked
from bot.store.results import OVERALL
from bot.views.kit import Screen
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
        visit = self.visit(interaction)
        if visit.server is None:
            raise Rejected(
                "Leaderboards belong to servers that have added Sameday. /stats works anywhere."
            )
        table = Table(visit.server, game, period, self.today(interaction))
        page, ranking = await self.arcade.standings.page(
            table, page, visit.player, self.services.roll_call
        )
        screen = leaderboard_screen(table, page, ranking, visit.player)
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
        stats = await self.arcade.players.stats(self.visit(interaction), player, GAMES.get(key))
        look = (await self.arcade.players.settings(interaction.user.id)).look
        return stats_screen(name, player, GAMES.get(key), stats, look)
