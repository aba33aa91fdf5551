"""The WebSocket side: identify, resume, heartbeats, member checks and dispatch by shard."""

import time
from dataclasses import dataclass
from typing import Any

import orjson
from aiohttp import WSMsgType, web

from standin import payloads
from standin.payloads import Json


@dataclass
class Session:
    socket: web.WebSocketResponse
    sequence: int = 0

    async def send(self, frame: Json) -> None:
        await self.socket.send_frame(orjson.dumps(frame), WSMsgType.TEXT)

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        await self.send({"op": 0, "t": event, "s": self.sequence, "d": data})


class Gateway:
    def __init__(self, servers: list[int], shard_count: int, last_messages: dict[int, int]) -> None:
        self.url = ""
        self._last_messages = last_messages  # By channel.
        self.servers, self.shard_count = servers, shard_count
        self.permissions: dict[int, int] = {}  # The bot's, where it doesn't have them all.
        self.sessions: dict[int, Session] = {}
        self.identified_at: list[float] = []
        self.resumes = 0

    def shard_of(self, server: int) -> int:
        return (server >> 22) % self.shard_count

    def channel(self, server: int) -> Json:
        return payloads.channel(server, self._last_messages.get(payloads.channel_of(server)))

    def guild(self, server: int) -> Json:
        permissions = self.permissions.get(server, payloads.EVERYTHING)
        return payloads.guild(server, permissions, self.channel(server))

    async def drop(self, resumable: bool) -> None:
        for session in list(self.sessions.values()):
            if resumable:
                await session.socket.close(code=4000)
            else:
                await session.send({"op": 9, "d": False})

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        session = Session(web.WebSocketResponse(compress=False))
        await session.socket.prepare(request)
        await session.send({"op": 10, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in session.socket:
                if frame.type == WSMsgType.TEXT:
                    body = orjson.loads(frame.data)
                    await self._receive(session, body["op"], body["d"])
        except ConnectionError:
            pass  # The bot was killed.
        finally:
            self.sessions = {shard: s for shard, s in self.sessions.items() if s is not session}
        return session.socket

    async def _receive(self, session: Session, op: int, data: Any) -> None:
        if op == 1:
            await session.send({"op": 11, "d": None})
        elif op == 2:
            await self._identify(session, data.get("shard", [0])[0])
        elif op == 6:
            self.resumes += 1
            session.sequence = data["seq"]
            await session.dispatch("RESUMED", {})
            self.sessions[int(data["session_id"])] = session
        elif op == 8:
            members = [payloads.member(int(player)) for player in data["user_ids"]]
            chunk = {"members": members, "chunk_index": 0, "chunk_count": 1, "nonce": data["nonce"]}
            await session.dispatch(
                "GUILD_MEMBERS_CHUNK", chunk | {"guild_id": str(data["guild_id"])}
            )

    async def _identify(self, session: Session, shard: int) -> None:
        self.identified_at.append(time.monotonic())
        servers = [server for server in self.servers if self.shard_of(server) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.BOT),
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shard_count],
            "application": {"id": str(payloads.BOT), "flags": 0},
        }
        await session.dispatch("READY", ready)
        for server in servers:
            await session.dispatch("GUILD_CREATE", self.guild(server))
        self.sessions[shard] = session
