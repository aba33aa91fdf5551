"""What every cog is built on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_io.membership import MembershipCheck
from bot.discord_io.rate_limit import RateLimit
from bot.discord_io.responder import UNREACHABLE, Reply, Responder, describe
from bot.discord_io.sender import PacedSender
from bot.errors import StorageError
from bot.services import Services
from bot.services.play import Caller
from puzzles.games import GAMES

log = logging.getLogger(__name__)

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Reply]])


@dataclass
class BotContext:
    bot: commands.AutoShardedBot
    services: Services
    sender: PacedSender
    find_leavers: MembershipCheck
    responder: Responder = field(default_factory=Responder)
    share_taps: RateLimit = field(
        default_factory=lambda: RateLimit(1, 5, "You have just shared that.")
    )
    taps: dict[str, Callable[..., Awaitable[Reply]]] = field(default_factory=dict)
    busy: WeakSet[asyncio.Task[Any]] = field(default_factory=WeakSet)

    def delay_shutdown(self) -> None:
        """Make a shutdown wait for the current task."""
        if task := asyncio.current_task():
            self.busy.add(task)


class Cog(commands.Cog):
    def __init__(self, context: BotContext) -> None:
        self.context, self.bot, self.services = context, context.bot, context.services

    async def cog_load(self) -> None:
        for name in dir(type(self)):
            if verb := getattr(getattr(type(self), name), "tap_verb", None):
                self.context.taps[verb] = getattr(self, name)

    def caller(self, interaction: discord.Interaction) -> Caller:
        # Installed for a user, the bot may be called in a server that it is not in.
        guild = self.bot.get_guild(interaction.guild_id or 0)
        user, at = interaction.user, interaction.created_at.timestamp()
        return Caller(user.id, user.display_name, guild.id if guild else None, at)

    def today(self, interaction: discord.Interaction) -> int:
        return self.services.calendar.day(interaction.created_at.timestamp())


def now() -> float:
    """For timed work. A request takes its time from the interaction."""
    return discord.utils.utcnow().timestamp()


def tap(verb: str) -> Callable[[Handler], Handler]:
    """Handle the controls whose id begins with this verb. The rest of the id are the arguments."""

    def mark(handler: Handler) -> Handler:
        handler.tap_verb = verb  # type: ignore[attr-defined]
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


@contextmanager
def retried_next_pass(what: str) -> Iterator[None]:
    """Timed work is idempotent, so the next minute's pass makes good a failure."""
    try:
        yield
    except StorageError as error:
        log.warning("%s will wait, because the database failed: %s", what, error)
    except UNREACHABLE as error:
        log.warning("%s failed: %s", what, describe(error))


def game_choices() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=game.title, value=key) for key, game in GAMES.items()]
