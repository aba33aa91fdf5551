"""Solitaire: Klondike, draw one, with only deals that the solver has won."""

from functools import reduce

from puzzles.formats import against_par, count
from puzzles.game import Game, Outcome, Square, Verdict
from puzzles.games.solitaire import naming
from puzzles.games.solitaire.board import RESTART, RESTART_COST, SolitaireBoard
from puzzles.games.solitaire.cards import NAMED
from puzzles.games.solitaire.layout import Layout, SolitairePuzzle, SolitaireState, shown, typed
from puzzles.games.solitaire.solver import solve
from puzzles.seed import Seed
from puzzles.typed import Rejected

HINT_BUDGET = 5000
# Per level: a budget of layouts that the solver must need more than, and one that it wins within.
LEVELS = {"Easy": (0, 32), "Medium": (32, 45), "Hard": (45, 150), "Expert": (150, 1000)}

RULES = f"""\
Klondike. **Turn every face-down card up**, and the rest plays itself.
- Columns build **down in alternate colours**. A card takes the cards on it along.
- Only a **king** may start an empty column.
- Foundations build up from the ace, by suit. Cards that are no longer needed go up by themselves.
- The **stock lies face up**: play any of its cards, at any time.

Tap a move, or type a card (`7h`, `10s`, `Q♦`) and, if it has a choice, where it goes: `7h 3` for \
column 3, `7h f` for its foundation. Several at once are fine: `8s 2, 7h`.

**Example** A 6♣ covers hidden cards and column 2 ends in 8♠. Play `7h 2` from the stock, \
then `6c 2`.

Every deal can be won. Par is the solver's count, and the solver sees the hidden cards, so Undo \
and Restart are unlimited. Each move beyond par costs a point, and a restart {RESTART_COST}.

**Techniques**
- Dig into the deepest column first.
- Take a card from the stock only as a bridge for a column: it is always there when you need it.
- Don't empty a column until a king is waiting."""


class Solitaire(Game[SolitairePuzzle, SolitaireState]):
    """A stored move is `restart`, or a move as in `layout` and the automatic ones after it."""

    key = "solitaire"
    title = "Solitaire"
    emoji = "🃏"
    goal = "Build down in alternate colours until every card is face up."
    rules = RULES
    prompt = "A card and where it goes, or several"
    example = naming.EXAMPLE
    puzzle_type = SolitairePuzzle
    board_type = SolitaireBoard
    hints = 3

    def generate(self, seed: Seed) -> SolitairePuzzle:
        dice, (too_easy, budget) = seed.dice(), LEVELS[seed.level]
        while True:
            deck = dice.shuffled(NAMED)
            columns = [[deck.pop() for _ in range(depth)] for depth in range(1, 8)]
            layout = Layout.dealt(columns, deck)
            if not solve(layout, too_easy) and (line := solve(layout, budget)):
                solution = list(map(typed, line))
                return SolitairePuzzle(
                    columns=columns, stock=deck, solution=solution, level=seed.level
                )

    def start(self, puzzle: SolitairePuzzle, mode: str) -> SolitaireState:
        return puzzle.deal()

    def costly_question(self, text: str) -> str:
        if text in (RESTART, "restart"):
            return f"Restart from the deal? It costs {RESTART_COST} points."
        return ""

    def split(self, text: str) -> list[str]:
        return naming.split(text)

    def parse(self, state: SolitaireState, text: str) -> str:
        if text not in (RESTART, "restart"):
            return self._stored(state.layout, naming.read_move(state.layout, text))
        if state.layout == state.layouts[0]:
            raise Rejected("The cards already lie as they were dealt.")
        return "restart"

    @staticmethod
    def _stored(layout: Layout, move: str) -> str:
        return " ".join([move, *layout.moved(move).settled()[1]])

    def apply(self, state: SolitaireState, move: str) -> SolitaireState:
        puzzle, layouts, moves, restarts = state
        if move == "restart":
            return SolitaireState(puzzle, (*layouts, layouts[0]), moves, restarts + 1)
        return SolitaireState(
            puzzle, (*layouts, reduce(Layout.moved, move.split(), layouts[-1])), moves + 1, restarts
        )

    def undo(self, state: SolitaireState) -> SolitaireState | None:
        return (
            SolitaireState(state.puzzle, state.layouts[:-1], *state[2:])
            if state.layouts[1:]
            else None
        )

    def hint(self, state: SolitaireState) -> str:
        if not (line := solve(state.layout, HINT_BUDGET)):
            raise Rejected("I found no win from here, so this hint is free. Undo or restart.")
        return self._stored(state.layout, line[0])

    def describe_hint(self, move: str) -> str:
        return shown(move)

    def is_won(self, state: SolitaireState) -> bool:
        return state.layout.is_won

    def judge(self, state: SolitaireState, seconds: int) -> Verdict:
        won, par = self.is_won(state), len(state.puzzle.solution)
        filled = [5 if won else (5 * height + 6) // 13 for height in state.layout.heights]
        # Sorted, so that no bar says which suit got how far.
        grid = "\n".join((Square.GOOD * bar).ljust(5, Square.BLANK) for bar in sorted(filled)[::-1])
        figures = {"moves": state.moves, "par": par, "restarts": state.restarts}
        if not won:
            turned = 21 - sum(map(len, state.layout.hidden))
            return Verdict(figures, 30 * turned // 21, grid)
        points = 100 - max(0, state.moves - par) - RESTART_COST * state.restarts
        return Verdict(figures, points, grid)

    def score(self, outcome: Outcome) -> str:
        moves, par, restarts = (outcome.figures[name] for name in ("moves", "par", "restarts"))
        if not outcome.won:
            return f"gave up after {count(moves, 'move')}"
        return f"{moves} moves (par {par})" + (
            f", {count(restarts, 'restart')}" if restarts else ""
        )

    def short_score(self, outcome: Outcome) -> str:
        figures = outcome.figures
        return against_par(figures["moves"], figures["par"]) if outcome.won else "gave up"

    def explain(self, state: SolitaireState) -> str:
        line = [shown(NAMED[move[:2]] + move[-1]) for move in state.puzzle.solution]
        return (
            f"The solver wins from the deal in {len(line)} moves:\n{', '.join(line)}\n"
            "It turns cards in the deepest column first, and uses the stock only as a bridge."
        )
