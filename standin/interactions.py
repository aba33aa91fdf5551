"""The bot's answers to interactions: the one callback, then edits and follow-ups by token."""

import asyncio
import time
from collections import deque
from typing import Any

from standin import limits
from standin.clock import Clock
from standin.faults import Fault, Faults, Refused, invalid_form
from standin.messages import Messages
from standin.payloads import COMMAND, EPHEMERAL, LOADING, SUBMIT, Json, server_of
from standin.wire import Call, Handler

SEND, DEFER_SEND, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
TOKEN_SECONDS = 900
PRIVATE_KEPT = 200  # Of interactions answered privately, only the latest tokens still work.


class Interaction:
    """A command, tap or submit, and what the bot has done about it."""

    def __init__(self, payload: Json, tapped: Json | None, age: float) -> None:
        self.id, self.token, self.kind = int(payload["id"]), payload["token"], payload["type"]
        self.channel = int(payload["channel"]["id"])
        self.server = server_of(self.channel)
        self.tapped = tapped
        self.created_at = time.monotonic() - age
        self.acknowledged_at: float | None = None
        self.callback_type: int | None = None
        self.original: Json | None = None  # The message that "@original" means, as it is now.
        self.follow_ups: list[Json] = []
        self.first_content: asyncio.Future[Json] | None = None

    @property
    def acknowledged_after(self) -> float | None:
        """Seconds from its creation to the callback. Discord allows three."""
        return None if self.acknowledged_at is None else self.acknowledged_at - self.created_at

    async def follow_up(self, index: int = 0, seconds: float = 40) -> Json:
        """Wait for a follow-up, by default the first."""
        async with asyncio.timeout(seconds):
            while len(self.follow_ups) <= index:
                await asyncio.sleep(0.01)
        return self.follow_ups[index]

    def show(self, content: Json) -> None:
        if self.first_content and not self.first_content.done():
            self.first_content.set_result(content.copy())

    def fail(self, error: Exception) -> None:
        if self.first_content and not self.first_content.done():
            self.first_content.set_exception(error)


class Interactions:
    def __init__(self, clock: Clock, store: Messages, strict: bool) -> None:
        self._clock, self._store, self._strict = clock, store, strict
        self._by_token: dict[str, Interaction] = {}
        self._private: deque[str] = deque()
        self.calls = 0
        self.faults: Faults = []  # For callbacks.
        self.webhook_faults: Faults = []  # For edits and follow-ups.

    def handlers(self) -> dict[str, Handler]:
        message = "/webhooks/{application}/{token}/messages/{message}"
        table = {
            "POST /interactions/{id}/{token}/callback": self._callback,
            "POST /webhooks/{application}/{token}": self._follow_up,
            f"GET {message}": self._message,
            f"PATCH {message}": self._edit,
            f"DELETE {message}": self._delete,
        }
        return {route: self._counted(handler) for route, handler in table.items()}

    def _counted(self, handler: Handler) -> Handler:
        def counted(call: Call) -> Any:
            self.calls += 1
            try:
                return handler(call)
            except limits.OverLimit as error:  # Or the test would wait for a reply for ever.
                self._by_token[call.request.match_info["token"]].fail(error)
                raise

        return counted

    def open(self, interaction: Interaction) -> None:
        self._by_token[interaction.token] = interaction

    def retire(self, interaction: Interaction) -> None:
        """Its player has stopped waiting. Private ones are forgotten in turn, to bound memory."""
        interaction.first_content = None
        if interaction.original is None or interaction.original["flags"] & EPHEMERAL:
            self._private.append(interaction.token)
            if len(self._private) > PRIVATE_KEPT:
                del self._by_token[self._private.popleft()]

    def _callback(self, call: Call) -> Json:
        """Like Discord, it sends the whole message back, and discord.py parses it."""
        interaction = self._by_token.get(call.request.match_info["token"])
        if not interaction:
            raise Refused(Fault(404, 10062))
        if interaction.callback_type:
            raise Refused(Fault(400, 40060))
        if self.faults:
            call.suffer(self.faults)
        kind = call.body["type"]
        message = self._respond(interaction, kind, call.body.get("data") or {}, call)
        interaction.original, interaction.callback_type = message, kind
        interaction.acknowledged_at = time.monotonic()
        receipt: Json = {"id": str(interaction.id), "type": interaction.kind}
        if message:
            receipt["response_message_id"] = message["id"]
            receipt["response_message_ephemeral"] = bool(message["flags"] & EPHEMERAL)
            receipt["response_message_loading"] = kind == DEFER_SEND
        if message and kind in (SEND, UPDATE):
            interaction.show(message)
            return {"interaction": receipt, "resource": {"type": kind, "message": message}}
        return {"interaction": receipt}

    def _respond(self, interaction: Interaction, kind: int, data: Json, call: Call) -> Json | None:
        """Carry out a callback, and return the message that it is about."""
        if kind == SEND:
            return self._store.create(interaction.channel, data, call)
        if kind == DEFER_SEND:
            return self._store.create_placeholder(interaction.channel, data.get("flags", 0))
        if kind == UPDATE and interaction.tapped:
            self._store.edit(interaction.tapped, data, call)
            return interaction.tapped
        if kind == DEFER_UPDATE and interaction.kind != COMMAND:
            return interaction.tapped
        if kind == MODAL and interaction.kind != SUBMIT:
            if self._strict:
                limits.check_modal(data)
            interaction.show(data)
            return None
        raise Refused(invalid_form(["type"], f"This interaction cannot take a type {kind} reply."))

    def _acknowledged(self, call: Call) -> Interaction:
        interaction = self._by_token.get(call.request.match_info["token"])
        if not interaction or not interaction.callback_type:
            raise Refused(Fault(404, 10015))
        if self._clock.age_of(interaction.id) > TOKEN_SECONDS:
            raise Refused(Fault(401, 50027))
        return interaction

    def _follow_up(self, call: Call) -> Json:
        """As on Discord, one that follows a placeholder fills it, and fails if it was deleted."""
        interaction = self._acknowledged(call)
        call.suffer(self.webhook_faults)
        message = interaction.original
        if message and message["flags"] & LOADING:
            self._store.edit(message, call.body, call)
        else:
            message = self._store.create(interaction.channel, call.body, call)
        interaction.follow_ups.append(message)
        interaction.show(message)
        return message

    def _message(self, call: Call) -> Json:
        interaction, name = self._acknowledged(call), call.request.match_info["message"]
        messages = [each for each in (interaction.original, *interaction.follow_ups) if each]
        named = {each["id"]: each for each in messages} | {"@original": interaction.original}
        return self._store.existing(named.get(name))

    def _edit(self, call: Call) -> Json:
        message = self._message(call)
        call.suffer(self.webhook_faults)
        self._store.edit(message, call.body, call)
        self._acknowledged(call).show(message)
        return message

    def _delete(self, call: Call) -> None:
        self._store.delete(self._message(call))
