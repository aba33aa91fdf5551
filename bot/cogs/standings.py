"""/leaderboard and /stats."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.cogs.base import Cog, game_choices, replies, replies_in_public, tap
from bot.discord_io import controls
from bot.discord_io.adapter import picked, tapped_in_public
from bot.discord_io.screen import Screen
from bot.records.players import OVERALL
from bot.services.servers import chosen_games
from bot.services.standings import Leaderboard
from bot.views.leaderboard import leaderboard_screen
from bot.views.stats import stats_screen
from puzzles.games import GAMES
from puzzles.typed import Rejected

ONE_GAME = "One game, instead of all of them"


class StandingsCog(Cog):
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
        asked = controls.Ranks(interaction.user.id, game, period)
        return await self._page(interaction, asked, public=True)

    @tap(controls.Ranks)
    async def turn_page(self, interaction: discord.Interaction, tapped: controls.Ranks) -> Screen:
        """Whoever asked for a public leaderboard pages it. Others get a private copy."""
        asked = replace(tapped, owner=interaction.user.id)
        pick = "".join(picked(interaction))
        if tapped.part == "game":
            asked.game = pick if pick in GAMES else OVERALL
        elif tapped.part == "period" and pick in controls.PERIODS:
            asked.period = pick
        elif tapped.part == "join":
            await self.services.membership.enrol(await self.caller(interaction))
        is_public = tapped_in_public(interaction) is not None
        return await self._page(
            interaction, asked, public=is_public and tapped.owner == asked.owner
        )

    async def _page(
        self, interaction: discord.Interaction, asked: controls.Ranks, public: bool
    ) -> Screen:
        caller, standings = await self.caller(interaction), self.services.standings
        if caller.server is None:
            raise Rejected(
                "Leaderboards belong to servers that have added Sameday. /stats works anywhere."
            )
        board = Leaderboard(caller.server, asked.game, asked.period, asked.day or caller.today)
        if asked.day:  # A recap's full results are of the games that the recap covers.
            settings = await self.services.servers.settings(caller.server)
            board = board._replace(among=tuple(chosen_games(settings)))
        absence = await standings.check_in(caller, caller.server)
        page, ranking = await standings.page(
            board, asked.page, caller.player, self.context.membership.leavers
        )
        screen = leaderboard_screen(board, page, ranking, asked, absence)
        screen.public = public and not absence  # Why someone isn't listed is their own business.
        return screen

    @app_commands.command(description="Games played and won, streaks, scores and a calendar")
    @app_commands.describe(game=ONE_GAME, member="Someone else, and your record in duels with them")
    @app_commands.choices(game=game_choices())
    @replies
    async def stats(
        self,
        interaction: discord.Interaction,
        game: str = OVERALL,
        member: discord.User | None = None,
    ) -> Screen:
        subject = member or interaction.user
        return await self._stats(
            interaction, controls.Stats(subject.id, subject.display_name), game
        )

    @tap(controls.Stats)
    async def switch_game(self, interaction: discord.Interaction, tapped: controls.Stats) -> Screen:
        return await self._stats(interaction, tapped, "".join(picked(interaction)))

    async def _stats(
        self, interaction: discord.Interaction, whose: controls.Stats, key: str
    ) -> Screen:
        caller, game, record = await self.caller(interaction), GAMES.get(key), None
        stats = await self.services.players.stats(caller, whose.player, game)
        if whose.player != caller.player:
            record = await self.services.duels.head_to_head(caller.player, whose.player, key)
        if stats is None and not any(record or ()):
            raise Rejected("That player has no stats to show here.")
        display = (await self.services.players.settings(caller.player)).display
        return stats_screen(whose, game, stats, record, display)
