"""The requests that carry the bot's token: rate limits, nonces and injected faults."""

import time
from collections import Counter, defaultdict, deque
from typing import Any, NamedTuple

from standin import limits, payloads
from standin.application import Application
from standin.clock import Clock
from standin.faults import DROP, DROP_AFTER, Fault, Faults, Refused
from standin.gateway import Gateway
from standin.messages import Messages
from standin.payloads import Json
from standin.wire import Call, Handler

__all__ = ["DROP", "DROP_AFTER", "LIMIT", "Edit", "Rest"]

LIMIT = 50  # Requests a second.
OLD_AFTER, OLD_EDITS, OLD_EDIT_SECONDS = 3600, 3, 15


class Edit(NamedTuple):
    at: float  # By `time.monotonic`.
    channel: int
    message: int


class Rest:
    def __init__(
        self, gateway: Gateway, clock: Clock, store: Messages, application: Application
    ) -> None:
        self._gateway, self._clock = gateway, clock
        self._store, self._application = store, application
        self._recent: deque[float] = deque(maxlen=LIMIT)
        self._old_edits: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=OLD_EDITS))
        self.syncs = self.over_limit = 0
        # By channel, all that the bot posted by itself, as last edited, even if since deleted.
        self.messages: dict[int, list[Json]] = defaultdict(list)
        self.posted_at: list[float] = []
        self.edits: list[Edit] = []
        self.threads: dict[int, Json] = {}  # A thread has the id of its first message.
        self.nonces: dict[str, Json] = {}  # Clear it to leave the nonce window.
        self.tries: Counter[int] = Counter()  # To post, by channel.
        self.dm_tries: Counter[int] = Counter()  # To open a DM, by player.
        self.faults: dict[int, Faults] = {}  # For posts, by channel.
        self.edit_faults: dict[int, Faults] = {}  # By channel.
        self.thread_faults: dict[int, Faults] = {}  # By channel.
        self.dm_faults: dict[int, Faults] = {}  # For opening a DM, by player.
        self.sync_faults: Faults = []
        self.outage: Fault | None = None  # While set, the answer to every request here.

    @property
    def commands(self) -> list[Json]:
        return self._application.commands

    def handlers(self) -> dict[str, Handler]:
        gateway, application = self._gateway, self._application
        table: dict[str, Handler] = {
            "GET /users/@me": lambda _: payloads.user(payloads.BOT),
            "GET /oauth2/applications/@me": lambda _: payloads.application(
                application.install_types
            ),
            "GET /gateway/bot": lambda _: {
                "url": gateway.url,
                "shards": gateway.shard_count,
                "session_start_limit": {},
            },
            "GET /guilds/{server}": lambda call: gateway.guild(call.id("server")),
            "GET /guilds/{server}/channels": lambda call: [gateway.channel(call.id("server"))],
            "GET /guilds/{server}/members/{user}": lambda call: payloads.member(call.id("user")),
            "GET /applications/{id}/commands": lambda _: application.commands,
            "PUT /applications/{id}/commands": self._sync,
            "GET /channels/{channel}": self._channel,
            "GET /channels/{channel}/messages": self._history,
            "POST /channels/{channel}/messages": self._post,
            "GET /channels/{channel}/messages/{message}": self._message,
            "PATCH /channels/{channel}/messages/{message}": self._edit,
            "DELETE /channels/{channel}/messages/{message}": self._delete,
            "POST /channels/{channel}/messages/{message}/threads": self._start_thread,
            "POST /users/@me/channels": self._open_dm,
        }
        return {route: self._guarded(handler) for route, handler in table.items()}

    def _guarded(self, handler: Handler) -> Handler:
        def guarded(call: Call) -> Any:
            if self.outage:
                raise Refused(self.outage)
            if call.request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                raise Refused(Fault(401))
            if len(self._recent) == LIMIT and time.monotonic() - self._recent[0] < 1:
                self.over_limit += 1
                raise Refused(Fault(429, everywhere=True))
            self._recent.append(time.monotonic())
            return handler(call)

        return guarded

    def _sync(self, call: Call) -> list[Json]:
        self.syncs += 1
        call.suffer(self.sync_faults)
        return self._application.replace_commands(call.body)

    def _open_dm(self, call: Call) -> Json:
        player = int(call.body["recipient_id"])
        self.dm_tries[player] += 1
        call.suffer(self.dm_faults.get(player))
        return payloads.dm_channel(player)

    def _channel(self, call: Call) -> Json:
        channel = call.id("channel")
        if channel in self.threads:
            return self.threads[channel]
        if channel in self.dm_tries:
            return payloads.dm_channel(channel)
        if payloads.server_of(channel) not in self._gateway.servers:
            raise Refused(Fault(404))
        return self._gateway.channel(payloads.server_of(channel))

    def _history(self, call: Call) -> list[Json]:
        """The bot's own posts, newest first: the earliest after an id, or else the latest."""
        query = call.request.query
        after, most = int(query.get("after", 0)), int(query.get("limit", 50))
        found = [
            message
            for message in self.messages[call.id("channel")]
            if int(message["id"]) > after and int(message["id"]) not in self._store.deleted
        ]
        page = found[:most] if "after" in query else found[-most:]
        return page[::-1]

    def _post(self, call: Call) -> Json:
        channel, nonce = call.id("channel"), call.body.get("nonce")
        self.tries[channel] += 1
        call.suffer(self.faults.get(channel))
        if nonce in self.nonces:
            return self.nonces[nonce]
        message = self._store.create(channel, call.body, call)
        self.messages[channel].append(message)
        self.posted_at.append(time.monotonic())
        if nonce:
            self.nonces[nonce] = message
        return message

    def _message(self, call: Call) -> Json:
        return self._store.find(call.id("channel"), call.id("message"))

    def _edit(self, call: Call) -> Json:
        channel, message_id = call.id("channel"), call.id("message")
        call.suffer(self.edit_faults.get(channel))
        message = self._message(call)
        if self._clock.age_of(message_id) > OLD_AFTER:
            self._admit_old_edit(channel)
        self._store.edit(message, call.body, call)
        self.edits.append(Edit(time.monotonic(), channel, message_id))
        return message

    def _admit_old_edit(self, channel: int) -> None:
        recent, now = self._old_edits[channel], self._clock.now()
        if len(recent) == OLD_EDITS and (wait := recent[0] + OLD_EDIT_SECONDS - now) > 0:
            self.over_limit += 1
            raise Refused(Fault(429, 30046, retry_after=wait))
        recent.append(now)

    def _delete(self, call: Call) -> None:
        self._store.delete(self._message(call))

    def _start_thread(self, call: Call) -> Json:
        channel = call.id("channel")
        call.suffer(self.thread_faults.get(channel))
        thread_id = int(self._message(call)["id"])
        if thread_id in self.threads:
            raise Refused(Fault(400, 160004))
        limits.check_thread(call.body)
        self.threads[thread_id] = payloads.thread(thread_id, channel, call.body["name"])
        return self.threads[thread_id]
