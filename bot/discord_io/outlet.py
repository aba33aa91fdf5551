"""One message's way into one channel: sending it, and looking for it after a crash."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any

import discord

from bot.discord_io.custom_ids import Control
from bot.discord_io.errors import refusals_explained
from bot.discord_io.screen import Screen
from bot.discord_io.sender import PacedSender
from bot.services.delivery import Sent

CLOCK_SLACK = 60
PAGE, MOST_PAGES = 100, 20


def _holds(components: object, custom_id: str) -> bool:
    return isinstance(components, list) and any(
        getattr(part, "custom_id", None) == custom_id
        or _holds(getattr(part, "children", None), custom_id)
        for part in components
    )


class ChannelOutlet:
    def __init__(
        self,
        bot: discord.Client,
        sender: PacedSender,
        channel: int,
        marker: Control,
        build: Callable[[], Awaitable[Screen]],
        can_look: bool,
        **options: Any,
    ) -> None:
        """`marker` is a control that only this message has. `options` are for `sender.send`."""
        self._bot, self._sender, self._build, self._options = bot, sender, build, options
        self._channel, self._marker = bot.get_partial_messageable(channel), marker.encode()
        self.can_look = can_look

    async def find(self, since: int) -> int | None:
        start: datetime | discord.Message = datetime.fromtimestamp(since - CLOCK_SLACK, UTC)
        for _ in range(MOST_PAGES):
            with refusals_explained():
                messages = await self._sender.call(partial(self._page, start))
            for message in messages:
                if message.author == self._bot.user and _holds(message.components, self._marker):
                    return message.id
            if len(messages) < PAGE:
                break
            start = messages[-1]
        return None

    async def _page(self, after: datetime | discord.Message) -> list[discord.Message]:
        return [message async for message in self._channel.history(limit=PAGE, after=after)]

    async def send(self, claimed_at: int) -> Sent:
        screen = await self._build()
        key = f"{self._channel.id}:{self._marker}:{claimed_at}"
        with refusals_explained():
            message = await self._sender.send(self._channel, screen, key, **self._options)
        return Sent(message.id, screen.digest())
