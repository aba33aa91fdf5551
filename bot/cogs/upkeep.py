"""Arriving in and leaving servers, forgetting leavers, and making puzzles ahead."""

import discord

from bot.cogs.base import Cog, left_for_later, now
from bot.cogs.permissions import open_channel
from bot.views.announcement import welcome_screen

ROLLS_A_MINUTE = 10


class Upkeep(Cog):
    _reconciled_on = -1

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with left_for_later("The welcome"):
            if await self.arcade.servers.arrive(guild.id):
                wanted = [guild.system_channel, *guild.text_channels]
                usable = (open_channel(self.bot, guild.id, each.id) for each in wanted if each)
                if channel := next(filter(None, usable), None):
                    await self.services.courier.send(
                        channel, welcome_screen(), f"{channel.id}:welcome"
                    )

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with left_for_later("Noting a removal"):
            await self.arcade.servers.depart(guild.id, now())

    @Cog.listener("on_due")
    async def make_ahead(self) -> None:
        await self.arcade.library.make_ahead(self.arcade.calendar.day(now()))

    @Cog.listener("on_due")
    async def tidy_up(self) -> None:
        with left_for_later("Tidying up"):
            if self._reconciled_on != (today := self.arcade.calendar.day(now())):
                await self.arcade.servers.reconcile(now(), self._is_present)
                self._reconciled_on = today
            for server, players in await self.arcade.servers.next_rolls(ROLLS_A_MINUTE):
                await self.arcade.standings.drop_leavers(server, players, self.services.roll_call)

    def _is_present(self, server: int) -> bool | None:
        # A server in an outage is still in the cache, marked unavailable.
        mine = (server >> 22) % (self.bot.shard_count or 1) in self.bot.shards
        return self.bot.get_guild(server) is not None if mine else None
