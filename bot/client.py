"""The Discord client: all the wiring, in one place."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

import discord
import orjson
from discord import app_commands
from discord.ext import commands

from bot.cogs import (
    announce,
    boards,
    games,
    reminders,
    settings,
    setup,
    sharing,
    standings,
    today,
    upkeep,
)
from bot.cogs.base import BotContext, Cog, now, retried_next_pass
from bot.discord_io.membership import MembershipCheck
from bot.discord_io.responder import Reply
from bot.discord_io.sender import PacedSender
from bot.services import Services, shards
from puzzles.typed import Rejected

log = logging.getLogger(__name__)

COGS: Sequence[type[Cog]] = (
    *games.COGS,
    boards.Boards,
    sharing.Sharing,
    today.Today,
    standings.Standings,
    settings.Settings,
    setup.Setup,
    announce.Announce,
    reminders.Reminders,
    upkeep.Upkeep,
)
DRAIN_SECONDS = 8

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _outdated(*_: object) -> Reply:
    raise Rejected("That is from an older version of me. /today has the puzzles.")


class Sameday(commands.AutoShardedBot):
    def __init__(
        self, services: Services, shard_count: int | None = None, shard_ids: list[int] | None = None
    ) -> None:
        sharding: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
            **sharding,
        )
        self.share = len(shard_ids) / shard_count if shard_ids and shard_count else 1
        self.context = BotContext(self, services, PacedSender(self.share), MembershipCheck(self))
        self.tree.error(self._on_command_error)

    async def load_cogs(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.context))

    def command_payload(self) -> list[dict[str, Any]]:
        return [command.to_dict(self.tree) for command in self.tree.get_commands()]

    async def setup_hook(self) -> None:
        await self.load_cogs()
        if 0 in (self.shard_ids or [0]):
            payload = orjson.dumps([str(self.application_id), self.command_payload()])
            await shards.sync_commands(
                self.context.services.db, hashlib.sha256(payload).hexdigest(), self.tree.sync
            )

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.share < 1:
            with retried_next_pass("Booking a turn to connect"):
                return await asyncio.sleep(
                    await shards.identify_turn(self.context.services.db, now())
                )
        return await super().before_identify_hook(shard_id, initial=initial)

    def wake(self) -> None:
        """Deliver whatever is due. Any number of wakes does no harm."""
        if self.is_ready() and not self.context.sender.closing:
            self.dispatch("due")

    async def on_ready(self) -> None:
        log.info("Ready in %d servers", len(self.guilds))
        self.wake()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.custom_id is not None:
            self.context.delay_shutdown()
            verb, *args = interaction.custom_id.split(":")
            handler = self.context.taps.get(verb, _outdated)
            await self.context.responder.answer(interaction, partial(handler, interaction, *args))

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Only what fails before a command runs comes here: the responder handles the rest."""

        async def refuse() -> Reply:
            if isinstance(error, app_commands.TransformerError):
                raise Rejected("I can't see what you picked. Check that I have access to it.")
            if isinstance(error, app_commands.CommandInvokeError):
                raise error
            return await _outdated()

        await self.context.responder.answer(interaction, refuse)

    async def drain(self) -> None:
        """Stop taking requests, and finish those under way."""
        self.context.sender.closing = True
        for shard in self.shards.values():
            await shard.disconnect()
        await asyncio.sleep(0.05)  # For requests that have arrived but not yet begun.
        if busy := [task for task in self.context.busy if not task.done()]:
            await asyncio.wait(busy, timeout=DRAIN_SECONDS)
