"""What the cogs share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakSet

import discord
from discord.ext import commands

from bot.discord_io.card_editor import CardEditor
from bot.discord_io.clock import Clock
from bot.discord_io.custom_ids import Control
from bot.discord_io.membership import MembershipCheck
from bot.discord_io.rate_limit import RateLimit
from bot.discord_io.responder import Responder
from bot.discord_io.screen import Reply
from bot.discord_io.sender import PacedSender
from bot.records.servers import Shards
from bot.services import Services

TapHandler = Callable[[discord.Interaction, Any], Awaitable[Reply]]


class BotContext:
    def __init__(self, bot: commands.AutoShardedBot, services: Services, share: float) -> None:
        """`share` is this process's part of the bot's request limit."""
        self.bot, self.services = bot, services
        self.clock = Clock()
        self.responder = Responder(self.clock)
        self.sender = PacedSender(self.clock, share)
        self.membership = MembershipCheck(bot)
        self.cards = CardEditor(bot, services.cards, self.sender, self.clock)
        self.public_taps = RateLimit(1, 5)  # A double tap must not post twice.
        self.taps: dict[type[Control], TapHandler] = {}
        self.busy: WeakSet[asyncio.Task[Any]] = WeakSet()

    @property
    def shards(self) -> Shards:
        count = self.bot.shard_count or 1
        return Shards(count, tuple(self.bot.shard_ids or range(count)))

    def delay_shutdown(self) -> None:
        """Make a shutdown wait for the current task."""
        if task := asyncio.current_task():
            self.busy.add(task)
