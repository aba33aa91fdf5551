"""The Discord client: all the wiring, in one place."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.base import Cog
from bot.cogs.boards import BoardsCog
from bot.cogs.cards import CardsCog
from bot.cogs.duels import DuelsCog
from bot.cogs.games import GAME_COGS
from bot.cogs.post import PostCog
from bot.cogs.reminders import RemindersCog
from bot.cogs.settings import SettingsCog
from bot.cogs.setup import SetupCog
from bot.cogs.shared_boards import SharedBoardsCog
from bot.cogs.sharing import SharingCog
from bot.cogs.standings import StandingsCog
from bot.cogs.today import TodayCog
from bot.cogs.upkeep import UpkeepCog
from bot.discord_io.command_sync import (
    command_payload,
    commands_digest,
    fit_commands,
    send_commands,
)
from bot.discord_io.context import BotContext
from bot.discord_io.custom_ids import Control
from bot.discord_io.errors import retried_next_pass
from bot.discord_io.screen import Reply
from bot.services import Services
from puzzles.typed import Rejected

log = logging.getLogger(__name__)

COGS: Sequence[type[Cog]] = (
    *GAME_COGS.values(),
    BoardsCog,
    SharingCog,
    TodayCog,
    StandingsCog,
    DuelsCog,
    SharedBoardsCog,
    SettingsCog,
    SetupCog,
    PostCog,
    CardsCog,
    RemindersCog,
    UpkeepCog,
)
DRAIN_SECONDS = 8

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _outdated(*_: object) -> Reply:
    raise Rejected("That is from an older version of me. /today has the puzzles.")


class Sameday(commands.AutoShardedBot):
    def __init__(
        self,
        services: Services,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        limit_times: float = 1,
    ) -> None:
        """`limit_times` scales Discord's request limit, for a simulation that has none."""
        sharding: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.share = len(shard_ids) / shard_count if shard_ids and shard_count else 1
        self.context = BotContext(self, services, self.share * limit_times)
        self.tree.error(self._on_command_error)

    async def load_cogs(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.context))

    async def load_commands(self) -> None:
        await self.load_cogs()
        if self.application:
            fit_commands(self.tree, self.application)

    def command_payload(self) -> list[dict[str, Any]]:
        return command_payload(self.tree)

    async def setup_hook(self) -> None:
        await self.load_commands()
        if 0 in (self.shard_ids or [0]):
            await self.context.services.shards.sync_commands(
                commands_digest(self.tree), partial(send_commands, self.tree)
            )

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.share < 1:
            with retried_next_pass("Booking a turn to connect"):
                wait = await self.context.services.shards.identify_turn(self.context.clock.now())
                return await asyncio.sleep(wait)
        return await super().before_identify_hook(shard_id, initial=initial)

    @property
    def _is_working(self) -> bool:
        return self.is_ready() and not self.context.sender.closing

    def wake(self) -> None:
        """Do whatever is due this minute. Any number of wakes does no harm."""
        if self._is_working:
            self.dispatch("due")

    def tick(self) -> None:
        """The same, for what can't wait a minute."""
        if self._is_working:
            self.dispatch("tick")

    async def on_shard_connect(self, shard_id: int) -> None:
        """Excuse any days that were lost, before the first win after them is scored."""
        self.context.clock.forget()
        with retried_next_pass("Noting an outage"):
            await self.context.services.uptime.note_gap(
                self.context.shards, self.context.clock.now()
            )

    async def on_ready(self) -> None:
        log.info("Ready in %d servers", len(self.guilds))
        self.wake()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.custom_id is not None:
            self.context.delay_shutdown()
            control = Control.decode(interaction.custom_id)
            handler = self.context.taps.get(type(control), _outdated) if control else _outdated
            await self.context.responder.answer(interaction, partial(handler, interaction, control))
            # An interaction is a reference cycle. This frees most of it now, with no collector.
            interaction.message = None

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
        self.context.services.library.fresh.stop()
        for shard in self.shards.values():
            await shard.disconnect()
        await asyncio.sleep(0.05)  # For requests that have arrived but not yet begun.
        if busy := [task for task in self.context.busy if not task.done()]:
            await asyncio.wait(busy, timeout=DRAIN_SECONDS)
