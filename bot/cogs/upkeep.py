"""Arriving in and leaving servers, forgetting leavers, and making puzzles ahead."""

import discord

from bot.cogs.base import Cog, now, retried_next_pass
from bot.discord_io.permissions import open_channel
from bot.views.announcement import welcome_screen

ROLLS_A_MINUTE = 10


class Upkeep(Cog):
    _reconciled_on = -1

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with retried_next_pass("The welcome"):
            if await self.services.servers.arrive(guild.id):
                wanted = [guild.system_channel, *guild.text_channels]
                usable = (open_channel(self.bot, guild.id, each.id) for each in wanted if each)
                if channel := next(filter(None, usable), None):
                    await self.context.sender.send(
                        channel, welcome_screen(), f"{channel.id}:welcome"
                    )

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with retried_next_pass("Noting a removal"):
            await self.services.servers.depart(guild.id, now())

    @Cog.listener("on_due")
    async def make_ahead(self) -> None:
        await self.services.library.make_ahead(self.services.calendar.day(now()))

    @Cog.listener("on_due")
    async def tidy_up(self) -> None:
        with retried_next_pass("Tidying up"):
            if self._reconciled_on != (today := self.services.calendar.day(now())):
                await self.services.servers.reconcile(now(), self._is_present)
                self._reconciled_on = today
            for server, players in await self.services.servers.next_rolls(ROLLS_A_MINUTE):
                await self.services.standings.drop_leavers(
                    server, players, self.context.find_leavers
                )

    def _is_present(self, server: int) -> bool | None:
        # A server in an outage is still in the cache, marked unavailable.
        mine = (server >> 22) % (self.bot.shard_count or 1) in self.bot.shards
        return self.bot.get_guild(server) is not None if mine else None
