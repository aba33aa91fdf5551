"""What each simulated player plays. They are drawn at random, so no two games are quite alike."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from puzzles import words
from puzzles.attempt import UNDO, Attempt
from puzzles.games import GAMES
from puzzles.games.ladder import graph
from puzzles.games.solitaire.layout import typed
from puzzles.games.unfold.paper import CELLS


class Script(NamedTuple):
    before: str  # One untimed guess of many moves, to reach the late game.
    timed: list[str]  # Ends in a win.
    draft: str = ""  # What a tap leaves chosen.


def _ladder(puzzle: Any, random: Random) -> Script:
    detours = [w for w in graph(False)[puzzle.start] if w not in puzzle.solution]
    return Script("", [random.choice(detours), puzzle.start, *puzzle.solution])


def _word(puzzle: Any, random: Random) -> Script:
    misses = [word for word in random.sample(words.common(5), 4) if word != puzzle.answer]
    return Script("", [*misses, puzzle.answer])


def _diamond(puzzle: Any, random: Random) -> Script:
    wrong = random.sample([c for c in words.ALPHABET if c not in puzzle.solution], 2)
    return Script("", wrong + random.sample(puzzle.solution, len(puzzle.solution)))


def _anagrams(puzzle: Any, random: Random) -> Script:
    answers = random.sample(puzzle.answers, 5)
    answers.insert(random.randrange(5), "/shuffle")
    return Script("", answers)


def _sumfold(puzzle: Any, random: Random) -> Script:
    a, b = random.sample(puzzle.tiles, 2)
    return Script("", [f"{a}+{b}", UNDO, *puzzle.solution])


def _unfold(puzzle: Any, random: Random) -> Script:
    slip = random.choice([cell for cell in CELLS if cell not in puzzle.holes])
    marks = [f"+{cell}" for cell in random.sample(puzzle.holes, len(puzzle.holes))]
    return Script("", [f"+{slip}", f"-{slip}", *marks, "/check"])


def _sudoku(puzzle: Any, random: Random) -> Script:
    moves = random.sample(puzzle.solution, len(puzzle.solution))
    return Script(",".join(moves[:-10]), moves[-10:], moves[-1][-1])


def _solitaire(puzzle: Any, random: Random) -> Script:
    """The solver's line, with a try at another move somewhere in its last ten."""
    before, late = puzzle.solution[:-10], list(puzzle.solution[-10:])
    place = random.randrange(8)
    attempt = Attempt.replay(GAMES["solitaire"], puzzle).submit(",".join(before + late[:place]))
    layout = attempt.state.layout
    stray = random.choice([move for move in layout.moves() if not layout.after(move).is_won])
    late[place:place] = [typed(stray), UNDO]
    return Script(",".join(before), late)


SCRIPTS: dict[str, Callable[[Any, Random], Script]] = {
    "ladder": _ladder,
    "word": _word,
    "diamond": _diamond,
    "anagrams": _anagrams,
    "sumfold": _sumfold,
    "unfold": _unfold,
    "sudoku": _sudoku,
    "solitaire": _solitaire,
}
