"""The /unfold commands."""

from bot.cogs.games.base import GameCog


class UnfoldCog(GameCog, group_name="unfold"):
    option = "move"
