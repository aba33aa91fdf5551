"""`sameday run`: the bot, its clock and its health server, from start to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import AsyncExitStack

from bot.cli.login import application_problems, invitation, plain_login_errors
from bot.client import Sameday
from bot.config import Config
from bot.scheduler import start_scheduler
from bot.services import Services
from bot.store import database_at

log = logging.getLogger("bot")


def _start_logging(level: str) -> None:
    """Below WARNING, the libraries log payloads and SQL, which hold tokens and answers."""
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        level=max(logging.WARNING, getattr(logging, level)),
    )
    log.setLevel(level)


def stop_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _connect(bot: Sameday, token: str) -> None:
    with plain_login_errors():
        await bot.login(token)
        if application := bot.application:
            log.info("%s", invitation(application))
            for problem in application_problems(application):
                log.warning("%s", problem)
        gc.freeze()  # What exists by now lives for ever, so the collector can skip it.
        # Each interaction ends as a reference cycle: collect seldom, so that most are already over.
        gc.set_threshold(15_000, 2, 2)
        await bot.connect()


async def serve(config: Config) -> None:
    token, stop = config.token, stop_signal()
    _start_logging(config.log_level)
    # While a solver runs on its thread, the event loop waits this long after each system call.
    sys.setswitchinterval(0.0001)
    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(database_at(config.database))
        log.info("The data lives in %s", db.where)
        whose = "this bot's own" if config.secret else "the public ones (no PUZZLE_SECRET)"
        log.info(
            "The puzzles are %s, and by default turn at midnight %s", whose, config.puzzle_timezone
        )
        services = Services(db, config.puzzle_timezone, config.secret)
        await services.start(time.time())
        bot = await stack.enter_async_context(
            Sameday(services, config.shard_count, config.shard_ids)
        )
        if config.health_port:
            from bot.health import serving_health

            await stack.enter_async_context(
                serving_health(bot, config.health_host, config.health_port)
            )
        stack.callback(start_scheduler(bot).shutdown, wait=False)
        connection = asyncio.create_task(_connect(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            return connection.result()
        log.info("Stopping")
        connection.cancel()
        return await bot.drain()


def run_until_stopped(config: Config) -> None:
    """On uvloop, which makes each reply cheaper, except on Windows, which it doesn't support."""
    if sys.platform == "win32":
        asyncio.run(serve(config))
    else:
        import uvloop

        uvloop.run(serve(config))
