"""The /solitaire commands."""

from bot.cogs.games.base import GameCog


class SolitaireCog(GameCog, group_name="solitaire"):
    option = "move"
