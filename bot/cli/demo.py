"""`sameday demo`: the real bot in SimCord's simulated server and browser page."""

import asyncio
import time
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
import typer

from bot.cli.rivals import RIVALS, play_history
from bot.cli.serve import stop_signal
from bot.client import Sameday
from bot.config import ConfigError, load_config
from bot.services import Services
from bot.store.sqlite import SQLite


def simulated_bot(services: Services) -> Sameday:
    """SimCord has no request limit, and its virtual clock cannot wait on the pacing for one."""
    return Sameday(services, shard_count=1, limit_times=100)


def _catch_up(env: simcord.Env) -> None:
    """SimCord's clock stands still unless it is moved."""
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))


async def _keep_time(env: simcord.Env) -> None:
    while True:
        _catch_up(env)
        await asyncio.sleep(0.2)


async def run_demo(port: int | None, browser: bool) -> None:
    config = load_config()
    with TemporaryDirectory(prefix="sameday-demo-") as folder:
        async with SQLite(Path(folder) / "demo.db") as db:
            services = Services(db, config.puzzle_timezone, config.secret)
            await services.start(time.time())
            async with simcord.run(
                simulated_bot(services), check_errors=False, settle_timeout=20
            ) as env:
                await _show(env, services, port, browser)


async def _show(env: simcord.Env, services: Services, port: int | None, browser: bool) -> None:
    _catch_up(env)
    env.backend.bot_user.name = "Sameday"
    guild = env.create_guild("Sameday demo")
    await env.settle()
    channel = guild.create_text_channel("puzzles", topic="A simulated server. Type / for commands.")
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    you, host = (
        guild.add_member(env.create_user(name), roles=[admins]) for name in ("You", "Host")
    )
    rivals = {guild.add_member(env.create_user(name, bot=True)).id: name for name in RIVALS}
    await play_history(services, guild.id, rivals, time.time())
    await host.slash(channel, "setup", channel=channel)
    clock, stop = asyncio.create_task(_keep_time(env)), stop_signal()
    try:
        async with env.preview(channel, viewers=[you], layout="channel", port=port) as preview:
            typer.echo(f"The demo is at {preview.url}\nNothing in it is kept. Ctrl-C stops it.")
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            endings = [asyncio.create_task(end) for end in (preview.wait_closed(), stop.wait())]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    except (OSError, simcord.SetupError) as error:
        raise ConfigError(f"The demo's page can't start: {error}") from None
    finally:
        clock.cancel()
