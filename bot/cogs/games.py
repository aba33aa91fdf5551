"""Each game's command group."""

from bot.cogs.game import GameCog


class Ladder(GameCog):
    key = "ladder"
    option = "word"


class Word(GameCog):
    key = "word"
    option = "word"


class Diamond(GameCog):
    key = "diamond"
    option = "letter"


class Anagrams(GameCog):
    key = "anagrams"
    option = "word"


class SumFold(GameCog):
    key = "sumfold"
    option = "move"


class Unfold(GameCog):
    key = "unfold"
    option = "move"


class Sudoku(GameCog):
    key = "sudoku"
    option = "move"


class Solitaire(GameCog):
    key = "solitaire"
    option = "move"


COGS = GameCog.__subclasses__()
