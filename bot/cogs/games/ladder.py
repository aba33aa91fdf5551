"""The /ladder commands."""

from bot.cogs.games.base import GameCog


class LadderCog(GameCog, group_name="ladder"):
    option = "word"
