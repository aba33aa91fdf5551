"""`sameday doctor`. It uses REST only, so it can run beside the bot and costs no identify."""

import discord
import typer
from aiolimiter import AsyncLimiter

from bot.cli.serve import plain_login_errors
from bot.client import Sameday
from bot.config import Config, ConfigError, load_config
from bot.discord_io.permissions import invite_link, problems
from bot.errors import NoData, StorageError
from bot.records.servers import ServerSettings
from bot.services import Services
from bot.store import database_at, servers
from bot.store.database import Database

RATE = 3  # Requests a second: what the running bot leaves free.


class Doctor(Sameday):
    healthy = True

    async def setup_hook(self) -> None:
        await self.load_cogs()
        self._pace = AsyncLimiter(RATE, 1)

    def report(self, subject: str, fine: str, trouble: list[str] | None = None) -> None:
        self.healthy = self.healthy and not trouble
        mark = typer.style("FIX", "red") if trouble else typer.style("ok ", "green")
        typer.echo(f"{mark} {subject}: {' '.join(trouble or [fine])}")

    async def check_database(self, db: Database) -> bool:
        """As it is found: a running bot may be using it."""
        try:
            await db.open(as_found=True)
            await db.check()
        except NoData:
            self.report("Database", f"none yet at {db.where}. `sameday run` will make it.")
        except StorageError as error:
            self.report("Database", "", [str(error), "Check DATABASE_URL."])
        else:
            self.report("Database", db.where)
            return True
        return False

    async def check_commands(self, db: Database | None) -> None:
        present = {command.name for command in await self.tree.fetch_commands()}
        missing = sorted({command.name for command in self.tree.get_commands()} - present)
        if missing and db:  # So that the next start sends them, though they have not changed here.
            await self.context.services.shards.forget_commands()
        trouble = (
            f"Discord lacks /{', /'.join(missing)}. Start or restart `sameday run` to add them."
        )
        self.report("Commands", f"Discord has all {len(present)}.", [trouble] if missing else None)

    async def check_channel(self, server: int, setup: ServerSettings) -> None:
        await self._pace.acquire(RATE)
        try:
            guild = await self.fetch_guild(server, with_counts=False)
            me = await guild.fetch_member(self.user.id if self.user else 0)
            channel = discord.utils.get(await guild.fetch_channels(), id=setup.channel)
        except (discord.Forbidden, discord.NotFound):
            return self.report(f"Server {server}", "the bot is no longer in it.")
        held = channel.permissions_for(me) if channel else None
        trouble = problems(setup, held, guild.get_role(setup.role or 0))
        return self.report(f"Server {guild.name!r}", f"posts in #{channel}.", trouble)

    async def check_discord(self, config: Config, db: Database | None) -> None:
        with plain_login_errors():
            await self.login(config.token)
            self.report("Token", f"accepted, for {self.user}.")
            self.report("Invite link", invite_link(self.application_id or 0))
            await self.check_commands(db)
            for server, setup in (await servers.announcing(db)).items() if db else ():
                await self.check_channel(server, setup)


async def examine() -> None:
    config = load_config()
    db = database_at(config.database)
    async with Doctor(Services(db, config.puzzle_timezone)) as doctor:
        usable = await doctor.check_database(db)
        try:
            await doctor.check_discord(config, db if usable else None)
        except ConfigError as error:
            doctor.report("Token", "", [str(error)])
        finally:
            await db.close()
    if not doctor.healthy:
        raise typer.Exit(1)
