"""The simulated server: who is in it, its clock, and what happens in it each second."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
import simcord

from bot.cli.demo.channel import ChannelView
from bot.cli.demo.client import DemoBot
from bot.cli.demo.dailies import RivalsDay
from bot.cli.demo.guide import NEXT_DAY, WELCOME, guide_screen
from bot.cli.demo.matches import RivalsMatches
from bot.cli.demo.rivals import SKILLS, Rival
from bot.discord_io import controls
from bot.discord_io.adapter import as_message
from bot.services.servers import games_of_day
from bot.store import uptime
from puzzles.typed import Rejected

BEAT_SECONDS = 0.5
MORNING = 9  # The hour that a skip lands on.
PAUSE_SECONDS = 3  # After the visitor's tap, before a new message may move what they see.
ABANDONED_AFTER = 180  # Seconds untouched, after which a board no longer holds messages back.


class DemoServer:
    """SimCord allows one action at a time, so the visitor and the rivals take turns."""

    def __init__(self, env: simcord.Env, bot: DemoBot) -> None:
        self._env, self._bot, self._services = env, bot, bot.context.services
        self._turn = asyncio.Lock()
        self._skipped = self._tapped_at = 0.0
        self.spotlight: int | None = None  # The message that the page should bring into view.

    @property
    def _now(self) -> float:
        return self._env.now().timestamp()

    async def _catch_up(self) -> None:
        """SimCord's clock stands still unless it is moved."""
        await self._env.advance_time(max(0, time.time() + self._skipped - self._now))

    async def _leap(self) -> None:
        """Catch up after a long gap, which the bot must not take for an outage and excuse."""
        await self._catch_up()
        await uptime.beat(self._services.db, self._bot.context.shards, int(self._now))

    async def open(self) -> None:
        """Make the server and its past, and have the guide and the day's post sent."""
        env = self._env
        await self._leap()
        if self._bot.user:
            await self._bot.user.edit(username="Sameday")
        self._guild = guild = env.create_guild("Sameday demo")
        await env.settle()
        self.channel = guild.create_text_channel("puzzles", topic="A simulated server")
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.visitor = guild.add_member(env.create_user("Guest"), roles=[admins])
        rivals = [guild.add_member(env.create_user(name), roles=[admins]) for name in SKILLS]
        self._rivals = [Rival(actor, self._services) for actor in rivals]
        self._matches = RivalsMatches(self._services, self._rivals)
        for rival in self._rivals:
            await rival.play_the_past(await self._today())
        await self._begin_day()
        await self._say(WELCOME)
        self.spotlight = self._newest()
        await rivals[0].slash(self.channel, "setup", channel=self.channel)

    @asynccontextmanager
    async def visitors_turn(self) -> AsyncIterator[None]:
        async with self._turn:
            await self._catch_up()
            self._tapped_at = self._now
            before = self._newest()
            yield
            if (newest := self._newest()) > before:
                self.spotlight = newest

    async def live(self, preview: simcord.Preview) -> None:
        """Play the rivals for ever, and show the page whatever changes."""
        async with self._turn:
            await self._catch_up()
            self._day.start_at(self._now)
        shown: list[object] = []
        while True:
            async with self._turn:
                with suppress(Rejected):  # The bot may turn a rival down, as it may anyone.
                    await self._beat()
                if (edition := self._view().edition()) != shown:
                    shown = edition
                    await preview.refresh()
            await asyncio.sleep(BEAT_SECONDS)

    def _view(self) -> ChannelView:
        return ChannelView(self.channel.history(viewer=self.visitor))

    def _newest(self) -> int:
        return max((message.id for message in self._view().messages), default=0)

    async def _today(self) -> int:
        return (await self._services.calendars.of_server(self._guild.id)).day(self._now)

    async def _beat(self) -> None:
        await self._catch_up()
        if self._bot.skip_wanted:
            await self._skip_to_tomorrow()
        if self._day.day != await self._today():
            await self._begin_day()
        view = self._view()
        await self._day.play_on(self._now)
        await self._matches.play_on(view, self._now)
        if not await self._visitor_is_busy(view):
            await self._day.share(self.channel, self.visitor.id, self._now)

    async def _begin_day(self) -> None:
        today, settings = await self._today(), await self._services.servers.settings(self._guild.id)
        games = games_of_day(settings, today)
        self._day = RivalsDay(self._services, self._rivals, today, games, self._now)
        await self._day.head_start(self._now)

    async def _skip_to_tomorrow(self) -> None:
        self._bot.skip_wanted = False
        await self._day.wind_up(self._now)
        await self._matches.wind_up(self._now)
        calendar = await self._services.calendars.of_server(self._guild.id)
        settings = await self._services.servers.settings(self._guild.id)
        morning = calendar.moment(await self._today() + 1, max(MORNING, settings.hour))
        self._skipped += morning - self._now
        await self._leap()
        await self._begin_day()
        self._bot.wake()
        await self._env.settle()
        self.spotlight = self._newest()
        await self._say(NEXT_DAY)

    async def _say(self, advice: str) -> None:
        channel = self._bot.get_partial_messageable(self.channel.id)
        await channel.send(**as_message(guide_screen(advice)))

    async def _visitor_is_busy(self, view: ChannelView) -> bool:
        """Whether a new message would push away something that they are playing."""
        if self._now < self._tapped_at + PAUSE_SECONDS:
            return True
        services, visitor = self._services, self.visitor
        caller = await services.calendars.caller(visitor.id, visitor.name, None, self._now)
        own = {found.control.puzzle for found in view.controls(controls.Type)}
        boards = [(await services.play.context(caller, each)).stored for each in own]
        for found in view.controls(controls.SharedType):
            boards.append((await services.shared_boards.get(found.control.match_id)).stored)
        return any(
            board and not board.ending and self._now < board.touched_at + ABANDONED_AFTER
            for board in boards
        )
