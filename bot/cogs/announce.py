"""The daily post: once per server per day, whatever crashes or reconnects come between."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.cogs.base import BotContext, Cog, now, retried_next_pass
from bot.discord_io.permissions import FOR_THREADS, lacking, open_channel
from bot.discord_io.responder import UNREACHABLE, describe
from bot.discord_io.sender import is_final
from bot.store.ledger import POSTED, REFUSED, SENDING
from bot.store.servers import Setup
from bot.views.announcement import announcement_screen, marker

log = logging.getLogger(__name__)

NONCE_SECONDS = 90  # Discord remembers a nonce for "a few minutes"; this is safely inside that.
CLOCK_SLACK = 60


def _holds(components: object, custom_id: str) -> bool:
    return isinstance(components, list) and any(
        getattr(part, "custom_id", None) == custom_id
        or _holds(getattr(part, "children", None), custom_id)
        for part in components
    )


class Announce(Cog):
    def __init__(self, context: BotContext) -> None:
        super().__init__(context)
        self._queued: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @Cog.listener()
    async def on_due(self) -> None:
        """Passes may overlap, so each leaves alone the servers that another has queued."""
        self.context.delay_shutdown()
        with retried_next_pass("Announcing"):
            owed = await self.services.announcements.owed(self.services.calendar.day(now()))
            mine = [
                server
                for server in owed
                if self.bot.get_guild(server) and server not in self._queued
            ]
            self._queued.update(mine)
            try:
                await self.context.sender.each(mine, self.deliver)
            finally:
                self._queued.difference_update(mine)

    @Cog.listener("on_channel_chosen")
    async def deliver(self, server: int) -> None:
        self.context.delay_shutdown()
        async with self._locks.setdefault(server, asyncio.Lock()):
            with retried_next_pass(f"The announcement in server {server}"):
                setup = await self.services.servers.setup(server)
                if channel := open_channel(self.bot, server, setup.channel):
                    await self._deliver(channel, setup, self.services.calendar.day(now()))

    async def _deliver(self, channel: discord.TextChannel, setup: Setup, day: int) -> None:
        ledger, server = self.services.announcements, channel.guild.id
        entry = await ledger.entry(server, day)
        if entry and entry.status != SENDING:
            return None
        if not entry and not await ledger.claim(server, day, channel.id, now()):
            return None
        try:
            post = await (
                self._resume(channel, setup, day, entry.claimed_at)
                if entry
                else self._post(channel, setup, day)
            )
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.warning("No announcement in server %s until tomorrow: %s", server, describe(error))
            return await ledger.settle(server, day, REFUSED)
        if post is None:
            log.warning("Skipped a post in server %s that may have gone out already", server)
            return await ledger.settle(server, day, REFUSED)
        thread = await self._open_thread(channel, post, day) if setup.thread else None
        return await ledger.settle(server, day, POSTED, thread)

    async def _resume(
        self, channel: discord.TextChannel, setup: Setup, day: int, since: int
    ) -> discord.Message | None:
        """Finish a delivery that was cut short, and may or may not have landed."""
        if channel.permissions_for(channel.guild.me).read_message_history:
            return await self._find(channel, day, since) or await self._post(channel, setup, day)
        # With no way to look, a missed post is better than a second ping.
        return await self._post(channel, setup, day) if now() - since < NONCE_SECONDS else None

    async def _find(
        self, channel: discord.TextChannel, day: int, since: int
    ) -> discord.Message | None:
        async def page(after: datetime | discord.Message) -> list[discord.Message]:
            return [message async for message in channel.history(limit=100, after=after)]

        start: datetime | discord.Message = datetime.fromtimestamp(since - CLOCK_SLACK, UTC)
        while True:
            messages = await self.context.sender.call(partial(page, start))
            for message in messages:
                if message.author.id == channel.guild.me.id and _holds(
                    message.components, marker(day)
                ):
                    return message
            if len(messages) < 100:
                return None
            start = messages[-1]

    async def _post(self, channel: discord.TextChannel, setup: Setup, day: int) -> discord.Message:
        guild = channel.guild
        recap = await self.services.announcements.recap(guild.id, day, self.context.find_leavers)
        role = guild.get_role(setup.role or 0)
        screen = announcement_screen(
            guild.id, day, setup if role else setup._replace(role=None), recap
        )
        pings = discord.AllowedMentions.none()
        if role:
            pings.everyone, pings.roles = role.is_default(), not role.is_default() and [role]
        return await self.context.sender.send(channel, screen, f"{channel.id}:{day}", pings)

    async def _open_thread(
        self, channel: discord.TextChannel, post: discord.Message, day: int
    ) -> int | None:
        """A thread takes its message's id. Without one, grids go where they are asked for."""
        if post.flags.has_thread:
            return post.id
        if not lacking(channel.permissions_for(channel.guild.me), FOR_THREADS):
            with suppress(*UNREACHABLE):
                opening = partial(
                    post.create_thread, name=f"Sameday #{day}", auto_archive_duration=1440
                )
                return (await self.context.sender.call(opening)).id
        return None
