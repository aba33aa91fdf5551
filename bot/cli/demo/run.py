"""Starting and stopping the demo."""

import asyncio
import time
import webbrowser
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import simcord

from bot.cli.demo.client import DemoBot
from bot.cli.demo.gate import Gate, gate_before
from bot.cli.demo.server import DemoServer
from bot.cli.serve import stop_signal
from bot.config import ConfigError, load_config
from bot.scheduler import start_scheduler
from bot.services import Services
from bot.store.sqlite import SQLite


async def run_demo(port: int | None, browser: bool) -> None:
    config = load_config()
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="sameday-demo-"))
        db = await stack.enter_async_context(SQLite(Path(folder) / "demo.db"))
        services = Services(db, config.puzzle_timezone, config.secret)
        await services.start(time.time())
        bot = DemoBot(services)
        env = await stack.enter_async_context(
            simcord.run(bot, check_errors=False, settle_timeout=20)
        )
        server = DemoServer(env, bot)
        await server.open()
        try:
            zone = config.puzzle_timezone.key
            preview = await stack.enter_async_context(
                env.preview(
                    server.channel, viewers=[server.visitor], layout="channel", timezone=zone
                )
            )
            gate = await stack.enter_async_context(gate_before(preview.url, port, server))
        except (OSError, simcord.SetupError) as error:
            raise ConfigError(f"The demo's page can't start: {error}") from None
        stack.callback(start_scheduler(bot).shutdown, wait=False)
        await _show(server, preview, gate, browser)


async def _show(server: DemoServer, preview: simcord.Preview, gate: Gate, browser: bool) -> None:
    async def live() -> None:
        await gate.visited.wait()  # So that nobody misses the beginning.
        await server.live(preview)

    stop = stop_signal()
    click.echo(f"The demo is at {gate.url}\nNothing in it is kept. Ctrl-C stops it.")
    if browser:
        await asyncio.to_thread(webbrowser.open, str(gate.url))
    living = asyncio.create_task(live())
    endings = [asyncio.create_task(end) for end in (preview.wait_closed(), stop.wait())]
    done, _ = await asyncio.wait([living, *endings], return_when=asyncio.FIRST_COMPLETED)
    if done == {living}:
        living.result()
    async with server.visitors_turn():  # No rival is left half-way through an action.
        living.cancel()
