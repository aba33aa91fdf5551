"""The stand-in itself, and the players' side of it: send an interaction, await its reply."""

import asyncio
import itertools
import time
from collections.abc import Callable
from typing import Self

import orjson
from aiohttp import web

from standin import payloads
from standin.gateway import Gateway
from standin.payloads import Json
from standin.rest import Rest, answer

DISCORD_EPOCH_MS = 1420070400000
COMMAND, TAP, MODAL = 2, 3, 5
DEFERRED = (5, 6)


def words_of(message: Json) -> str:
    """All the text in a message."""
    return "\n".join(
        filter(None, [message.get("content"), *map(words_of, message.get("components", ()))])
    )


async def _body(request: web.Request) -> Json:
    raw = await request.read()
    if not raw.startswith(b"{"):  # Multipart, whose first part is the JSON.
        start = raw.index(b"\r\n\r\n") + 4
        raw = raw[start : raw.index(b"\r\n", start)]
    body: Json = orjson.loads(raw)
    return body


class StandIn:
    def __init__(self, servers: int = 1, shard_count: int = 1, now: float | None = None) -> None:
        self.servers = [payloads.server_id(number) for number in range(servers)]
        self.clock_offset = 0.0 if now is None else now - time.time()
        self.gateway = Gateway(self.servers, shard_count)
        self.rest = Rest(self.gateway, self.snowflake)
        self.url = ""
        self.calls = 0  # Made in answer to interactions.
        self._serial = itertools.count()
        self._waiting: dict[str, asyncio.Future[Json]] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.router.add_post("/interactions/{id}/{token}/callback", self._callback)
        app.router.add_patch("/webhooks/{application}/{token}/messages/@original", self._edit)
        app.router.add_get("/", self.gateway.handle)
        app.add_routes(self.rest.routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.url, self.gateway.url = f"http://{address}", f"ws://{address}/"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def now(self) -> float:
        return time.time() + self.clock_offset

    def snowflake(self) -> int:
        return int(self.now() * 1000) - DISCORD_EPOCH_MS << 22 | next(self._serial) % (1 << 22)

    async def until(self, condition: Callable[[], object], seconds: float = 40) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                await asyncio.sleep(0.01)

    async def slash(self, player: int, name: str, server: int = 0, **options: str) -> Json:
        return await self._interact(COMMAND, player, server, payloads.command(name, options))

    async def tap(self, player: int, message: Json, custom_id: str, server: int = 0) -> Json:
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(TAP, player, server, data, message)

    async def submit(
        self, player: int, message: Json, custom_id: str, text: str, server: int = 0
    ) -> Json:
        box = {"type": 18, "component": {"type": 4, "custom_id": "text", "value": text}}
        return await self._interact(
            MODAL, player, server, {"custom_id": custom_id, "components": [box]}, message
        )

    async def _interact(
        self, kind: int, player: int, server: int, data: Json, message: Json | None = None
    ) -> Json:
        server = server or self.servers[0]
        payload = payloads.interaction(self.snowflake(), kind, server, player, data)
        if message:
            payload["message"] = message
        reply = self._waiting[payload["token"]] = asyncio.get_running_loop().create_future()
        try:
            await self.gateway.sessions[self.gateway.shard_of(server)].dispatch(
                "INTERACTION_CREATE", payload
            )
            return await reply
        finally:
            del self._waiting[payload["token"]]

    def _deliver(self, request: web.Request, body: Json) -> Json:
        message = payloads.message(self.snowflake(), 1, body)
        reply = self._waiting.get(request.match_info["token"])
        if reply and not reply.done():
            reply.set_result(message)
        return message

    async def _callback(self, request: web.Request) -> web.Response:
        """Like Discord, it sends the whole message back, and discord.py parses it."""
        self.calls += 1
        body, receipt = await _body(request), {"id": request.match_info["id"]}
        if body["type"] in DEFERRED:
            return answer({"interaction": receipt})
        if body["type"] == 7:  # An edit stays private.
            body["data"]["flags"] |= 64
        resource = {"type": body["type"], "message": self._deliver(request, body["data"])}
        return answer({"interaction": receipt, "resource": resource})

    async def _edit(self, request: web.Request) -> web.Response:
        self.calls += 1
        return answer(self._deliver(request, await _body(request)))
