"""Sum Fold: fold six number tiles into the target."""

import re

from puzzles.formats import against_par, count
from puzzles.game import Game, Outcome, Square, Verdict
from puzzles.games.sumfold.board import SumFoldBoard
from puzzles.games.sumfold.expression import EXAMPLE, read_folds
from puzzles.games.sumfold.solver import Solver
from puzzles.games.sumfold.tiles import Fold, Piece, SumFoldPuzzle, SumFoldState
from puzzles.seed import Dice, Seed

LARGE, SMALL = (25, 50, 75, 100), (*range(1, 11), *range(1, 11))
# Per level: par, the signs that the generator folds with, and how many large tiles it may deal.
LEVELS = {
    "Easy": (4, "++-*", (1, 2)),
    "Medium": (4, "+-**/", (1, 2, 3)),
    "Hard": (5, "+-**/", (1, 2, 3)),
    "Expert": (6, "+-**/", (1, 2)),
}

RULES = """\
Make the target from the six tiles with + − × ÷. A fold turns two tiles into one. Each tile is \
used **at most once**, and every step must be a **positive whole number**.

**Example** From 100 3 7 2 5 9, make 721: 100 + 3 = 103, then 103 × 7 = 721.

Tap a tile, a sign and a tile; the result stays chosen for the next fold. Or type a fold, `100+3`, \
or a whole sum, `(100+3)*7`. Par is the fewest tiles that can do it, and each tile more in your \
answer costs 10 points. Undo is free. Giving up within 10 of the target earns a few points.

**Techniques**
- Get near with one multiplication, then close the gap with what is left.
- Adjust before you multiply: (100 + 3) × 7 is 21 more than 700.
- See whether the target, or the target give or take a tile, divides by one of your tiles."""


def fold_forwards(dice: Dice, tiles: list[int], signs: str) -> int:
    """Where random folds of all these tiles land, or 0 after a pointless or illegal step."""
    values = list(tiles)
    while len(values) > 1:
        low, high = sorted(values.pop(dice.below(len(values))) for _ in range(2))
        fold = Fold(high, dice.pick(signs), low)
        if fold.fault or fold.value in (low, high):
            return 0
        values.append(fold.value)
    return values[0]


class SumFold(Game[SumFoldPuzzle, SumFoldState]):
    """A stored move is its folds, as in `100 + 3;103 * 7`, after a `<` for each move taken back."""

    key = "sumfold"
    title = "Sum Fold"
    emoji = "🧮"
    goal = "Make the target from the tiles with + − × ÷."
    rules = RULES
    prompt = "A fold, or a whole sum"
    example = EXAMPLE
    puzzle_type = SumFoldPuzzle
    board_type = SumFoldBoard
    hints = 1

    def generate(self, seed: Seed) -> SumFoldPuzzle:
        dice, (par, signs, large_counts) = seed.dice(), LEVELS[seed.level]
        while True:
            large = dice.pick(large_counts)
            tiles = sorted(
                dice.shuffled(LARGE)[:large] + dice.shuffled(SMALL)[large:6], reverse=True
            )
            solver = Solver([Piece(value) for value in tiles])
            for _ in range(60):
                target = fold_forwards(dice, dice.shuffled(tiles)[:par], signs)
                if 100 < target < 1000 and solver.solve(target, par - 1) is None:
                    solution = [fold.typed for fold in solver.solve(target) or ()]
                    return SumFoldPuzzle(
                        tiles=tiles, target=target, par=par, solution=solution, level=seed.level
                    )

    def start(self, puzzle: SumFoldPuzzle, mode: str) -> SumFoldState:
        return SumFoldState(puzzle, tuple(map(Piece, puzzle.tiles)))

    def split(self, text: str) -> list[str]:
        # Two sums are apart where a number or bracket ends, a space follows, and another begins.
        parts = re.split(r"[,;\n]|(?<=[0-9)]) +(?=\(*[0-9]+ *[-+*/x×÷−])", text)
        return [part.strip() for part in parts if part.strip()]

    def parse(self, state: SumFoldState, text: str) -> str:
        return self._stored(read_folds(text, [piece.value for piece in state.pieces]))

    @staticmethod
    def _stored(folds: list[Fold]) -> str:
        return ";".join(f"{left} {sign} {right}" for left, sign, right in folds)

    def apply(self, state: SumFoldState, move: str) -> SumFoldState:
        for _ in range(move.count("<")):
            state = self.undo(state) or state
        steps = (step.split() for step in move.lstrip("<").split(";"))
        return state.after([Fold(int(left), sign, int(right)) for left, sign, right in steps])

    def undo(self, state: SumFoldState) -> SumFoldState | None:
        return state.earlier and state.earlier._replace(closest=state.closest)

    def hint(self, state: SumFoldState) -> str:
        """The next fold, after going back to where the target could still be made."""
        back = ""
        while not (folds := Solver(state.pieces).solve(state.puzzle.target)) and state.earlier:
            state, back = state.earlier, back + "<"
        return back + self._stored((folds or [])[:1])

    def describe_hint(self, move: str) -> str:
        left, sign, right = move.lstrip("<").split()
        return "went back, then " * ("<" in move) + Fold(int(left), sign, int(right)).worked

    def is_won(self, state: SumFoldState) -> bool:
        return state.pieces[-1].value == state.puzzle.target

    def judge(self, state: SumFoldState, seconds: int) -> Verdict:
        if not self.is_won(state):
            near = state.closest <= 10
            points = 30 - 2 * state.closest if near else 0
            return Verdict({"close": near}, points, "-" * len(state.folds))
        par, used = state.puzzle.par, state.pieces[-1].weight
        grid = (Square.GOOD * (par - 1) + Square.FAIR * (used - par)).ljust(len(state.folds), "-")
        return Verdict({"used": used, "par": par}, 100 - 10 * (used - par), grid)

    def score(self, outcome: Outcome) -> str:
        if not outcome.won:
            return "gave up, close" if outcome.figures["close"] else "gave up"
        return f"{count(outcome.figures['used'], 'tile')} ({self.short_score(outcome)})"

    def short_score(self, outcome: Outcome) -> str:
        figures = outcome.figures
        return against_par(figures["used"], figures["par"]) if outcome.won else "gave up"

    def explain(self, state: SumFoldState) -> str:
        puzzle = state.puzzle
        table = self.start(puzzle, "")
        for text in puzzle.solution:
            table = self.apply(table, self.parse(table, text))
        last = table.folds[-1]
        lines = [f"- **{fold.worked}**" for fold in table.folds]
        how = f"Work backwards: {puzzle.target} is {last.shown}, so look for those two numbers."
        return "\n".join([*lines, f"{how} It can't be done with fewer than {puzzle.par} tiles."])
