"""What every cog is built on."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_io.context import BotContext
from bot.discord_io.custom_ids import Control
from bot.discord_io.responder import created_at
from bot.discord_io.screen import Delivered, Reply, Screen
from bot.services.caller import Caller
from puzzles.games import GAMES
from puzzles.typed import Rejected

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Reply]])


class Cog(commands.Cog):
    def __init__(self, context: BotContext) -> None:
        self.context, self.bot, self.services = context, context.bot, context.services

    def _taps(self) -> dict[type[Control], str]:
        """The name of the method that handles each kind of control."""
        methods = {name: getattr(type(self), name, None) for name in dir(type(self))}
        return {each.handles: name for name, each in methods.items() if hasattr(each, "handles")}  # type: ignore[union-attr]

    async def cog_load(self) -> None:
        for kind, name in self._taps().items():
            if kind in self.context.taps:
                raise ValueError(f"Two cogs handle {kind.__name__}")
            self.context.taps[kind] = getattr(self, name)

    async def cog_unload(self) -> None:
        for kind in self._taps():
            del self.context.taps[kind]

    async def caller(self, interaction: discord.Interaction) -> Caller:
        # Installed for a user, the bot may be called in a server that it is not in.
        guild, user = self.bot.get_guild(interaction.guild_id or 0), interaction.user
        return await self.services.calendars.caller(
            user.id, user.display_name, guild.id if guild else None, created_at(interaction)
        )

    def refuse_double_tap(self, interaction: discord.Interaction, message: str) -> None:
        """For controls that post something."""
        tapped = interaction.user.id, interaction.channel_id, interaction.custom_id
        if interaction.custom_id and self.context.public_taps.wait(tapped, created_at(interaction)):
            raise Rejected(message)

    def now(self) -> float:
        """For timed work. A request takes its time from the interaction."""
        return self.context.clock.now()


def tap(kind: type[Control]) -> Callable[[Handler], Handler]:
    """Handle one kind of control. The method is given the interaction and the decoded control."""

    def mark(handler: Handler) -> Handler:
        handler.handles = kind  # type: ignore[attr-defined]
        return handler

    return mark


def replies(
    handler: Callable[Concatenate[C, discord.Interaction, P], Awaitable[Reply]],
    public: bool = False,
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Let a command return its reply, for the responder to send."""

    @wraps(handler)
    async def command(
        cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        cog.context.delay_shutdown()
        await cog.context.responder.answer(
            interaction, lambda: handler(cog, interaction, *args, **kwargs), public
        )

    return command


def replies_in_public(
    handler: Callable[Concatenate[C, discord.Interaction, P], Awaitable[Reply]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    return replies(handler, public=True)


def if_made_private(screen: Screen, tell: Callable[[], Awaitable[Screen]]) -> Screen:
    """Follow a public reply with another if Discord makes it private, as slowmode can."""
    if_public = screen.on_sent

    async def on_sent(delivered: Delivered) -> Screen | None:
        if delivered.private:
            return await tell()
        return await if_public(delivered) if if_public else None

    screen.on_sent = on_sent
    return screen


def game_choices(keys: list[str] | None = None) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=GAMES[key].title, value=key) for key in keys or GAMES]
