"""The /sumfold commands."""

from bot.cogs.games.base import GameCog


class SumFoldCog(GameCog, group_name="sumfold"):
    option = "move"
