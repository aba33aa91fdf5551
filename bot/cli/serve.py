"""`sameday run`: the bot, its clock and its health server, from start to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from datetime import UTC

import discord
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.cron import CronTrigger

from bot.client import Sameday
from bot.cogs.base import now
from bot.config import Config, ConfigError
from bot.discord_io.permissions import invite_link
from bot.discord_io.responder import UNREACHABLE, describe
from bot.services import Services
from bot.services.calendar import Calendar
from bot.store import database_at

log = logging.getLogger("bot")


def _start_logging(level: str) -> None:
    """Below WARNING, the libraries log payloads and SQL, which hold tokens and answers."""
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        level=max(logging.WARNING, getattr(logging, level)),
    )
    log.setLevel(level)


@contextmanager
def plain_login_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise ConfigError(
            "Discord refused DISCORD_TOKEN. Get a new one under Bot in the Developer Portal."
        ) from None
    except discord.ConnectionClosed as error:
        raise ConfigError(
            f"Discord closed the connection for good, with code {error.code}."
        ) from None
    except UNREACHABLE as error:
        raise ConfigError(f"Can't reach Discord: {describe(error)}.") from None


def _start_clock(bot: Sameday) -> AsyncIOScheduler:
    """Every minute, which includes midnight in every zone. A late wake is better than none."""

    async def wake() -> None:
        bot.wake()

    scheduler = AsyncIOScheduler(timezone=UTC)
    scheduler.add_job(
        wake, CronTrigger(second=0, timezone=UTC), misfire_grace_time=None, coalesce=True
    )
    scheduler.start()
    return scheduler


def stop_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _connect(bot: Sameday, token: str) -> None:
    with plain_login_errors():
        await bot.login(token)
        log.info("Invite the bot to a server: %s", invite_link(bot.application_id or 0))
        gc.freeze()  # What exists by now lives for ever, so the collector can skip it.
        # Each interaction ends as a reference cycle: collect seldom, but then go deep.
        gc.set_threshold(3000, 1, 1)
        await bot.connect()


async def serve(config: Config) -> None:
    token, stop = config.token, stop_signal()
    _start_logging(config.log_level)
    # While a solver runs on its thread, the event loop waits this long after each system call.
    sys.setswitchinterval(0.0005)
    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(database_at(config.database))
        log.info("The data lives in %s", db.where)
        whose = "this bot's own" if config.secret else "the public ones (no PUZZLE_SECRET)"
        log.info("The puzzles are %s, and turn at midnight %s", whose, config.puzzle_timezone)
        services = Services(
            db, await Calendar.kept_in(db, config.puzzle_timezone, now()), config.secret
        )
        bot = await stack.enter_async_context(
            Sameday(services, config.shard_count, config.shard_ids)
        )
        if config.health_port:
            from bot.health import serving_health

            await stack.enter_async_context(
                serving_health(bot, config.health_host, config.health_port)
            )
        stack.callback(_start_clock(bot).shutdown, wait=False)
        connection, stopping = (
            asyncio.create_task(_connect(bot, token)),
            asyncio.create_task(stop.wait()),
        )
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            return connection.result()
        log.info("Stopping")
        connection.cancel()
        return await bot.drain()
