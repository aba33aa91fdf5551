"""/setup. Admins can open a command to anyone, so the permission is checked here too."""

from collections.abc import Mapping
from typing import Literal

import discord
from discord import app_commands

from bot.cogs.base import Cog, replies, tap
from bot.discord_io import controls
from bot.discord_io.adapter import picked
from bot.discord_io.permissions import problems, sharing_problems
from bot.discord_io.screen import Prompt, Screen
from bot.records.servers import REFUSED, ServerSettings
from bot.services.announcements import DuePost
from bot.services.calendar import read_hour
from bot.services.zones import read_zone, suggest_zones
from bot.views.setup import setup_screen, zone_prompt
from puzzles.games import GAMES
from puzzles.typed import Rejected

Changes = Mapping[str, int | str | None]


def _changes(setting: str, values: list[str]) -> Changes:
    """What one of the panel's controls asks for."""
    match setting:
        case "games":
            return {"muted_games": " ".join(key for key in GAMES if key not in values)}
        case "activity":
            return {setting: values[0]}
        case "hour":
            return {setting: read_hour(values[0])}
        case "channel" | "role":
            return {setting: int(values[0] or 0) or None}
        case _:
            return {setting: int(values[0] == "1")}


class SetupCog(Cog):
    @app_commands.command(description="Choose where, when and how the daily puzzles are posted")
    @app_commands.describe(
        channel="Where to post each day",
        role="A role to ping",
        thread="Open a thread each day for the share grids",
        timezone="Where midnight turns this server's day. Type a city",
        hour="When the post goes out there, from 0 to 23",
        activity="Quiet is the post only. Lively adds a silent scoreboard when people play",
        coop="Post a board for everyone to play together each day",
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
        timezone: str | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        activity: Literal["quiet", "lively"] | None = None,
        coop: bool | None = None,
    ) -> Screen:
        given = {
            "channel": channel.id if channel else None,
            "role": role.id if role else None,
            "thread": None if thread is None else int(thread),
            "hour": None if hour is None else read_hour(str(hour)),
            "activity": activity,
            "coop": None if coop is None else int(coop),
        }
        changes = {setting: value for setting, value in given.items() if value is not None}
        return await self._change(interaction, changes, timezone)

    @setup.autocomplete("timezone")
    async def suggest_zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=label, value=key) for label, key in suggest_zones(typed)]

    @tap(controls.ServerSetting)
    async def adjust(
        self, interaction: discord.Interaction, tapped: controls.ServerSetting
    ) -> Screen:
        values = picked(interaction) or [tapped.value]
        return await self._change(interaction, _changes(tapped.setting, values))

    @tap(controls.AskZone)
    async def ask_zone(self, interaction: discord.Interaction, _: controls.AskZone) -> Prompt:
        self._managed_guild(interaction)
        return zone_prompt(nonce=interaction.id)

    @tap(controls.SetZone)
    async def set_zone(self, interaction: discord.Interaction, _: controls.SetZone) -> Screen:
        return await self._change(interaction, {}, "".join(picked(interaction)))

    def _managed_guild(self, interaction: discord.Interaction) -> discord.Guild:
        guild = self.bot.get_guild(interaction.guild_id or 0)
        if guild is None:
            raise Rejected("This only works in a server that has added Sameday.")
        if not interaction.permissions.manage_guild:
            raise Rejected("You need the Manage Server permission to do that.")
        return guild

    async def _change(
        self, interaction: discord.Interaction, changes: Changes, zone: str | None = None
    ) -> Screen:
        guild, services = self._managed_guild(interaction), self.services
        caller = await self.caller(interaction)
        if zone is not None:
            await services.calendars.move_server(guild.id, read_zone(zone), caller.at)
        if changes:
            await services.servers.change(guild.id, caller.today, changes)
        post = await services.announcements.todays(guild.id, caller.at)
        if post and ("channel" in changes or not changes):
            await self.context.cards.notice_deletion(post.card_key)
        if post and "channel" in changes:
            await services.announcements.reopen(post)
        screen = await self._panel(guild, post, caller.at)
        if changes or zone:
            self.bot.dispatch("settings_changed", guild.id)
        return screen

    async def _panel(self, guild: discord.Guild, post: DuePost | None, at: int) -> Screen:
        settings = post.settings if post else await self.services.servers.settings(guild.id)
        calendar = await self.services.calendars.of_server(guild.id)
        found, next_post_at = self._channel_problems(guild, settings), 0
        if post:
            entry = await self.services.announcements.entry(post)
            next_post_at = calendar.moment(post.day + 1, settings.hour)
            if entry is None and post.due_at > at:
                next_post_at = post.due_at
            if entry and entry.status == REFUSED:
                found.append(
                    "Today's post may not have gone out. Pick the channel again to send it."
                )
            elif entry and await self.services.announcements.was_deleted(post):
                found.append("Today's post was deleted. Pick the channel again to bring it back.")
        return setup_screen(settings, calendar.zone.key, next_post_at, found)

    @staticmethod
    def _channel_problems(guild: discord.Guild, settings: ServerSettings) -> list[str]:
        channel = guild.get_channel(settings.channel or 0)
        held = channel.permissions_for(guild.me) if channel else None
        found = problems(settings, held, guild.get_role(settings.role or 0))
        return found + sharing_problems(channel, bool(settings.thread)) if channel else found
