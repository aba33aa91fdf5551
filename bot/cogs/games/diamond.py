"""The /diamond commands."""

from bot.cogs.games.base import GameCog


class DiamondCog(GameCog, group_name="diamond"):
    option = "letter"
