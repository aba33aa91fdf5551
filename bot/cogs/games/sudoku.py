"""The /sudoku commands."""

from bot.cogs.games.base import GameCog


class SudokuCog(GameCog, group_name="sudoku"):
    option = "move"
