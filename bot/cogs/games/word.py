"""The /word commands."""

from bot.cogs.games.base import GameCog


class WordCog(GameCog, group_name="word"):
    option = "word"
