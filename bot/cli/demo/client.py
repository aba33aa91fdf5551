"""The bot as the demo runs it: the real one, plus a way to skip to tomorrow."""

import contextvars
from typing import Any

import discord
from discord import app_commands

from bot.cli.demo.guide import SKIP
from bot.client import Sameday
from bot.cogs.upkeep import UpkeepCog
from bot.services import Services

# SimCord has no request limit, and its virtual clock cannot wait on the pacing for one.
UNPACED = 100


def simulated_bot(services: Services) -> Sameday:
    return Sameday(services, shard_count=1, limit_times=UNPACED)


class DemoBot(Sameday):
    def __init__(self, services: Services) -> None:
        super().__init__(services, shard_count=1, limit_times=UNPACED)
        self.skip_wanted = False

    async def setup_hook(self) -> None:
        # SimCord gives its clock to the bot's own work, which it knows by this context.
        self._own_context = contextvars.copy_context()
        await super().setup_hook()

    async def load_cogs(self) -> None:
        await super().load_cogs()
        # SimCord shows a reply once all work is done, so making puzzles ahead would delay taps.
        upkeep = next(cog for cog in self.cogs.values() if isinstance(cog, UpkeepCog))
        self.remove_listener(upkeep.make_ahead, "on_due")
        self.remove_listener(upkeep.restock, "on_tick")

        @app_commands.command(description="Demo only: skip to tomorrow morning")
        async def tomorrow(interaction: discord.Interaction) -> None:
            await self._ask_to_skip(interaction)

        self.tree.add_command(tomorrow)

    def wake(self) -> None:
        self._own_context.copy().run(super().wake)

    def tick(self) -> None:
        self._own_context.copy().run(super().tick)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.custom_id == SKIP:
            return await self._ask_to_skip(interaction)
        return await super().on_interaction(interaction)

    async def _ask_to_skip(self, interaction: discord.Interaction) -> None:
        """Only SimCord's driver may move the clock, so this leaves it a note."""
        self.skip_wanted = True
        await interaction.response.send_message("⏭️ Skipping to tomorrow…", ephemeral=True)
