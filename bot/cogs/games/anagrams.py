"""The /anagrams commands."""

from bot.cogs.games.base import GameCog


class AnagramsCog(GameCog, group_name="anagrams"):
    option = "word"
