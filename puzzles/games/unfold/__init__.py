"""Unfold: a sheet is folded twice and punched. Where are the holes when it is opened?"""

import re

from puzzles.formats import count
from puzzles.game import Game, Outcome, Square, Verdict
from puzzles.games.unfold.board import CHECKS, UnfoldBoard, in_words, names
from puzzles.games.unfold.generator import sheet_for
from puzzles.games.unfold.paper import CELLS, UnfoldPuzzle, UnfoldState, holes_of, in_order
from puzzles.seed import Seed
from puzzles.typed import Rejected, Repeated, quoted

CHECK_COST = 25
_SIGNED = re.compile(r"[+-][a-e][1-5]")

RULES = f"""\
A 5×5 sheet is **folded twice** and **punched** through every layer. Mark each square that has a \
hole when the sheet is opened out again.

In the picture, the coloured flap folds over the dashed crease as the arrow points. Squares \
are named by column letter and row number, from `a1` at the top left. A diagonal crease cuts \
through squares, and is named by those at its ends.

**Example** Fold the left edge over the line between b and c, and punch d2. Column a lay on column \
d, so the holes are d2 and a2.

Tap squares and then Check, or type the whole answer: `a2 d2`. Typing one square only marks it, \
and `-a2` unmarks it. You have **three checks**, and a wrong one says only how many of your marks \
are right.

**Points** 100, less {CHECK_COST} for each wrong check. A loss earns up to 30 for the best check.
**Sharing** A square for each check: 🟥 wrong, 🟩 right.

**Techniques**
- Undo the second fold first: mirror each punch in its crease. Then mirror them all in the first.
- A mirror image that falls off the paper is no hole. One on a crease is its own image.
- Across a diagonal, count along the row to the crease, then as far up or down its other side: \
across a1-e5, d2 is two from b2, so its image is b4."""


def _steps(punch: str, folds: list[str]) -> str:
    """The holes that opening each fold adds, as in "- d3, then e3, then b1"."""
    half_open = frozenset(holes_of(punch, folds, opened=1))
    added = half_open - {punch}, frozenset(holes_of(punch, folds)) - half_open
    return ", then ".join([f"- {punch}", *(names(holes) or "nothing" for holes in added)])


class Unfold(Game[UnfoldPuzzle, UnfoldState]):
    """A stored move marks (`+a1`), unmarks (`-a1`), reveals (`?a1`) or checks (`=a1 e1`)."""

    key = "unfold"
    title = "Unfold"
    emoji = "📄"
    goal = "Mark the opened sheet's holes."
    rules = RULES
    prompt = "Every hole, to check; or one square, to mark"
    example = "a1 e1 b4"
    puzzle_type = UnfoldPuzzle
    board_type = UnfoldBoard
    bands = ("1st check", "2nd", "3rd")

    def generate(self, seed: Seed) -> UnfoldPuzzle:
        return sheet_for(seed)

    def start(self, puzzle: UnfoldPuzzle, mode: str) -> UnfoldState:
        return UnfoldState(puzzle)

    def is_safe_when_stale(self, state: UnfoldState, guess: str) -> bool:
        return guess[0] in "+-"

    def split(self, text: str) -> list[str]:
        if _SIGNED.fullmatch(text):  # A tap.
            return [text]
        parts = super().split(text)
        return parts if all(map(_SIGNED.fullmatch, parts)) else [text]

    def parse(self, state: UnfoldState, text: str) -> str:
        if _SIGNED.fullmatch(text):
            return self._marking(state, text)
        if text in ("/check", "check"):
            return self._checking(state, state.marks)
        cells = re.findall(r"[a-e][1-5](?![0-9])|[^\s,;]+", text.replace(" and ", " "))
        for cell in cells:
            if cell not in CELLS:
                raise Rejected(
                    f"{quoted(cell)} isn't a square. Name them a1 to e5: {self.example}."
                )
        if len(set(cells)) == 1:
            return self._marking(state, f"+{cells[0]}")
        return self._checking(state, frozenset(cells))

    @staticmethod
    def _marking(state: UnfoldState, move: str) -> str:
        cell, adding = move[1:], move[0] == "+"
        if (cell in state.marks) == adding:
            raise Repeated(f"{cell} is {'already' if adding else 'not'} marked.")
        if cell in state.shown and not adding:
            raise Repeated(f"A hint showed that {cell} is a hole, so it stays marked.")
        return move

    def _checking(self, state: UnfoldState, cells: frozenset[str]) -> str:
        """A check of these squares, and of the holes that hints have shown."""
        if not cells:
            raise Rejected(f"Mark the holes first, or type them: {self.example}.")
        if cells | state.shown in state.checks:
            raise Rejected("You have already checked exactly those squares.")
        return f"={names(cells | state.shown)}"

    def apply(self, state: UnfoldState, move: str) -> UnfoldState:
        kind, cells = move[0], frozenset(move[1:].split())
        if kind == "=":
            return UnfoldState(state.puzzle, cells, (*state.checks, cells), state.shown)
        marks = state.marks - cells if kind == "-" else state.marks | cells
        shown = state.shown | cells if kind == "?" else state.shown
        return UnfoldState(state.puzzle, marks, state.checks, shown)

    def hint(self, state: UnfoldState) -> str:
        for hole in state.puzzle.holes:
            if hole not in state.marks:
                return f"?{hole}"
        if wrong := in_order(state.marks.difference(state.puzzle.holes)):
            return f"-{wrong[0]}"
        return f"={names(state.marks)}"

    def describe_hint(self, move: str) -> str:
        if move[0] == "=":
            return "your marks were all right"
        return f"{move[1:]} is {'a' if move[0] == '?' else 'not a'} hole"

    def describe_move(self, move: str) -> str:
        """Only checks are listed, as marks cost nothing."""
        return f"check {count(len(move.split()), 'mark')}" if move[0] == "=" else ""

    def is_won(self, state: UnfoldState) -> bool:
        return bool(state.checks) and frozenset(state.puzzle.holes) in state.checks

    def is_lost(self, state: UnfoldState) -> bool:
        return len(state.checks) == CHECKS and not self.is_won(state)

    def judge(self, state: UnfoldState, seconds: int) -> Verdict:
        holes, used = frozenset(state.puzzle.holes), len(state.checks)
        grid = "".join(Square.GOOD if check == holes else Square.BAD for check in state.checks)
        if self.is_won(state):
            return Verdict({"checks": used}, 100 - CHECK_COST * (used - 1), grid, used - 1)
        overlaps = [30 * len(check & holes) // len(check | holes) for check in state.checks]
        return Verdict({"checks": used}, max(overlaps, default=0), grid)

    def score(self, outcome: Outcome) -> str:
        return f"{outcome.figures['checks'] if outcome.won else 'X'}/{CHECKS}"

    def explain(self, state: UnfoldState) -> str:
        puzzle = state.puzzle
        first, second = map(in_words, puzzle.folds)
        lines = [_steps(punch, puzzle.folds) for punch in puzzle.punches]
        how = f"Mirror each punch in the second fold ({second}), then in the first ({first}):"
        return "\n".join([f"**{names(puzzle.holes)}**", how, *lines])
