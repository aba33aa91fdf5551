"""WordDiamond: four words that share their corners, found one letter at a time."""

from puzzles import words
from puzzles.game import Game, Outcome, Square, Verdict
from puzzles.games.diamond.board import DiamondBoard
from puzzles.games.diamond.generator import diamond_for
from puzzles.games.diamond.state import SIDES, DiamondPuzzle, DiamondState, in_demerits
from puzzles.seed import Seed
from puzzles.typed import Rejected, Repeated, quoted

PEEKED = "Hard, centre seen"  # Chosen after a look at the clue, so it scores as Normal does.

RULES = """\
Four five-letter words form a diamond and share its corners. **All read from left to right**: two \
start at the left corner, and two end at the right.
```
    T
   N I
  A   G
 L     E
P  (L)  R
 R     E
  I   D
   Z L
    E
```
Here they are PLANT, TIGER, PRIZE and ELDER. The centre is a clue, not a cell: that letter is \
somewhere on the board, and you still have to guess it.

Guess **one letter at a time**. A right letter fills all its cells, a wrong one is a demerit, and \
**four demerits lose**. In `/settings`, Easy charges half for a near miss (a letter next in the \
alphabet to one on the board), and Hard hides the centre.

**Points** 100, less 15 a demerit. On Hard a demerit costs 10, and Easy starts from 80. A loss \
earns up to 30 for the letters found.
**Sharing** A square for each letter tried: 🟩 right, 🟥 wrong, 🟨 a near miss on Easy.

**Techniques**
- Take the centre first, then E, A, R and T.
- Work on the fullest word: each corner it gives you starts or ends another.
- No word is a plain plural, so S is rarer than you think."""


class Diamond(Game[DiamondPuzzle, DiamondState]):
    key = "diamond"
    title = "WordDiamond"
    emoji = "💎"
    goal = "Fill in four words, a letter at a time, before four demerits (wrong letters)."
    rules = RULES
    prompt = "One letter"
    example = "e"
    puzzle_type = DiamondPuzzle
    board_type = DiamondBoard
    levels = ()
    can_be_shared = True
    limited_guesses = True
    modes = (
        ("Normal", "The centre names a letter; four wrong letters lose"),
        ("Easy", "A near miss costs half a demerit; 80 points at most"),
        ("Hard", "No centre clue, but a demerit costs fewer points"),
    )

    def generate(self, seed: Seed) -> DiamondPuzzle:
        return diamond_for(seed)

    def start(self, puzzle: DiamondPuzzle, mode: str) -> DiamondState:
        return DiamondState(puzzle, mode or "Normal")

    def switch_mode(self, shown_in: str, wanted: str) -> str:
        return PEEKED if wanted == "Hard" and shown_in != "Hard" else wanted

    def is_safe_when_stale(self, state: DiamondState, guess: str) -> bool:
        return guess[0] != "/"

    def split(self, text: str) -> list[str]:
        return [text]

    def parse(self, state: DiamondState, text: str) -> str:
        if len(text) != 1 or text not in words.ALPHABET:
            raise Rejected(f"{quoted(text)} isn't one letter. Guess one from A to Z, such as E.")
        if text in state.tried:
            raise Repeated(f"You have already tried {text.upper()}. That costs nothing.")
        return text

    def apply(self, state: DiamondState, move: str) -> DiamondState:
        letters = state.puzzle.solution
        if move in letters:
            square = Square.GOOD
        elif state.mode == "Easy" and any(abs(ord(move) - ord(c)) == 1 for c in letters):
            square = Square.FAIR
        else:
            square = Square.BAD
        return DiamondState(state.puzzle, state.mode, state.tried + move, state.squares + square)

    def hint(self, state: DiamondState) -> str:
        """The first missing letter that the centre doesn't already name."""
        known = state.tried + ("" if state.hides_centre else state.puzzle.centre)
        for letter in "".join(state.puzzle.words):
            if letter not in known:
                return letter
        raise Rejected("The only letter left is the one in the centre.")

    def describe_hint(self, move: str) -> str:
        return move.upper()

    def is_won(self, state: DiamondState) -> bool:
        return state.found == len(state.puzzle.solution)

    def is_lost(self, state: DiamondState) -> bool:
        return state.is_lost

    def judge(self, state: DiamondState, seconds: int) -> Verdict:
        figures = {"mode": state.mode, "halves": state.halves}
        if not self.is_won(state):
            points = 30 * state.found // len(state.puzzle.solution)
            return Verdict(figures, points, state.squares)
        start, cost = {"Easy": (80, 15), "Hard": (100, 10)}.get(state.mode, (100, 15))
        return Verdict(figures, start - cost * state.halves // 2, state.squares)

    def score(self, outcome: Outcome) -> str:
        mode, halves = outcome.figures["mode"], outcome.figures["halves"]
        demerits = f"{in_demerits(halves)} demerit{'' if halves in (1, 2) else 's'}"
        return f"{mode}, {demerits}{'' if outcome.won else ', unsolved'}"

    def short_score(self, outcome: Outcome) -> str:
        return f"{in_demerits(outcome.figures['halves'])} wrong" if outcome.won else "unsolved"

    def explain(self, state: DiamondState) -> str:
        sides = state.puzzle.words
        lines = [f"- {name}: **{side.upper()}**" for name, side in zip(SIDES, sides, strict=True)]
        cells = "".join(DiamondBoard(state, over=True).cells().values())
        best = sorted(dict.fromkeys(cells), key=cells.count, reverse=True)[:3]
        filled = sum(map(cells.count, best))
        named = ", ".join(words.in_clean_order("".join(best).lower()).upper())
        return "\n".join([*lines, f"The way in: {named} fill {filled} of the 16 cells."])
