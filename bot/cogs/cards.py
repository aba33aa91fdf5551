"""The edits that are owed to cards, made each second."""

from bot.cogs.base import Cog
from bot.discord_io.errors import retried_next_pass


class CardsCog(Cog):
    @Cog.listener()
    async def on_tick(self) -> None:
        self.context.delay_shutdown()
        with retried_next_pass("Editing cards"):
            await self.context.cards.catch_up(self.context.shards)
