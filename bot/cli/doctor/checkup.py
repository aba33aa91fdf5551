"""The doctor's checks of the token, the application, the commands and each server's channel."""

import discord
from aiolimiter import AsyncLimiter

from bot.cli.doctor.database_checks import Condition
from bot.cli.doctor.report import Report
from bot.cli.login import application_problems, invitation
from bot.client import Sameday
from bot.discord_io.command_sync import commands_digest
from bot.discord_io.permissions import problems
from bot.records.servers import ServerSettings
from bot.services import Services
from bot.store.inspection import posting_places

RATE = 3  # Requests a second: what the running bot leaves free.


class Doctor(Sameday):
    def __init__(self, services: Services, report: Report) -> None:
        super().__init__(services)
        self.report = report
        self.pace = AsyncLimiter(RATE, 1)

    async def setup_hook(self) -> None:
        await self.load_commands()

    async def check_discord(self, token: str, database: Condition) -> None:
        await self.login(token)
        self.report.ok("Token", f"accepted, for {self.user}.")
        if application := self.application:
            self.report.ok("Installing", invitation(application))
            for problem in application_problems(application):
                self.report.fix("Application", problem)
        await self._check_commands(database)
        if database is not Condition.UNUSABLE:
            for server, setup in (await posting_places(self.context.services.db)).items():
                await self._check_server(server, setup)

    async def _check_commands(self, database: Condition) -> None:
        shards, digest = self.context.services.shards, commands_digest(self.tree)
        present = {command.name for command in await self.tree.fetch_commands()}
        wanted = {command.name for command in self.tree.get_commands()}
        if missing := sorted(wanted - present):
            trouble = f"Discord lacks /{', /'.join(missing)}."
        elif database is not Condition.UNUSABLE and await shards.commands_differ(digest):
            trouble = "They, or the application's install types, have changed since they were sent."
        else:
            return self.report.ok("Commands", f"Discord has all {len(wanted)}.")
        if database is Condition.CURRENT:
            await shards.forget_commands()
        return self.report.fix("Commands", trouble, "Start or restart `sameday run` to send them.")

    async def _check_server(self, server: int, setup: ServerSettings) -> None:
        await self.pace.acquire(RATE)
        try:
            guild = await self.fetch_guild(server, with_counts=False)
            me = await guild.fetch_member(self.user.id if self.user else 0)
            channel = discord.utils.get(await guild.fetch_channels(), id=setup.channel)
        except (discord.Forbidden, discord.NotFound):
            return self.report.ok(f"Server {server}", "the bot is no longer in it.")
        held = channel.permissions_for(me) if channel else None
        trouble = problems(setup, held, guild.get_role(setup.role or 0))
        return self.report.either(f"Server {guild.name!r}", f"posts in #{channel}.", trouble)
