"""Arriving in and leaving servers, and the housekeeping of each minute."""

import discord

from bot.cogs.base import Cog
from bot.discord_io.errors import retried_next_pass
from bot.discord_io.permissions import open_channel
from bot.views.post import welcome_screen

CHECKS_A_MINUTE = 10


class UpkeepCog(Cog):
    _tidying = False
    _pruned_on = -1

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
            await self.services.servers.depart(guild.id, self.now())

    @Cog.listener("on_due")
    async def make_ahead(self) -> None:
        await self.services.library.make_ahead(self.services.calendars.host.day(self.now()))

    @Cog.listener("on_tick")
    async def restock(self) -> None:
        await self.services.library.fresh.restock()

    @Cog.listener("on_due")
    async def beat_then_tidy(self) -> None:
        if any(shard.is_closed() for shard in self.bot.shards.values()):
            return
        with retried_next_pass("The heartbeat"):
            await self.services.uptime.beat(self.context.shards, self.now())
        if not self._tidying:
            self._tidying = True
            try:
                with retried_next_pass("Tidying up"):
                    await self._tidy_up()
            finally:
                self._tidying = False

    async def _tidy_up(self) -> None:
        services, shards, now = self.services, self.context.shards, self.now()
        await services.membership.sweep(shards, CHECKS_A_MINUTE, self.context.membership.leavers)
        if not services.uptime.clock_is_steady:
            return
        is_new_day = self._pruned_on != (today := services.calendars.host.day(now))
        if is_new_day:
            # A server in an outage is still in the cache, marked unavailable.
            await services.servers.reconcile(
                shards, now, lambda each: bool(self.bot.get_guild(each))
            )
        if 0 in shards.ids:  # One process is enough for what belongs to the whole bot.
            await services.streaks.refresh()
            await services.matches.close_overdue(now)
            await services.upkeep.each_minute(now)
            if is_new_day:
                await services.upkeep.prune(now)
        self._pruned_on = today
