"""Sending a message exactly once, across crashes: claim it, send it, then settle it."""

from typing import NamedTuple, Protocol

NONCE_SECONDS = 90  # Discord remembers a nonce for "a few minutes"; this is safely inside that.


class ChannelClosed(Exception):
    """Discord refused because of this one channel or message, and would again."""


class NotSent(Exception):
    """Nothing landed, for a reason that may pass, such as a refused token."""


class Sent(NamedTuple):
    message: int
    digest: str  # Of what it shows. Empty for a message that was found rather than sent.


class Outlet(Protocol):
    """One message's way into one channel."""

    @property
    def can_look(self) -> bool:
        """Whether the channel's history can be read."""

    async def find(self, since: int) -> int | None:
        """The message's id, if it has landed since then."""

    async def send(self, claimed_at: int) -> Sent:
        """A repeat for the same claim within NONCE_SECONDS is dropped by Discord."""


async def resume(outlet: Outlet, claimed_at: int, now: float) -> Sent | None:
    """Finish a delivery that was cut short, and may or may not have landed.

    With no way to look, a missed message is better than a second one, and this returns None.
    """
    if not outlet.can_look and now - claimed_at >= NONCE_SECONDS:
        return None
    return await send_unless_found(outlet, claimed_at, since=claimed_at)


async def send_unless_found(outlet: Outlet, claimed_at: int, since: int) -> Sent:
    if outlet.can_look and (message := await outlet.find(since)):
        return Sent(message, "")
    return await outlet.send(claimed_at)
