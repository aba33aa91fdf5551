"""Each game's cog, by the game's key."""

from bot.cogs.games.anagrams import AnagramsCog
from bot.cogs.games.base import GameCog
from bot.cogs.games.diamond import DiamondCog
from bot.cogs.games.ladder import LadderCog
from bot.cogs.games.solitaire import SolitaireCog
from bot.cogs.games.sudoku import SudokuCog
from bot.cogs.games.sumfold import SumFoldCog
from bot.cogs.games.unfold import UnfoldCog
from bot.cogs.games.word import WordCog

GAME_COGS: dict[str, type[GameCog]] = {
    "ladder": LadderCog,
    "word": WordCog,
    "diamond": DiamondCog,
    "anagrams": AnagramsCog,
    "sumfold": SumFoldCog,
    "unfold": UnfoldCog,
    "sudoku": SudokuCog,
    "solitaire": SolitaireCog,
}
