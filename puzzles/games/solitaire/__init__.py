"""Solitaire: Klondike, draw one, with only deals that the solver has won."""

from math import ceil

from puzzles.formats import against_par, count
from puzzles.game import Game, Outcome, Square, Verdict
from puzzles.games.solitaire import dealing, hints, naming
from puzzles.games.solitaire.board import RESTART, RESTART_COST, SolitaireBoard
from puzzles.games.solitaire.layout import DEALT_FACE_DOWN, replayed, shown, stored
from puzzles.games.solitaire.state import SolitairePuzzle, SolitaireState
from puzzles.seed import Seed
from puzzles.typed import Rejected

CARDS_TO_A_SQUARE, MOVES_TO_A_SQUARE, MOST_MARKS = 3, 5, 4

RULES = f"""\
Klondike. **Turn every face-down card up**, and the rest plays itself.
- Columns build **down in alternate colours**. A card takes the cards on it along.
- Only a **king** may start an empty column.
- Foundations build up from the ace, by suit. Cards that are no longer needed go up by themselves.
- The **stock lies face up**: play any of its cards, at any time.

Tap a move, or type a card (`7h`, `10s`, `Q♦`) and, if it has a choice, where it goes: `7h 3` for \
column 3, `7h 8s` for a card, `7h f` for its foundation. Several at once are fine: `8s 2, 7h`. \
`undo 5` takes back five moves.

**Example** A 6♣ covers hidden cards and column 2 ends in 8♠. Play `7h 2` from the stock, \
then `6c 2`.

**Scoring** Every deal can be won, for 100 points, less 1 for each move beyond par and \
{RESTART_COST} for each restart. Undone moves still count. Par is the count of a solver that sees \
the hidden cards, so it can be tough. Giving up earns up to 30 for the cards turned. Where a hint \
finds no win, it is free and says how far back to go.

**Squares** The top row has one for every three cards turned: 🟩, or 🟨 if you undid back to \
there, and ⬛ for the rest. Below are a 🟨 for every five moves beyond par, rounded up, and a 🟥 \
for each restart, up to four of each.

**Techniques**
- Dig into the deepest column first.
- Take a card from the stock only as a bridge for a column: it is always there when you need it.
- Don't empty a column until a king is waiting.
- On Hard and Expert, be ready to pass up a move that turns a card."""


def _share_grid(state: SolitaireState, extra_moves: int) -> str:
    undone = {turned // CARDS_TO_A_SQUARE for turned in state.undone_at}
    reached = range(state.layout.turned // CARDS_TO_A_SQUARE)
    progress = "".join(Square.FAIR if square in undone else Square.GOOD for square in reached)
    progress = progress.ljust(DEALT_FACE_DOWN // CARDS_TO_A_SQUARE, Square.BLANK)
    marks = Square.FAIR * min(ceil(extra_moves / MOVES_TO_A_SQUARE), MOST_MARKS)
    marks += Square.BAD * min(state.restarts, MOST_MARKS)
    return f"{progress}\n{marks}" if marks else progress


class Solitaire(Game[SolitairePuzzle, SolitaireState]):
    """A stored move is `restart`, `undo N`, or a move and the automatic ones after it."""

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
        return dealing.deal(seed)

    def start(self, puzzle: SolitairePuzzle, mode: str) -> SolitaireState:
        return SolitaireState(puzzle, (puzzle.opening,))

    def costly_question(self, text: str) -> str:
        if text in (RESTART, "restart"):
            return f"Restart from the deal? It costs {RESTART_COST} points."
        return ""

    def split(self, text: str) -> list[str]:
        return naming.split(text)

    def parse(self, state: SolitaireState, text: str) -> str:
        if text in (RESTART, "restart"):
            if state.layout == state.layouts[0]:
                raise Rejected("The cards already lie as they were dealt.")
            return "restart"
        if steps := naming.read_undo(text):
            made = len(state.layouts) - 1
            if steps > made:
                raise Rejected(f"You have {count(made, 'move')} to undo.")
            return f"undo {steps}"
        return stored(state.layout, naming.read_move(state.layout, text))

    def apply(self, state: SolitaireState, move: str) -> SolitaireState:
        layouts = state.layouts
        if move == "restart":
            return state._replace(layouts=(*layouts, layouts[0]), restarts=state.restarts + 1)
        if move.startswith("undo "):
            return state.gone_back(int(move.removeprefix("undo ")))
        layouts += (replayed(layouts[-1], move),)
        return SolitaireState(
            state.puzzle, layouts, state.moves + 1, state.restarts, state.undone_at
        )

    def undo(self, state: SolitaireState) -> SolitaireState | None:
        return state.gone_back(1) if len(state.layouts) > 1 else None

    def hint(self, state: SolitaireState) -> str:
        return hints.hint(state)

    def describe_move(self, move: str) -> str:
        return move if move.startswith(("restart", "undo ")) else shown(move)

    def describe_hint(self, move: str) -> str:
        return hints.describe(move)

    def is_won(self, state: SolitaireState) -> bool:
        return state.layout.is_won

    def judge(self, state: SolitaireState, seconds: int) -> Verdict:
        par = len(state.puzzle.solution)
        extra_moves = max(0, state.moves - par)
        if self.is_won(state):
            points = 100 - extra_moves - RESTART_COST * state.restarts
        else:
            points = 30 * state.layout.turned // DEALT_FACE_DOWN
        figures = {"moves": state.moves, "par": par, "restarts": state.restarts}
        return Verdict(figures, points, _share_grid(state, extra_moves))

    def score(self, outcome: Outcome) -> str:
        figures = outcome.figures
        moves = count(figures["moves"], "move")
        if not outcome.won:
            return f"gave up after {moves}"
        restarts = f", {count(figures['restarts'], 'restart')}" if figures["restarts"] else ""
        return f"{moves} (par {figures['par']}){restarts}"

    def short_score(self, outcome: Outcome) -> str:
        figures = outcome.figures
        return against_par(figures["moves"], figures["par"]) if outcome.won else "gave up"

    def explain(self, state: SolitaireState) -> str:
        """The solution, marking the moves that turn a card and the first that passes one up."""
        line, patience = [], ""
        for number, (layout, move) in enumerate(state.puzzle.winning_moves().items(), 1):
            turns = layout.after(move).turned > layout.turned
            line.append(f"**{shown(move)}**" if turns else shown(move))
            tempting = [other for other in layout.moves() if layout.hidden_under(other[0])]
            if tempting and not turns and not patience:
                patience = f" Move {number} passes up {shown(tempting[0])}, which would turn one."
        return (
            f"The solver wins from the deal in {count(len(line), 'move')}:\n{', '.join(line)}\n"
            f"Moves in bold turn a card.{patience}"
        )
