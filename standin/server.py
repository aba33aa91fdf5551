"""The stand-in itself, and the players' side of it: send an interaction, await its reply."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Self

from aiohttp import web

from standin import limits, payloads
from standin.application import Application
from standin.clock import Clock
from standin.gateway import Gateway
from standin.interactions import Interaction, Interactions
from standin.messages import Messages
from standin.payloads import COMMAND, SUBMIT, TAP, Json, Value
from standin.rest import Rest
from standin.wire import Wire


def words_of(message: Json) -> str:
    """All the text in a message."""
    return "\n".join(
        filter(None, [message.get("content"), *map(words_of, message.get("components", ()))])
    )


class Reply(dict[str, Any]):
    """The first thing that a player was shown, as it was then: a message, or a modal."""

    __slots__ = ("interaction",)

    def __init__(self, content: Json, interaction: Interaction) -> None:
        super().__init__(content)
        self.interaction = interaction


class StandIn:
    """When `strict`, it refuses payloads that are over Discord's limits, and fails on exit."""

    def __init__(
        self, servers: int = 1, shard_count: int = 1, now: float | None = None, strict: bool = True
    ) -> None:
        self.servers = [payloads.server_id(number) for number in range(servers)]
        self._joined = frozenset(self.servers)
        self._clock = Clock(now)
        self.now, self.snowflake = self._clock.now, self._clock.snowflake
        self._store = Messages(self._clock, strict)
        self.wire = Wire()
        self.application = Application(strict)
        self.gateway = Gateway(self.servers, shard_count, self._store.last_in)
        self.rest = Rest(self.gateway, self._clock, self._store, self.application)
        self.interactions = Interactions(self._clock, self._store, strict)
        self.url = ""

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        handlers = self.interactions.handlers() | self.rest.handlers()
        app.add_routes(self.wire.route(route, handler) for route, handler in handlers.items())
        app.router.add_get("/", self.gateway.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.url, self.gateway.url = f"http://{address}", f"ws://{address}/"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        if self.wire.invalid:
            raise AssertionError(f"Discord would refuse these: {self.wire.invalid}")

    @property
    def clock_offset(self) -> float:
        return self._clock.offset

    @clock_offset.setter
    def clock_offset(self, seconds: float) -> None:
        self._clock.offset = seconds

    @property
    def latency(self) -> float:
        """Seconds added to each HTTP round trip, half on the way in and half on the way out."""
        return self.wire.latency

    @latency.setter
    def latency(self, seconds: float) -> None:
        self.wire.latency = seconds

    @property
    def calls(self) -> int:
        """How many requests were made in answer to interactions."""
        return self.interactions.calls

    async def until(self, condition: Callable[[], object], seconds: float = 40) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                await asyncio.sleep(0.01)

    def visible(self, channel: int) -> list[Json]:
        """The bot's posts and public replies that are in a channel now, oldest first."""
        return [each for each in self._store.public.values() if each["channel_id"] == str(channel)]

    def current(self, message: Json) -> Json | None:
        """A public message as it is now, or None if it has been deleted."""
        return self._store.public.get(int(message["id"]))

    def delete(self, message: Json) -> None:
        """Delete a message, as a moderator would."""
        self._store.delete(message)

    def chat(self, channel: int) -> None:
        """Somebody says something. The bot sees only the channel's `last_message_id` change."""
        self._store.last_in[channel] = self.snowflake()

    async def slash(
        self,
        player: int,
        name: str,
        server: int = 0,
        *,
        age: float = 0,
        shard: int | None = None,
        **options: Value,
    ) -> Reply:
        data = payloads.command(name, options)
        return await self._interact(COMMAND, player, server, data, None, age, shard)

    async def tap(
        self,
        player: int,
        message: Json,
        custom_id: str,
        server: int = 0,
        *,
        values: Sequence[Value] | None = None,
        age: float = 0,
        shard: int | None = None,
    ) -> Reply:
        """Press a button, or with `values`, pick from a select."""
        data = payloads.tap(custom_id, values)
        return await self._interact(TAP, player, server, data, message, age, shard)

    async def submit(
        self,
        player: int,
        message: Json | None,
        custom_id: str,
        text: str,
        server: int = 0,
        *,
        box: str = "text",
        age: float = 0,
        shard: int | None = None,
    ) -> Reply:
        """Submit a modal with one text box, opened from `message`."""
        data = payloads.submit(custom_id, box, text)
        return await self._interact(SUBMIT, player, server, data, message, age, shard)

    async def fill(self, player: int, modal: Reply, text: str, shard: int | None = None) -> Reply:
        """Submit the modal that a command or tap returned."""
        box = next(p for p in limits.parts(modal["components"]) if p["type"] == limits.TEXT_BOX)
        opener = modal.interaction
        data = payloads.submit(modal["custom_id"], box["custom_id"], text)
        return await self._interact(SUBMIT, player, opener.server, data, opener.tapped, 0, shard)

    async def _interact(
        self,
        kind: int,
        player: int,
        server: int,
        data: Json,
        message: Json | None,
        age: float,
        shard: int | None,
    ) -> Reply:
        """`age` backdates the interaction, and `shard` overrides the server's own.

        `GROUP_DM`, or a server that the bot is not in, is reached through a user install.
        """
        server = server or self.servers[0]
        if shard is None:
            shard = 0 if server == payloads.GROUP_DM else self.gateway.shard_of(server)
        session = self.gateway.sessions[shard]
        channel = self.gateway.channel(server)
        payload = payloads.interaction(self.snowflake(age), kind, channel, player, data)
        if server not in self._joined:
            payload = payloads.through_user_install(payload)
        if message:
            message = payload["message"] = self.current(message) or dict(message)
        interaction = Interaction(payload, message, age)
        content = interaction.first_content = asyncio.get_running_loop().create_future()
        self.interactions.open(interaction)
        try:
            await session.dispatch("INTERACTION_CREATE", payload)
            return Reply(await content, interaction)
        finally:
            self.interactions.retire(interaction)
