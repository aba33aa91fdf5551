"""Messages that nobody has just asked for, sent within Discord's request limit."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import discord
from aiolimiter import AsyncLimiter

from bot.discord_io.adapter import ComponentsView
from bot.discord_io.components import Screen
from bot.discord_io.responder import UNREACHABLE

T = TypeVar("T")

# Discord allows a bot 50 requests a second, and discord.py does not pace for it.
RATE, BURST, SLOTS = 46, 2, 49
RETRY_AFTER = (1, 2, 4)


def is_final(error: Exception) -> bool:
    """Discord said no, and would again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


class PacedSender:
    def __init__(self, share: float = 1) -> None:
        """`share` is this process's part of the bot's shards, and so of its limit."""
        burst = max(1, BURST * share)
        self._limiter = AsyncLimiter(burst, burst / (RATE * share))
        self._slots: asyncio.Queue[float] = asyncio.Queue()  # When each is next free.
        self._width = max(1, int(SLOTS * share))
        for _ in range(self._width):
            self._slots.put_nowait(0)
        self.closing = False

    async def _paced(self, request: Callable[[], Awaitable[T]]) -> T:
        """The limiter spaces requests evenly, but delays on the way can bunch them up again.

        So each also holds a slot until a second after its answer, which no delay can defeat.
        """
        free_at = await self._slots.get()
        try:
            await asyncio.sleep(free_at - time.monotonic())
            await self._limiter.acquire()
            return await request()
        finally:
            self._slots.put_nowait(time.monotonic() + 1)

    async def call(self, request: Callable[[], Awaitable[T]]) -> T:
        """Paced, and retried after the 503s and dropped connections that discord.py is not."""
        delays = iter(RETRY_AFTER)
        while True:
            try:
                return await self._paced(request)
            except UNREACHABLE as error:
                if is_final(error) or self.closing or not (delay := next(delays, 0)):
                    raise
            await asyncio.sleep(delay)

    async def send(
        self,
        channel: discord.abc.Messageable,
        screen: Screen,
        key: str,
        mentions: discord.AllowedMentions | None = None,
    ) -> discord.Message:
        """Discord drops a repeat of the same key for a few minutes, which makes retrying safe."""
        nonce = hashlib.blake2s(key.encode(), digest_size=12).hexdigest()
        allowed = mentions or discord.AllowedMentions.none()
        return await self.call(
            lambda: channel.send(view=ComponentsView(screen), nonce=nonce, allowed_mentions=allowed)
        )

    async def each(self, ids: Sequence[int], deliver: Callable[[int], Awaitable[None]]) -> None:
        """Several at once, so that one slow delivery holds up no other."""
        queue = iter(ids)

        async def work() -> None:
            for each in queue:
                if self.closing:
                    return
                await deliver(each)

        await asyncio.gather(*(work() for _ in range(min(self._width, len(ids)))))
