"""The daily post, and the edits that make it a scoreboard."""

import asyncio
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.cogs.base import Cog
from bot.discord_io.card_editor import CardKind
from bot.discord_io.context import BotContext
from bot.discord_io.errors import UNREACHABLE, retried_next_pass
from bot.discord_io.outlet import CLOCK_SLACK, ChannelOutlet
from bot.discord_io.permissions import FOR_THREADS, lacking, open_channel
from bot.discord_io.screen import Screen
from bot.records.cards import ACTIVITY, POST, Card, CardKey
from bot.services.announcements import DuePost, OwedPost
from bot.services.delivery import NotSent
from bot.services.posts import Post
from bot.views.post import activity_marker, activity_screen, post_marker, post_screen

THREAD_EXISTS = 160004


def _pings(role: discord.Role | None) -> discord.AllowedMentions:
    pings = discord.AllowedMentions.none()
    if role and role.is_default():
        pings.everyone = True
    elif role:
        pings.roles = [role]
    return pings


class PostCog(Cog):
    def __init__(self, context: BotContext) -> None:
        super().__init__(context)
        self._queued: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._started_at = self.now()
        context.cards.kinds[POST] = CardKind(self._redraw, post_marker)
        context.cards.kinds[ACTIVITY] = CardKind(self._draw_activity, activity_marker)

    @Cog.listener()
    async def on_due(self) -> None:
        """Passes may overlap, so each leaves alone the servers that another has queued."""
        self.context.delay_shutdown()
        with retried_next_pass("Announcing"):
            owed = await self.services.announcements.owed(self.context.shards, self.now())
            mine = [
                post
                for post in owed
                if self.bot.get_guild(post.server) and post.server not in self._queued
            ]
            self._queued.update(post.server for post in mine)
            try:
                await self.context.sender.each(mine, self._deliver_owed, urgent=True)
            finally:
                self._queued.difference_update(post.server for post in mine)

    @Cog.listener()
    async def on_settings_changed(self, server: int) -> None:
        self.context.delay_shutdown()
        await self._deliver(server, look_first=True, add_extras=True)

    async def _deliver_owed(self, owed: OwedPost) -> None:
        await self._deliver(owed.server, self._may_be_out_already(owed))

    def _may_be_out_already(self, owed: OwedPost) -> bool:
        """A post that fell due before start-up may be missing only from a restored backup."""
        if owed.due_at >= self._started_at:
            return False
        channel = open_channel(self.bot, owed.server, owed.channel)
        if channel is None or channel.last_message_id is None:
            return owed.has_posted_before
        last_message_at = discord.utils.snowflake_time(channel.last_message_id).timestamp()
        return last_message_at >= owed.due_at - CLOCK_SLACK

    async def _deliver(self, server: int, look_first: bool, add_extras: bool = False) -> None:
        announcements = self.services.announcements
        async with self._locks.setdefault(server, asyncio.Lock()):
            with retried_next_pass(f"The announcement in server {server}"):
                now = self.now()
                post = await announcements.todays(server, now)
                if not post or not (channel := open_channel(self.bot, server, post.channel)):
                    return
                open_thread = partial(self._open_thread, channel, post.day)
                if add_extras:
                    await announcements.add_extras(post, now, open_thread)
                if post.due_at <= now:
                    outlet = self._outlet(channel, post, now)
                    await announcements.deliver(post, now, outlet, open_thread, look_first)

    def _outlet(self, channel: discord.TextChannel, due: DuePost, now: float) -> ChannelOutlet:
        async def draw() -> Screen:
            post = await self.services.posts.post(
                due.server, due.day, self.context.membership.leavers
            )
            return self._screen(post, due.card_key)

        return ChannelOutlet(
            self.bot,
            self.context.sender,
            channel.id,
            post_marker(due.card_key),
            draw,
            channel.permissions_for(channel.guild.me).read_message_history,
            meant_for=now,
            allowed_mentions=_pings(channel.guild.get_role(due.settings.role or 0)),
        )

    async def _open_thread(
        self, channel: discord.TextChannel, day: int, message: int
    ) -> int | None:
        """A thread takes its message's id. Without one, grids go where they are asked for."""
        if channel.guild.get_thread(message):
            return message
        if lacking(channel.permissions_for(channel.guild.me), FOR_THREADS):
            return None
        post = channel.get_partial_message(message)
        opening = partial(post.create_thread, name=f"Sameday #{day}", auto_archive_duration=1440)
        with suppress(NotSent, *UNREACHABLE):
            try:
                return (await self.context.sender.call(opening)).id
            except discord.HTTPException as error:
                return message if error.code == THREAD_EXISTS else None
        return None

    def _screen(self, post: Post, key: CardKey) -> Screen:
        guild = self.bot.get_guild(post.server)
        role = guild.get_role(post.settings.role or 0) if guild else None
        return post_screen(post, key, role.id if role else None)

    async def _redraw(self, card: Card) -> Screen:
        posts, find_leavers = self.services.posts, self.context.membership.leavers_if_idle
        post = await posts.post(card.server, card.key.day, find_leavers)
        calendar = await self.services.calendars.of_server(card.server)
        if card.key.day < calendar.day(self.now()):
            return self._screen(post._replace(is_past=True), card.key)
        await posts.owe_activity(post, card.key.channel, self.now())
        return self._screen(post, card.key)

    async def _draw_activity(self, card: Card) -> Screen:
        return activity_screen(await self.services.posts.activity(card), card.key)
