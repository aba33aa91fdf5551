"""Unfold: a sheet is folded twice and punched. Where are the holes when it is opened?"""

import re

from puzzles.game import Game, Outcome, Square, Verdict
from puzzles.games.unfold.board import CHECKS, UnfoldBoard, in_words, names
from puzzles.games.unfold.paper import (
    CELLS,
    FOLDS,
    UnfoldPuzzle,
    UnfoldState,
    fold_pairs,
    holes_of,
    in_order,
    punchable,
)
from puzzles.seed import Seed
from puzzles.typed import Rejected, Repeated, quoted

# Per level: whether a crease is diagonal, and how many punches.
LEVELS = {"Easy": (False, 2), "Medium": (False, 3), "Hard": (True, 2), "Expert": (True, 3)}

RULES = """\
A 5×5 sheet is **folded twice** and **punched** through every layer. Mark each square that has a \
hole when the sheet is opened out again.

In the picture, the coloured flap folds over the dashed crease the way the arrow points. Squares \
are named by column letter and row number, from `a1` at the top left.

**Example** Fold the left edge over the line between b and c, and punch d2. Column a lay on column \
d, so the holes are d2 and a2.

Tap squares and then Check, or type the whole answer: `a2 d2`. You have **three checks**. A wrong \
one costs 25 points, and says only how many of your marks are right.

**Techniques**
- Undo the second fold first: mirror each punch in its crease. Then mirror them all in the first.
- A mirror image that falls off the paper is no hole.
- A diagonal crease swaps rows and columns: across a1-e5, d2 becomes b4."""


class Unfold(Game[UnfoldPuzzle, UnfoldState]):
    """A stored move marks (`+a1`), unmarks (`-a1`), reveals (`?a1`) or checks (`=a1 e1`)."""

    key = "unfold"
    title = "Unfold"
    emoji = "📄"
    goal = "Mark every hole in the sheet once it is opened out."
    rules = RULES
    prompt = "Every hole at once (this uses a check)"
    example = "a1 e1 b4"
    puzzle_type = UnfoldPuzzle
    board_type = UnfoldBoard
    bands = ("1st check", "2nd", "3rd")

    def generate(self, seed: Seed) -> UnfoldPuzzle:
        dice, (diagonal, punch_count) = seed.dice(), LEVELS[seed.level]
        pairs = [
            pair for pair in fold_pairs() if any(FOLDS[f].is_diagonal for f in pair) == diagonal
        ]
        while True:
            folds = dice.pick(pairs)
            layers = punchable(folds)
            punches = in_order(dice.shuffled(layers)[:punch_count])
            if len(punches) == punch_count and any(len(layers[cell]) >= 3 for cell in punches):
                holes = in_order(hole for cell in punches for hole in layers[cell])
                return UnfoldPuzzle(
                    folds=list(folds),
                    punches=punches,
                    holes=holes,
                    solution=[" ".join(holes)],
                    level=seed.level,
                )

    def start(self, puzzle: UnfoldPuzzle, mode: str) -> UnfoldState:
        return UnfoldState(puzzle)

    def is_safe_when_stale(self, state: UnfoldState, guess: str) -> bool:
        return guess[0] in "+-"

    def split(self, text: str) -> list[str]:
        return [text]

    def parse(self, state: UnfoldState, text: str) -> str:
        if text[0] in "+-" and text[1:] in CELLS:
            if (text[1:] in state.marks) == (text[0] == "+"):
                raise Repeated(f"{text[1:]} is {'already' if text[0] == '+' else 'not'} marked.")
            return text
        cells = (
            list(state.marks)
            if text in ("/check", "check")
            else re.findall(r"[a-e][1-5](?![0-9])|[^\s,;]+", text.replace(" and ", " "))
        )
        for cell in cells:
            if cell not in CELLS:
                raise Rejected(
                    f"{quoted(cell)} isn't a square. Name them a1 to e5: {self.example}."
                )
        if not cells:
            raise Rejected(f"Mark the holes first, or type them: {self.example}.")
        if frozenset(cells) in state.checks:
            raise Rejected("You have already checked exactly those squares.")
        return f"={names(cells)}"

    def apply(self, state: UnfoldState, move: str) -> UnfoldState:
        puzzle, marks, checks, shown = state
        kind, cells = move[0], frozenset(move[1:].split())
        if kind == "=":
            return UnfoldState(puzzle, cells, (*checks, cells), shown)
        marks = marks - cells if kind == "-" else marks | cells
        return UnfoldState(puzzle, marks, checks, shown | cells if kind == "?" else shown)

    def hint(self, state: UnfoldState) -> str:
        for hole in state.puzzle.holes:
            if hole not in state.marks:
                return f"?{hole}"
        if wrong := in_order(state.marks.difference(state.puzzle.holes)):
            return f"-{wrong[0]}"
        return f"={names(state.marks)}"

    def is_won(self, state: UnfoldState) -> bool:
        return frozenset(state.puzzle.holes) in state.checks

    def is_lost(self, state: UnfoldState) -> bool:
        return len(state.checks) == CHECKS and not self.is_won(state)

    def judge(self, state: UnfoldState, seconds: int) -> Verdict:
        holes, used = frozenset(state.puzzle.holes), len(state.checks)
        grid = "".join(Square.GOOD if check == holes else Square.BAD for check in state.checks)
        if self.is_won(state):
            return Verdict({"checks": used}, 100 - 25 * (used - 1), grid, used - 1)
        overlaps = [30 * len(check & holes) // len(check | holes) for check in state.checks]
        return Verdict({"checks": used}, max(overlaps, default=0), grid)

    def score(self, outcome: Outcome) -> str:
        return f"{outcome.figures['checks'] if outcome.won else 'X'}/{CHECKS}"

    def explain(self, state: UnfoldState) -> str:
        puzzle = state.puzzle
        first, second = map(in_words, puzzle.folds)
        lines = [
            f"- {punch} → {names(holes_of(punch, puzzle.folds, 1))} → "
            f"{names(holes_of(punch, puzzle.folds))}"
            for punch in puzzle.punches
        ]
        how = f"Mirror each punch in the second fold ({second}), then in the first ({first}):"
        return "\n".join([f"**{names(puzzle.holes)}**", how, *lines])
