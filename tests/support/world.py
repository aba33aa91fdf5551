"""The real bot on a real database, in SimCord."""

import asyncio
import contextvars
from contextlib import AsyncExitStack
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import discord
import simcord

from bot.cli.demo import simulated_bot
from bot.cogs.games import GAME_COGS
from bot.records.servers import Shards
from bot.services import Services
from bot.store import uptime
from bot.store.sqlite import SQLite
from puzzles.games import GAMES
from puzzles.seed import Seed, date_of
from tests.support.messages import assert_within_limits, parts, text_in

DAY = 731  # SimCord's clock starts at the first moment of this day, a Thursday.
OPTIONS = {key: cog.option for key, cog in GAME_COGS.items()}


def puzzle(game, day=DAY):
    return GAMES[game].generate(Seed(game, day))


class Seen:
    """A message as it was at one moment."""

    def __init__(self, message):
        self.message = message
        self.components = [
            part if isinstance(part, dict) else part.to_dict() for part in message.components
        ]
        self.text = message.content or text_in(self.components)
        self.private = message.flags.ephemeral
        self.buttons = {p["label"]: p for p in parts(self.components) if p["type"] == 2}
        self.menus = [part for part in parts(self.components) if part["type"] in (3, 6, 8)]
        self.alt = "".join(
            p["items"][0]["description"] for p in parts(self.components) if p["type"] == 12
        )
        if not message.content:
            assert_within_limits(self.components)

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"{self.text}\n{self.alt}\n{list(self.buttons)}"


class Player:
    def __init__(self, world, actor, channel=None):
        self.world, self.actor, self.channel, self.id = world, actor, channel, actor.id

    async def _seen(self, action):
        self.world.env.backend.advance_clock(0.3)  # Slowly enough for the limit on actions.
        result = await action
        seen = Seen(result.response)
        seen.then = [Seen(message) for message in result.followups]
        return seen

    async def slash(self, name, **options):
        where = [self.channel] if self.channel else []
        return await self._seen(self.actor.slash(*where, name, **options))

    async def guess(self, game, text, **options):
        return await self.slash(f"{game} guess", **{OPTIONS[game]: text}, **options)

    async def give_up(self, game, **options):
        return await self.tap(await self.guess(game, "/giveup", **options), "Give up")

    async def win(self, game, day=None):
        number = self.world.today if day is None else day
        for move in puzzle(game, number).solution:
            board = await self.guess(game, move, day=str(number))
        assert "Solved!" in board
        return board

    async def tap(self, seen, label):
        return await self._seen(
            self.actor.click(seen.message, custom_id=seen.buttons[label]["custom_id"])
        )

    async def switch(self, setting):
        panel = await self.slash("settings")
        ids = [part.get("custom_id", "") for part in parts(panel.components)]
        custom_id = next(each for each in ids if each.startswith(f"set:{setting}:"))
        return await self._seen(self.actor.click(panel.message, custom_id=custom_id))

    async def choose(self, seen, prompt, *values):
        menu = next(menu for menu in seen.menus if menu["placeholder"].startswith(prompt))
        return await self._seen(
            self.actor.select(seen.message, values, custom_id=menu["custom_id"])
        )

    async def enter(self, seen, text, label="Guess"):
        return await self.submit(await self.actor.click(seen.message, label=label), text)

    async def submit(self, modal, text):
        return await self._seen(self.actor.submit_modal(modal, {"text": text}))


class Server:
    def __init__(self, world, guild):
        self.world, self.guild = world, guild
        self.channel = guild.create_text_channel("puzzles")
        managers = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.admin = self.join("Admin", roles=[managers])

    def join(self, who, **options):
        user = self.world.env.create_user(who) if isinstance(who, str) else who.actor.user
        return Player(self.world, self.guild.add_member(user, **options), self.channel)

    async def set_up(self, **options):
        return await self.admin.slash("setup", channel=self.channel, **options)

    def public(self, channel=None):
        history = (channel or self.channel).history()
        return [Seen(m) for m in history if m.components and not m.flags.ephemeral]

    def posts(self, channel=None):
        return [seen for seen in self.public(channel) if "Today's puzzles are ready" in seen]


class World:
    def __init__(self, path, database=SQLite):
        self._path, self._database, self._stack = path, database, AsyncExitStack()
        self._context = contextvars.copy_context()

    def _in_context(self, work):
        """SimCord must start and stop in one context, which pytest's fixtures do not."""
        return asyncio.Task(work, context=self._context)

    async def _new_bot(self, zone, now):
        self.db = await self._stack.enter_async_context(self._database(self._path))
        self.zone = ZoneInfo(zone)
        self.services = Services(self.db, self.zone)
        await self.services.start(now)
        # Making puzzles ahead is slow, and tested on its own.
        self.services.library.make_ahead = self.services.library.fresh.restock = self._skip
        return simulated_bot(self.services)

    async def _skip(self, *_):
        pass

    async def __aenter__(self):
        bot = await self._new_bot("UTC", datetime(2026, 1, 1, tzinfo=UTC).timestamp())
        self.env = await self._in_context(
            self._stack.enter_async_context(simcord.run(bot, settle_timeout=30))
        )
        return self

    async def __aexit__(self, *_):
        await self._in_context(self._stack.aclose())

    async def restart(self, zone=None):
        await self.db.close()
        bot = await self._new_bot(zone or self.zone.key, self.env.now().timestamp())
        await self._in_context(self.env.restart_bot(bot))

    async def server(self, name="Server"):
        guild = self.env.create_guild(name)
        await self.env.settle()
        return Server(self, guild)

    @property
    def now(self):
        return self.env.now().timestamp()

    @property
    def today(self):
        return self.services.calendars.host.day(self.now)

    async def caller(self, player, server=None):
        guild = server and server.guild.id
        return await self.services.calendars.caller(player.id, player.actor.name, guild, self.now)

    async def go_to(self, day, clock="12:00", zone=None, down=False):
        """The bot stays up meanwhile, with its heartbeat, unless it is `down`."""
        zone = ZoneInfo(zone) if zone else self.zone
        when = datetime.combine(date_of(day), time.fromisoformat(clock), zone)
        await self.wait(when.timestamp() - self.now, down)

    async def wait(self, seconds, down=False):
        if down:
            await uptime.beat(self.db, Shards(), int(self.now))
        await self.env.advance_time(seconds)
        if not down:
            await uptime.beat(self.db, Shards(), int(self.now))

    async def _fire(self, job):
        with self.env._bot_scope():
            job()
        await self.env.settle()

    async def wake(self):
        """What the scheduler does each minute. SimCord's clock cannot fire it."""
        await self._fire(self.env.bot.wake)

    async def tick(self):
        """What the scheduler does each second."""
        await self._fire(self.env.bot.tick)

    async def catch_up(self):
        """Wait until every card may be edited again, and edit them and any that this brings."""
        await self.wait(21)
        await self.tick()
        await self.tick()

    async def tidy_up(self):
        """Two wakes a minute apart, as work that can't be undone waits for a steady clock."""
        await self.wake()
        await self.wait(60)
        await self.wake()
