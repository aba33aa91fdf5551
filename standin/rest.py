"""The REST side, less interactions: the global limit, nonces and injected faults."""

import time
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from aiohttp import web

from standin import payloads
from standin.gateway import Gateway
from standin.payloads import Json

LIMIT = 50
DROP, DROP_AFTER = "drop the connection", "store the message, then drop the connection"
CODES = {403: 50013, 404: 10003}

Handler = Callable[[web.Request], Awaitable[web.Response]]


def answer(body: Any, status: int = 200) -> web.Response:
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=orjson.dumps(body), status=status, headers=headers)


def refusal(status: int, everywhere: bool = False) -> web.Response:
    wait = {"retry_after": 0.5, "global": everywhere} if status == 429 else {}
    return answer({"code": CODES.get(status, 0), "message": "Refused", **wait}, status)


class Rest:
    def __init__(self, gateway: Gateway, snowflake: Callable[[], int]) -> None:
        self._gateway, self._snowflake = gateway, snowflake
        self._recent: deque[float] = deque(maxlen=LIMIT)
        self.commands: list[Json] = []
        self.syncs = self.over_limit = 0
        self.messages: dict[int, list[Json]] = defaultdict(list)
        self.posted_at: list[float] = []
        self.nonces: dict[str, Json] = {}  # Clear it to leave the nonce window.
        self.faults: dict[int, list[int | str]] = {}  # By channel, used up from the front.
        self.tries: Counter[int] = Counter()

    def routes(self) -> list[web.RouteDef]:
        def constant(make: Callable[[int], Any]) -> Handler:
            async def handler(request: web.Request) -> web.Response:
                return answer(make(int(request.match_info.get("id", 0))))

            return handler

        gateway = self._gateway
        table = {
            "GET /users/@me": constant(lambda _: payloads.user(payloads.BOT)),
            "GET /oauth2/applications/@me": constant(lambda _: payloads.application()),
            "GET /gateway/bot": constant(
                lambda _: {
                    "url": gateway.url,
                    "shards": gateway.shard_count,
                    "session_start_limit": {},
                }
            ),
            "GET /guilds/{id}": constant(gateway.guild),
            "GET /guilds/{id}/channels": constant(lambda server: [payloads.channel(server)]),
            "GET /guilds/{server}/members/{id}": constant(payloads.member),
            "GET /applications/{id}/commands": constant(lambda _: self.commands),
            "PUT /applications/{id}/commands": self._sync,
            "GET /channels/{id}/messages": self._history,
            "POST /channels/{id}/messages": self._post,
            "POST /users/@me/channels": self._open_dm,
        }
        return [
            web.route(*route.split(), self._guarded(handler)) for route, handler in table.items()
        ]

    def _guarded(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.Response:
            if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                return refusal(401)
            if len(self._recent) == LIMIT and time.monotonic() - self._recent[0] < 1:
                self.over_limit += 1
                return refusal(429, everywhere=True)
            self._recent.append(time.monotonic())
            return await handler(request)

        return guarded

    async def _sync(self, request: web.Request) -> web.Response:
        self.syncs += 1
        ids = {"id": "1", "application_id": str(payloads.BOT), "version": "1"}
        self.commands = [command | ids for command in await request.json()]
        return answer(self.commands)

    async def _open_dm(self, request: web.Request) -> web.Response:
        """A player's DM channel has the player's id."""
        player = int((await request.json())["recipient_id"])
        return answer({"id": str(player), "type": 1, "recipients": [payloads.user(player)]})

    async def _history(self, request: web.Request) -> web.Response:
        after, messages = int(request.query["after"]), self.messages[int(request.match_info["id"])]
        return answer([message for message in messages if int(message["id"]) > after][:100][::-1])

    async def _post(self, request: web.Request) -> web.Response:
        channel, body = int(request.match_info["id"]), await request.json()
        self.tries[channel] += 1
        fault = self.faults[channel].pop(0) if self.faults.get(channel) else None
        if isinstance(fault, int):
            return refusal(fault)
        if fault != DROP and body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = payloads.message(self._snowflake(), channel, body)
            self.messages[channel].append(self.nonces[body["nonce"]])
            self.posted_at.append(time.monotonic())
        if fault and request.transport:
            request.transport.abort()
        return answer(self.nonces.get(body["nonce"]))
