"""A loopback server in front of SimCord's page, where a visitor's taps wait their turn.

SimCord allows one action at a time, and its page was made for a world that stands still. Sent
straight there, a tap during a rival's turn would freeze the page, and one just after would be lost.
The gate also has the page scroll to each reply, which could otherwise arrive out of sight.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import orjson
from aiohttp import web
from yarl import URL

from bot.cli.demo.server import DemoServer

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 32 << 20
# These describe one connection, so they are not passed on.
OWN_HEADERS = {"connection", "content-length", "content-encoding", "transfer-encoding"}


class Gate:
    def __init__(self, page: URL, server: DemoServer, session: aiohttp.ClientSession) -> None:
        self._page, self._server, self._session = page, server, session
        self.url = page
        self.visited = asyncio.Event()

    async def handle(self, request: web.Request) -> web.Response:
        body = await request.read()
        if request.path == "/api/action":
            async with self._server.visitors_turn():
                return await self._act(request, body)
        response = await self._ask(request, request.method, request.path, body)
        if request.path in ("/api/pages", "/api/state") and (state := _json_in(response)):
            self.visited.set()
            # The page scrolls to its target whenever that changes.
            if (spotlight := str(self._server.spotlight)) in state["timeline"]:
                response.body = orjson.dumps(state | {"targetId": spotlight})
        return response

    async def _act(self, request: web.Request, body: bytes) -> web.Response:
        """An action names the newest revision: the bot itself deals with an outdated tap."""
        state = _json_in(await self._ask(request, "GET", "/api/state", b""))
        if state and request.content_type == "application/json":
            action = orjson.loads(body)
            body = orjson.dumps(action | {"published_revision": state["publishedRevision"]})
            if action["kind"] == "focus":  # They have chosen a target of their own.
                self._server.spotlight = None
        return await self._ask(request, request.method, request.path, body)

    async def _ask(self, request: web.Request, method: str, path: str, body: bytes) -> web.Response:
        """Ask SimCord, with this request's credentials."""
        headers = {
            name: self._readdressed(name, value)
            for name, value in _passed_on(request.headers).items()
        }
        url = self._page.with_path(path).with_query(request.query)
        async with self._session.request(method, url, headers=headers, data=body) as answer:
            kept = _passed_on(answer.headers)
            return web.Response(status=answer.status, headers=kept, body=await answer.read())

    def _readdressed(self, name: str, value: str) -> str:
        """Only the gate's own address becomes the page's, so SimCord still refuses other sites."""
        own = [self.url, self.url.with_host("localhost")]
        if name.lower() == "host" and value in [each.host_port_subcomponent for each in own]:
            return self._page.authority
        if name.lower() == "origin" and value in [str(each.origin()) for each in own]:
            return str(self._page.origin())
        return value


def _passed_on(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if name.lower() not in OWN_HEADERS}


def _json_in(response: web.Response) -> Any:
    return orjson.loads(response.text or "") if response.status == 200 else None


@asynccontextmanager
async def gate_before(page: str, port: int | None, server: DemoServer) -> AsyncIterator[Gate]:
    async with aiohttp.ClientSession() as session:
        gate = Gate(URL(page), server, session)
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.router.add_route("*", "/{path:.*}", gate.handle)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, port or 0).start()
            gate.url = gate.url.with_port(runner.addresses[0][1])
            yield gate
        finally:
            await runner.cleanup()
