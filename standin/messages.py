"""The messages that exist, whether posted to a channel or sent in reply to an interaction."""

from standin import limits, payloads
from standin.clock import Clock
from standin.faults import Fault, Refused
from standin.payloads import COMPONENTS_V2, EPHEMERAL, LOADING, SILENT, Json
from standin.wire import Call

UNKNOWN_MESSAGE = Fault(404, 10008)
LASTING_FLAGS = EPHEMERAL | SILENT | COMPONENTS_V2  # No edit takes these away.


class Messages:
    """Only public messages are held here. A private one lasts as long as its interaction."""

    def __init__(self, clock: Clock, strict: bool) -> None:
        self._clock, self._strict = clock, strict
        self.public: dict[int, Json] = {}
        self.deleted: set[int] = set()
        self.last_in: dict[int, int] = {}  # Each channel's `last_message_id`.

    def create(self, channel: int, body: Json, call: Call) -> Json:
        if self._strict:
            limits.check_message(body, call.files())
        return self._add(channel, body)

    def create_placeholder(self, channel: int, flags: int) -> Json:
        """What a deferred command shows until its reply comes."""
        return self._add(channel, {"flags": flags & EPHEMERAL | LOADING})

    def _add(self, channel: int, body: Json) -> Json:
        message_id = self._clock.snowflake()
        message = payloads.message(message_id, channel, body)
        if not message["flags"] & EPHEMERAL:
            self.public[message_id], self.last_in[channel] = message, message_id
        return message

    def find(self, channel: int, message_id: int) -> Json:
        message = self.public.get(message_id)
        if not message or int(message["channel_id"]) != channel:
            raise Refused(UNKNOWN_MESSAGE)
        return message

    def existing(self, message: Json | None) -> Json:
        if not message or int(message["id"]) in self.deleted:
            raise Refused(UNKNOWN_MESSAGE)
        return message

    def edit(self, message: Json, body: Json, call: Call) -> None:
        """Change the fields that the body names, in place."""
        lasting = self.existing(message)["flags"] & LASTING_FLAGS
        changes = {"flags": lasting | (body.get("flags") or 0) & ~EPHEMERAL}
        if "content" in body:
            changes["content"] = body["content"] or ""
        if "components" in body:
            changes["components"] = body["components"] or []
        if self._strict:
            kept = set() if "attachments" in body else limits.files_shown(message["components"])
            limits.check_message(message | body | changes, call.files() | kept)
        message.update(changes)

    def delete(self, message: Json) -> None:
        message_id = int(self.existing(message)["id"])
        self.deleted.add(message_id)
        self.public.pop(message_id, None)
