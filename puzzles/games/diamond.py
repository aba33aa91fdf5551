"""WordDiamond: four words that share their corners, found one letter at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzles import words
from puzzles.board import Board, Choice, Menu, Row
from puzzles.game import Game, Outcome, Puzzle, Square, Verdict
from puzzles.picture import MARGIN, WIDTH, Mark, Picture, Shape, Tile, label
from puzzles.seed import Dice, Seed
from puzzles.typed import Rejected, Repeated, quoted

FAMILIAR = 1500  # Four words must be guessed on few mistakes, so only frequent ones are used.
DIFFERENT_LETTERS = range(8, 15)
HALVES_TO_LOSE = 8  # Demerits are counted in halves.
PEEKED = "Hard, centre seen"  # Chosen after a look at the clue, so it scores as Normal does.
SIDES = ("top left", "top right", "bottom left", "bottom right")
# For each side, the column and row of each letter on a 9 by 9 grid.
CELLS = (
    [(step, 4 - step) for step in range(5)],
    [(4 + step, step) for step in range(5)],
    [(step, 4 + step) for step in range(5)],
    [(4 + step, 8 - step) for step in range(5)],
)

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

**Techniques**
- Take the centre first, then E, A, R and T.
- Work on the fullest word: each corner it gives you starts or ends another.
- No word is a plain plural, so S is rarer than you think."""


@dataclass(frozen=True, kw_only=True)
class DiamondPuzzle(Puzzle):
    words: list[str]
    centre: str


