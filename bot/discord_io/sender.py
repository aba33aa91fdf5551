"""Requests that nobody has just asked for, sent within Discord's request limit."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import discord
from aiolimiter import AsyncLimiter

from bot.discord_io.adapter import as_message
from bot.discord_io.clock import TOLERANCE, Clock
from bot.discord_io.errors import UNREACHABLE, is_refusal
from bot.discord_io.screen import Screen
from bot.services.delivery import NotSent

T = TypeVar("T")

# Discord allows a bot 50 requests a second, and discord.py does not pace for it.
RATE, BURST, SLOTS = 46, 2, 49
RETRY_AFTER = (1, 2, 4)
TOKEN_PAUSE = 50  # Seconds without requests after a 401. Too many of those get the host banned.


class PacedSender:
    def __init__(self, clock: Clock, share: float = 1) -> None:
        """`share` is this process's part of the bot's shards, and so of its limit."""
        burst = max(1, BURST * share)
        self._clock, self.share = clock, share
        self._limiter = AsyncLimiter(burst, burst / (RATE * share))
        self._slots: asyncio.Queue[float] = asyncio.Queue()  # When each is next free.
        self.width = max(1, int(SLOTS * share))
        for _ in range(self.width):
            self._slots.put_nowait(0)
        self._paused_until = 0.0
        self.urgent_waiting = 0  # Work that can wait holds back while there are any.
        self.closing = False

    @property
    def is_paused(self) -> bool:
        return time.monotonic() < self._paused_until

    async def _paced(self, request: Callable[[], Awaitable[T]]) -> T:
        """The limiter spaces requests evenly, but delays on the way can bunch them up again.

        So each also holds a slot until a second after its answer, which no delay can defeat.
        """
        free_at = await self._slots.get()
        try:
            await asyncio.sleep(free_at - time.monotonic())
            await self._limiter.acquire()
            if self.is_paused:
                raise NotSent("Discord has just refused the token")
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
                if isinstance(error, discord.HTTPException) and error.status == 401:
                    self._paused_until = time.monotonic() + TOKEN_PAUSE
                if is_refusal(error) or self.closing or not (delay := next(delays, 0)):
                    raise
            await asyncio.sleep(delay)

    async def send(
        self,
        channel: discord.abc.Messageable,
        screen: Screen,
        key: str,
        meant_for: float | None = None,
        **options: Any,
    ) -> discord.Message:
        """Post a message. Discord drops a repeat of the same key for a few minutes.

        `meant_for` is the time at which it was found to be due. If that proves to be wrong, the
        message is held back, or taken back.
        """
        nonce = hashlib.blake2s(key.encode(), digest_size=12).hexdigest()

        def is_mistimed(true_time: float) -> bool:
            return meant_for is not None and abs(meant_for - true_time) > TOLERANCE

        async def post() -> discord.Message:
            if is_mistimed(self._clock.now()):
                raise NotSent("the time has changed since it fell due")
            message: discord.Message = await channel.send(
                **as_message(screen), nonce=nonce, **options
            )
            self._clock.compare(message.created_at.timestamp())
            return message

        message = await self.call(post)
        if is_mistimed(message.created_at.timestamp()):
            with suppress(*UNREACHABLE):
                await self.call(message.delete)
            raise NotSent("this machine's clock was wrong")
        return message

    async def each(
        self, items: Sequence[T], deliver: Callable[[T], Awaitable[None]], urgent: bool = False
    ) -> None:
        """Several at once, so that one slow delivery holds up no other."""
        queue = list(reversed(items))

        async def work() -> None:
            while queue and not self.closing and not self.is_paused:
                item = queue.pop()
                self.urgent_waiting -= urgent
                await deliver(item)

        self.urgent_waiting += len(queue) * urgent
        try:
            await asyncio.gather(*(work() for _ in range(min(self.width, len(items)))))
        finally:
            self.urgent_waiting -= len(queue) * urgent
            queue.clear()
