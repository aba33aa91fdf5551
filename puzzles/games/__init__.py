"""The registry of games, in the order that they are shown."""

from puzzles.game import AnyGame
from puzzles.games.anagrams import Anagrams
from puzzles.games.diamond import Diamond
from puzzles.games.ladder import Ladder
from puzzles.games.solitaire import Solitaire
from puzzles.games.sudoku import Sudoku
from puzzles.games.sumfold import SumFold
from puzzles.games.unfold import Unfold
from puzzles.games.word import Word

_GAMES: list[AnyGame] = [
    Ladder(),
    Word(),
    Diamond(),
    Anagrams(),
    SumFold(),
    Unfold(),
    Sudoku(),
    Solitaire(),
]
GAMES = {game.key: game for game in _GAMES}