def in_demerits(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


class DiamondState(NamedTuple):
    puzzle: DiamondPuzzle
    mode: str
    tried: str = ""
    squares: str = ""  # One for each letter tried.

    @property
    def halves(self) -> int:
        return 2 * self.squares.count(Square.BAD) + self.squares.count(Square.FAIR)

    @property
    def demerits(self) -> str:
        return in_demerits(self.halves)

    @property
    def found(self) -> int:
        return self.squares.count(Square.GOOD)


def pick_frequent(dice: Dice, ranked: Sequence[str]) -> str:
    """The lesser of two draws leans towards the front of the list."""
    return ranked[min(dice.below(len(ranked)), dice.below(len(ranked)))]


def draw_sides(dice: Dice, familiar: Sequence[str]) -> list[str] | None:
    top_left = pick_frequent(dice, familiar)
    sides = [top_left]
    for first in (top_left[-1], top_left[0]):
        if not (fitting := [word for word in familiar if word[0] == first]):
            return None
        sides.append(pick_frequent(dice, fitting))
    _, top_right, bottom_left = sides
    closing = [
        word for word in familiar if word[0] == bottom_left[-1] and word[-1] == top_right[-1]
    ]
    return [*sides, pick_frequent(dice, closing)] if closing else None


class DiamondBoard(Board[DiamondState]):
    def status(self) -> str:
        state = self.state
        letters = f"{state.found} of {len(state.puzzle.solution)} letters"
        return f"{letters} · {state.demerits} of 4 demerits · {state.mode}"

    def _sides(self) -> list[str]:
        tried, sides = self.state.tried, self.state.puzzle.words
        return ["".join(c if c in tried or self.over else "_" for c in w).upper() for w in sides]

    def _cells(self) -> dict[tuple[int, int], str]:
        return {
            cell: letter
            for cells, side in zip(CELLS, self._sides(), strict=True)
            for cell, letter in zip(cells, side, strict=True)
        }

    def _centre(self) -> str:
        return (
            "?"
            if self.state.mode.startswith("Hard") and not self.over
            else self.state.puzzle.centre.upper()
        )

    def _tried(self, square: Square) -> str:
        tried = zip(self.state.tried, self.state.squares, strict=True)
        return " ".join(letter for letter, result in tried if result == square).upper()

    def _misses(self) -> list[str]:
        misses = {"Wrong": self._tried(Square.BAD), "Near": self._tried(Square.FAIR)}
        if self.over:
            missed = [
                letter for letter in self.state.puzzle.solution if letter not in self.state.tried
            ]
            misses["Missed"] = " ".join(missed).upper()
        return [f"{name}: {letters}" for name, letters in misses.items() if letters]

    def picture(self) -> Picture:
        picture, size, across, down = Picture(), 52, 49, 42
        left, tried = (WIDTH - 8 * across - size) // 2, self.state.tried.upper()
        for (column, row), letter in self._cells().items():
            mark = Mark.HIT if letter in tried else Mark.PLAIN if letter == "_" else Mark.WRONG
            tile = Tile(letter.strip("_"), mark, size, size, Shape.ROUND)
            picture.put(left + column * across, MARGIN + row * down, tile)
        middle = MARGIN + 4 * down
        picture.put(left + 4 * across, middle, Tile(self._centre(), Mark.GIVEN, size, size))
        picture.put(WIDTH // 2 - 65, middle + size + 2, label("is in here", 130))
        for line in self._misses() or ["Words read left to right"]:
            picture.caption(line, above=2)
        return picture

    def text(self) -> str:
        grid = [[" "] * 17 for _ in range(9)]
        for (column, row), letter in self._cells().items():
            grid[row][2 * column] = letter
        grid[4][7:10] = f"({self._centre()})"
        return "\n".join([*("".join(row).rstrip() for row in grid), "", *self._lines()])

    def _lines(self) -> list[str]:
        sides = zip(SIDES, self._sides(), strict=True)
        return [*(f"{name + ':':13} {' '.join(side)}" for name, side in sides), *self._misses()]

    def spoken(self) -> str:
        lines = [" ".join(line.replace("_", "blank").split()) for line in self._lines()]
        return ". ".join([*lines, f"Centre clue: {self._centre()}"])

    def controls(self) -> list[Row]:
        menus: list[Row] = []
        for half in (words.ALPHABET[:13], words.ALPHABET[13:]):
            if choices := [Choice(c.upper(), c) for c in half if c not in self.state.tried]:
                menus.append(Menu(f"Guess a letter, {half[0].upper()}–{half[-1].upper()}", choices))
        return menus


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
        # Each day draws on its own third of the words, so none comes back within three days.
        dice, familiar = seed.dice(), words.common(5)[seed.number % 3 : FAMILIAR : 3]
        while True:
            sides = draw_sides(dice, familiar) or []
            letters = sorted(set("".join(sides)))
            if len(set(sides)) == 4 and len(letters) in DIFFERENT_LETTERS:
                # Everyone tries these anyway, so naming one would be no clue.
                centre = dice.pick([letter for letter in letters if letter not in "eart"])
                return DiamondPuzzle(words=sides, centre=centre, solution=letters)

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
        puzzle, mode, tried, squares = state
        if move in puzzle.solution:
            square = Square.GOOD
        elif mode == "Easy" and any(abs(ord(move) - ord(c)) == 1 for c in puzzle.solution):
            square = Square.FAIR
        else:
            square = Square.BAD
        return DiamondState(puzzle, mode, tried + move, squares + square)

    def hint(self, state: DiamondState) -> str:
        return next(c for c in "".join(state.puzzle.words) if c not in state.tried)

    def describe_hint(self, move: str) -> str:
        return move.upper()

    def is_won(self, state: DiamondState) -> bool:
        return state.found == len(state.puzzle.solution)

    def is_lost(self, state: DiamondState) -> bool:
        return state.halves >= HALVES_TO_LOSE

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
        cells = "".join(DiamondBoard(state, over=True)._cells().values())
        best = sorted(dict.fromkeys(cells), key=cells.count, reverse=True)[:3]
        filled = sum(map(cells.count, best))
        return "\n".join([*lines, f"The way in: {', '.join(best)} fill {filled} of the 16 cells."])
