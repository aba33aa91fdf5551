"""Sum Fold: fold six number tiles into the target."""

from collections.abc import Sequence
from functools import lru_cache

from puzzles.formats import against_par, count
from puzzles.game import Game, Outcome, Square, Verdict
from puzzles.games.sumfold import dealing, expression
from puzzles.games.sumfold.board import SumFoldBoard
from puzzles.games.sumfold.solver import Solver
from puzzles.games.sumfold.tiles import Fold, Piece, SumFoldPuzzle, SumFoldState, as_one_sum
from puzzles.seed import Seed

MOST_UNDOS_SHOWN = 5

RULES = """\
Make the target from the six tiles with + − × ÷. A fold turns two tiles into one. Each tile is \
used **at most once**, and every step must be a **positive whole number**.

**Example** From 100 3 7 2 5 9, make 721: 100 + 3 = 103, then 103 × 7 = 721.

Tap a tile, a sign and a tile; the result stays chosen for the next fold. Or type a fold, `100+3`, \
or a whole sum, `(100+3)*7`. The harder the level, the fewer the solutions and the larger their \
products.

**Scoring** Par is the fewest tiles that can do it, and earns 100 points. Each tile more in your \
answer costs 10. Undo is free. Giving up after coming within 10 of the target earns 10 to 30.

**Squares** One for each fold: 🟩 within par, 🟨 beyond it, and ⬛ if it led to no answer. Then a \
🟥 for each move taken back, up to five.

**Techniques**
- Get near with one multiplication, then close the gap with what is left.
- Adjust before you multiply: (100 + 3) × 7 is 21 more than 700.
- See whether the target, or the target give or take a tile, divides by one of your tiles."""


def _stored(folds: Sequence[Fold]) -> str:
    return ";".join(f"{fold.left} {fold.sign} {fold.right}" for fold in folds)


@lru_cache(maxsize=256)  # Every move replays those before it.
def _folds_of(move: str) -> tuple[Fold, ...]:
    steps = (step.split() for step in move.lstrip("<").split(";"))
    return tuple(Fold(int(left), sign, int(right)) for left, sign, right in steps)


def _key_idea(folds: Sequence[Fold], target: int) -> str:
    products = [fold for fold in folds if fold.sign == "*"]
    if not products:
        return "It needs no multiplication."
    nearest = min(products, key=lambda fold: abs(fold.value - target))
    if nearest.value == target:
        return f"Work backwards: {target} is {nearest.shown}, so look for those two numbers."
    return f"The product to aim for is {nearest.worked}, {abs(nearest.value - target)} away."


class SumFold(Game[SumFoldPuzzle, SumFoldState]):
    """A stored move is its folds, as in `100 + 3;103 * 7`, after a `<` for each move taken back."""

    key = "sumfold"
    title = "Sum Fold"
    emoji = "🧮"
    goal = "Make the target from the tiles with + − × ÷."
    rules = RULES
    prompt = "A fold, or a whole sum"
    example = expression.EXAMPLE
    puzzle_type = SumFoldPuzzle
    board_type = SumFoldBoard
    hints = 1

    def generate(self, seed: Seed) -> SumFoldPuzzle:
        return dealing.deal(seed)

    def start(self, puzzle: SumFoldPuzzle, mode: str) -> SumFoldState:
        return SumFoldState(puzzle, tuple(map(Piece, puzzle.tiles)))

    def split(self, text: str) -> list[str]:
        return expression.split(text)

    def parse(self, state: SumFoldState, text: str) -> str:
        return _stored(expression.read_folds(state, text))

    def apply(self, state: SumFoldState, move: str) -> SumFoldState:
        for _ in range(move.count("<")):
            state = self.undo(state) or state
        return state.after(_folds_of(move))

    def undo(self, state: SumFoldState) -> SumFoldState | None:
        if state.earlier is None:
            return None
        return state.earlier._replace(closest=state.closest, undos=state.undos + 1)

    def hint(self, state: SumFoldState) -> str:
        """The next fold, after going back to where the target could still be made."""
        back = ""
        while not (folds := Solver(state.pieces).solve(state.puzzle.target)) and state.earlier:
            state, back = state.earlier, back + "<"
        return back + _stored((folds or ())[:1])

    def describe_hint(self, move: str) -> str:
        fold = _folds_of(move)[0].worked
        if back := move.count("<"):
            return f"the target was out of reach, so back {count(back, 'move')}, then {fold}"
        return fold

    def describe_move(self, move: str) -> str:
        folds = _folds_of(move)
        return f"{as_one_sum(folds)}={folds[-1].value}"

    def is_won(self, state: SumFoldState) -> bool:
        return state.pieces[-1].value == state.puzzle.target

    def judge(self, state: SumFoldState, seconds: int) -> Verdict:
        undos = Square.BAD * min(state.undos, MOST_UNDOS_SHOWN)
        if not self.is_won(state):
            near = state.closest <= 10
            points = 30 - 2 * state.closest if near else 0
            return Verdict({"close": near}, points, Square.BLANK * len(state.folds) + undos)
        par, used = state.puzzle.par, state.pieces[-1].weight
        answer = Square.GOOD * (par - 1) + Square.FAIR * (used - par)
        grid = answer.ljust(len(state.folds), Square.BLANK) + undos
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
        lines = [f"**{as_one_sum(table.folds)}**", *(f"- {fold.worked}" for fold in table.folds)]
        how = _key_idea(table.folds, puzzle.target)
        return "\n".join([*lines, f"{how} It can't be done with fewer than {puzzle.par} tiles."])
