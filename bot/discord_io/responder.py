"""Every command and tap is answered here: once, in time, and with one handler for errors."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.discord_io.adapter import ComponentsView, files, modal
from bot.discord_io.components import Prompt, Screen, escape, notice
from bot.discord_io.rate_limit import RateLimit
from bot.errors import StorageError, Unconfirmed
from puzzles.typed import Rejected

log = logging.getLogger(__name__)

Reply = Screen | Prompt
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
PATIENCE = 2.2  # Seconds of Discord's three that a reply may take before it is deferred.
ACTIONS, SECONDS = 40, 10  # The most that one player may do.


def _apology(error: Exception) -> tuple[str, Screen]:
    """The kind of failure, and what to tell the player."""
    if isinstance(error, Rejected):
        return "refused", notice(f"⚠️ {escape(str(error))}")
    if isinstance(error, StorageError):
        log.error("The database failed: %s", error)
        fate = "may not have been" if isinstance(error, Unconfirmed) else "was not"
        trouble = f"That {fate} saved, because of trouble with my database: {error}."
        return "storage", notice(
            f"⚠️ {trouble} Your earlier moves are safe. Check again in a moment."
        )
    log.error("A request failed", exc_info=error)
    return "bug", notice("⚠️ Something went wrong on my side. Your earlier moves are safe.")


def _edits(interaction: discord.Interaction, screen: Screen) -> bool:
    """A reply replaces the tapped message if they are both private or both public."""
    tapped = interaction.message
    return tapped is not None and not screen.new and tapped.flags.ephemeral != screen.public


async def _send(interaction: discord.Interaction, reply: Reply) -> None:
    response = interaction.response
    if isinstance(reply, Prompt):
        await response.send_modal(modal(reply))
    elif _edits(interaction, reply):
        await response.edit_message(view=ComponentsView(reply), attachments=files(reply))
    else:
        await response.send_message(
            view=ComponentsView(reply), files=files(reply), ephemeral=not reply.public
        )


async def _send_late(interaction: discord.Interaction, screen: Screen, public: bool) -> None:
    """A deferred command has left a placeholder, which is public or private for good."""
    is_command = interaction.message is None
    if screen.public == public if is_command else _edits(interaction, screen):
        await interaction.edit_original_response(
            view=ComponentsView(screen), attachments=files(screen)
        )
        return
    if is_command:
        await interaction.delete_original_response()
    await interaction.followup.send(
        view=ComponentsView(screen), files=files(screen), ephemeral=not screen.public
    )


class Responder:
    def __init__(self) -> None:
        self.observe: Callable[[str, float], None] = lambda kind, seconds: None
        refusal = f"That's over {ACTIONS} actions in {SECONDS} seconds. Wait a moment."
        self._pace = RateLimit(ACTIONS, SECONDS, refusal)

    async def answer(
        self,
        interaction: discord.Interaction,
        work: Callable[[], Awaitable[Reply]],
        public: bool = False,
    ) -> None:
        """One call to Discord, unless the work is so slow that it has to be deferred first."""
        deferrals: list[asyncio.Task[object]] = []

        def defer() -> None:
            deferrals.append(asyncio.create_task(interaction.response.defer(ephemeral=not public)))

        began, timer = time.perf_counter(), asyncio.get_running_loop().call_later(PATIENCE, defer)
        try:
            self._pace.admit(interaction.user.id, interaction.created_at.timestamp())
            kind, reply = "ok", await work()
        except Exception as error:
            kind, reply = _apology(error)
        finally:
            timer.cancel()
        try:
            if deferrals and isinstance(reply, Screen):
                await deferrals[0]
                await _send_late(interaction, reply, public)
            else:
                await _send(interaction, reply)
        except UNREACHABLE as error:
            # There is only one response and it cannot be retried. The move is stored all the same.
            kind = "undelivered"
            log.warning("A reply was not delivered: %s", describe(error))
        self.observe(kind, time.perf_counter() - began)


def describe(error: Exception) -> str:
    """Safe to log: aiohttp's own messages may hold a URL with an interaction's token in it."""
    if isinstance(error, discord.HTTPException):
        return f"Discord answered {error.status} (code {error.code})"
    return f"the connection failed ({type(error).__name__})"
