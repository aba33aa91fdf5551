"""Every command and tap is answered here: once, in time, and with one handler for errors."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

import discord

from bot.discord_io.adapter import as_edit, as_message, modal
from bot.discord_io.clock import Clock
from bot.discord_io.errors import UNREACHABLE, describe, retried_next_pass
from bot.discord_io.rate_limit import RateLimit
from bot.discord_io.screen import Delivered, Prompt, Reply, Screen, notice, refusal
from bot.errors import StorageError, Unconfirmed
from puzzles.typed import Rejected

log = logging.getLogger(__name__)

PATIENCE = 2.2  # Of Discord's three seconds from an interaction's creation, before it is deferred.
LEAST_PATIENCE = 0.25  # A host whose clock runs a little fast must not defer everything.
ACTIONS, SECONDS = 40, 10  # The most that one player may do.
ALREADY_ANSWERED = 40060
UNSHOWN = "Discord wouldn't show my reply. Anything that you played is saved."


def _apology(error: Exception) -> tuple[str, Screen]:
    """The kind of failure, and what to tell the player."""
    if isinstance(error, Rejected):
        return "refused", refusal(error)
    if isinstance(error, StorageError):
        log.error("The database failed: %s", error)
        fate = "may not have been" if isinstance(error, Unconfirmed) else "was not"
        trouble = f"That {fate} saved, because of trouble with my database: {error}."
        return "storage", notice(
            f"⚠️ {trouble} Your earlier moves are safe. Check again in a moment."
        )
    log.error("A request failed", exc_info=error)
    return "bug", notice("⚠️ Something went wrong on my side. Your earlier moves are safe.")


def _ever_simpler(reply: Reply) -> Iterator[Reply]:
    """A reply, and what to try in its place if Discord refuses it."""
    yield reply
    if isinstance(reply, Screen) and reply.without_picture:
        simpler = reply.without_picture()
        simpler.new, simpler.then, simpler.on_sent = reply.new, reply.then, reply.on_sent
        yield simpler
    yield Screen([], plain=UNSHOWN, new=True)


class _Exchange:
    """One interaction's response, and whatever follows it."""

    def __init__(self, interaction: discord.Interaction, public: bool) -> None:
        self._interaction = interaction
        self._public = public  # A deferred command's placeholder is public or private for good.
        self.deferral: asyncio.Task[object] | None = None

    def defer(self) -> None:
        thinking = self._interaction.message is None
        deferring = self._interaction.response.defer(ephemeral=not self._public, thinking=thinking)
        self.deferral = asyncio.create_task(deferring)

    async def deliver(self, reply: Reply) -> None:
        if self.deferral:
            await self.deferral
        for candidate in _ever_simpler(reply):
            try:
                delivered = await self._respond(candidate)
            except discord.HTTPException as error:
                if error.status not in (400, 413) or error.code == ALREADY_ANSWERED:
                    raise
                log.warning("A reply was refused: %s", describe(error))
            else:
                if isinstance(candidate, Screen) and (candidate.then or candidate.on_sent):
                    await self._follow(candidate, delivered)
                return

    async def _follow(self, screen: Screen, delivered: Delivered) -> None:
        if screen.then:
            await self._follow_up(screen.then)
        if screen.on_sent:
            with retried_next_pass("Noting a reply"):
                if afterwards := await screen.on_sent(delivered):
                    await self._follow_up(afterwards)

    def _replaces_tapped(self, screen: Screen) -> bool:
        """A reply replaces the tapped message if they are both private or both public."""
        tapped = self._interaction.message
        return tapped is not None and not screen.new and tapped.flags.ephemeral != screen.public

    async def _respond(self, reply: Reply) -> Delivered:
        response, tapped = self._interaction.response, self._interaction.message
        if self.deferral:
            late = notice("That took too long. Try again.") if isinstance(reply, Prompt) else reply
            return await self._respond_late(late)
        if isinstance(reply, Prompt):
            await response.send_modal(modal(reply))
            return Delivered(0, private=True, is_original=False)
        if tapped and self._replaces_tapped(reply):
            await response.edit_message(**as_edit(reply))
            return Delivered(tapped.id, tapped.flags.ephemeral, is_original=True)
        receipt = await response.send_message(**self._as_new(reply))
        return Delivered(receipt.message_id or 0, receipt.is_ephemeral(), is_original=True)

    async def _respond_late(self, screen: Screen) -> Delivered:
        interaction = self._interaction
        has_placeholder = interaction.message is None
        # An edit pings nobody, so a ping needs a new message.
        fills_placeholder = has_placeholder and screen.public == self._public and not screen.ping
        if fills_placeholder or self._replaces_tapped(screen):
            message = await interaction.edit_original_response(**as_edit(screen))
            return Delivered(message.id, message.flags.ephemeral, is_original=True)
        if not has_placeholder:
            return await self._follow_up(screen)
        # A follow-up would fill an unedited placeholder, and may fail after a deleted one.
        await interaction.edit_original_response(content="…")
        delivered = await self._follow_up(screen)
        with retried_next_pass("Removing a placeholder"):
            await interaction.delete_original_response()
        return delivered

    async def _follow_up(self, screen: Screen) -> Delivered:
        try:
            message = await self._interaction.followup.send(**self._as_new(screen), wait=True)
        except discord.HTTPException as error:
            if error.status not in (400, 413) or not screen.without_picture:
                raise
            log.warning("A reply was refused: %s", describe(error))
            return await self._follow_up(screen.without_picture())
        return Delivered(message.id, message.flags.ephemeral, is_original=False)

    @staticmethod
    def _as_new(screen: Screen) -> dict[str, Any]:
        arguments = as_message(screen)
        arguments["ephemeral"] = not screen.public
        if screen.ping:
            pings = discord.AllowedMentions.none()
            pings.users = [discord.Object(screen.ping)]
            arguments["allowed_mentions"] = pings
        return arguments


class Responder:
    def __init__(self, clock: Clock) -> None:
        self.observe: Callable[[str, float], None] = lambda kind, seconds: None
        self._clock, self._actions = clock, RateLimit(ACTIONS, SECONDS)

    async def answer(
        self,
        interaction: discord.Interaction,
        work: Callable[[], Awaitable[Reply]],
        public: bool = False,
    ) -> None:
        """One call to Discord, unless the work is so slow that it has to be deferred first."""
        began, created = time.perf_counter(), created_at(interaction)
        age = max(0, self._clock.compare(created))
        exchange = _Exchange(interaction, public)
        patience = max(PATIENCE - age, min(PATIENCE, LEAST_PATIENCE))
        timer = asyncio.get_running_loop().call_later(patience, exchange.defer)
        try:
            if self._actions.wait(interaction.user.id, created):
                raise Rejected(
                    f"That's over {ACTIONS} actions in {SECONDS} seconds. Wait a moment."
                )
            kind, reply = "ok", await work()
        except Exception as error:
            kind, reply = _apology(error)
        finally:
            timer.cancel()
        try:
            await exchange.deliver(reply)
        except UNREACHABLE as error:
            # There is only one response and it cannot be retried. The move is stored all the same.
            kind = "undelivered"
            log.warning("A reply was not delivered: %s", describe(error))
        self.observe(kind, time.perf_counter() - began)


def created_at(interaction: discord.Interaction) -> float:
    """By Discord's clock, read from the id without building a datetime."""
    return ((interaction.id >> 22) + discord.utils.DISCORD_EPOCH) / 1000
