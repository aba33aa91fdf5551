"""/setup. Admins can open a command to anyone, so the permission is checked here too."""

from collections.abc import Mapping

import discord
from discord import app_commands

from bot.cogs.base import Cog, replies, tap
from bot.discord_io.adapter import picked
from bot.discord_io.components import Screen
from bot.discord_io.permissions import problems
from bot.store.ledger import REFUSED
from bot.views.setup import setup_screen
from puzzles.games import GAMES
from puzzles.typed import Rejected


class Setup(Cog):
    @app_commands.command(description="Choose where and how the daily puzzles are announced")
    @app_commands.describe(
        channel="Where to post each day. Today's post goes out at once",
        role="A role to ping",
        thread="Open a thread each day for the share grids",
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @replies
    async def setup(
        self,
        interaction: discord.Interaction,
        channel: discord.TextChannel | None = None,
        role: discord.Role | None = None,
        thread: bool | None = None,
    ) -> Screen:
        given = {
            "channel": channel.id if channel else None,
            "role": role.id if role else None,
            "thread": thread,
        }
        changes = {setting: int(value) for setting, value in given.items() if value is not None}
        return await self._change(interaction, changes)

    @tap("setup")
    async def adjust(
        self, interaction: discord.Interaction, setting: str, value: str = ""
    ) -> Screen:
        chosen = picked(interaction) or [value]
        if setting == "games":
            return await self._change(
                interaction, {"muted_games": " ".join(k for k in GAMES if k not in chosen)}
            )
        return await self._change(interaction, {setting: int(chosen[0]) if chosen[0] else None})

    async def _change(
        self, interaction: discord.Interaction, changes: Mapping[str, int | str | None]
    ) -> Screen:
        guild = self.bot.get_guild(interaction.guild_id or 0)
        if guild is None:
            raise Rejected("This only works in a server that has added Sameday.")
        if not interaction.permissions.manage_guild:
            raise Rejected("You need the Manage Server permission to do that.")
        await self.services.servers.change(guild.id, **changes)
        setup, today = await self.services.servers.setup(guild.id), self.today(interaction)
        if setup.channel and "channel" in changes:
            await self.services.announcements.reopen(guild.id, today, setup.channel)
            self.bot.dispatch("channel_chosen", guild.id)
        channel = guild.get_channel(setup.channel or 0)
        held = channel.permissions_for(guild.me) if channel else None
        found = problems(setup, held, guild.get_role(setup.role or 0))
        post = await self.services.announcements.entry(guild.id, today)
        if setup.channel and post and post.status == REFUSED:
            found.append("Today's post may not have gone out. Pick the channel again to send it.")
        return setup_screen(setup, self.services.calendar.end(today), found)
