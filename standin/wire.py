"""What every HTTP request goes through: reading, latency, injected faults and refusals."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

import orjson
from aiohttp import web

from standin.faults import DROP, DROP_AFTER, Fault, Faults, Refused, invalid_form
from standin.limits import OverLimit
from standin.recording import record

HEADERS = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
_FILE_NAME = re.compile(rb'name="files\[\d+\]"; filename="([^"]*)"')


class Call:
    """One request from the bot."""

    def __init__(self, request: web.Request, raw: bytes) -> None:
        self.request, self._raw = request, raw
        self.dropped = False
        if raw.startswith(b"--"):  # Multipart, whose first part is the JSON.
            start = raw.index(b"\r\n\r\n") + 4
            raw = raw[start : raw.index(b"\r\n", start)]
        self.body: Any = orjson.loads(raw) if raw else None

    def id(self, name: str) -> int:
        """An id in the path."""
        return int(self.request.match_info[name])

    def files(self) -> set[str]:
        return {name.decode() for name in _FILE_NAME.findall(self._raw)}

    def suffer(self, faults: Faults | None) -> None:
        """Use up the next injected fault, if there is one."""
        fault = faults.pop(0) if faults else None
        self.dropped = fault in (DROP, DROP_AFTER)
        if fault == DROP:
            raise Refused(Fault(503))  # Stops the work. The bot never gets this answer.
        if isinstance(fault, int):
            raise Refused(Fault(fault))
        if isinstance(fault, Fault):
            raise Refused(fault)


# Returns the answer's JSON, or None for 204 No Content.
Handler = Callable[[Call], Any]


class Wire:
    def __init__(self) -> None:
        self.latency = 0.0
        self.refusals: Counter[int] = Counter()  # By status.
        self.invalid: list[str] = []

    def route(self, route: str, handler: Handler) -> web.RouteDef:
        async def serve(request: web.Request) -> web.Response:
            call = Call(request, await request.read())
            record(request.method, request.path, call.body)
            if self.latency:
                await asyncio.sleep(self.latency / 2)
            response = self._answer(call, handler)
            if self.latency:
                await asyncio.sleep(self.latency / 2)
            if call.dropped and request.transport:
                request.transport.abort()
            return response

        method, path = route.split()
        return web.route(method, path, serve)

    def _answer(self, call: Call, handler: Handler) -> web.Response:
        try:
            body = handler(call)
        except Refused as refused:
            return self._refusal(call, refused.fault)
        except OverLimit as error:
            self.invalid.append(f"{call.request.method} {call.request.path}: {error}")
            return self._refusal(call, invalid_form([error.field], error.reason))
        if body is None:
            return web.Response(status=204, headers={"Content-Type": "text/html"})
        return web.Response(body=orjson.dumps(body), headers=HEADERS)

    def _refusal(self, call: Call, fault: Fault) -> web.Response:
        if not call.dropped:
            self.refusals[fault.status] += 1
        return web.Response(body=orjson.dumps(fault.body()), status=fault.status, headers=HEADERS)
