"""Finding who has left a server, which without a privileged intent raises no event."""

import asyncio
from collections import defaultdict
from collections.abc import Collection

import aiohttp
import discord
from aiolimiter import AsyncLimiter

PATIENCE = 0.6
# A shard may send 120 messages a minute. This bucket and its refill come to 100.
CHECKS_A_MINUTE = 50
KEPT_FOR_PLAYERS = 20


class MembershipCheck:
    def __init__(self, bot: discord.Client) -> None:
        self._bot = bot
        self._budgets: dict[int, AsyncLimiter] = defaultdict(lambda: AsyncLimiter(CHECKS_A_MINUTE))

    async def leavers(self, server: int, players: Collection[int], spare: int = 0) -> set[int]:
        """Those known to have left. Nobody is, if Discord cannot be asked right now."""
        guild = self._bot.get_guild(server)
        if guild is None or guild.unavailable:
            return set()
        if not self._budgets[guild.shard_id].has_capacity(1 + spare):
            return set()
        await self._budgets[guild.shard_id].acquire()
        try:
            async with asyncio.timeout(PATIENCE):
                present = await guild.query_members(user_ids=list(players), limit=100, cache=False)
        except (OSError, RuntimeError, aiohttp.ClientError, discord.ConnectionClosed):
            return set()
        return set(players) - {member.id for member in present}

    async def leavers_if_idle(self, server: int, players: Collection[int]) -> set[int]:
        """For edits, which would otherwise use up the checks that leaderboards need."""
        return await self.leavers(server, players, KEPT_FOR_PLAYERS)
