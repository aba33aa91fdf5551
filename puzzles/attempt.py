"""A puzzle plus its moves: the bookkeeping that all games share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from puzzles import words
from puzzles.board import Board
from puzzles.game import AnyGame, Outcome, Puzzle, point_band
from puzzles.typed import Rejected, Repeated, quoted, tidy

UNDO, HINT, GIVE_UP = "/undo", "/hint", "/giveup"
_COMMAND_NAMES = {UNDO: "undo", HINT: "hint", GIVE_UP: "gave up"}
MAX_MOVES = 1000
HINT_COST = 15
LEAST_FOR_A_WIN, MOST_FOR_A_LOSS = 40, 30


def _reworded(refusal: str, part: str, parts: int) -> str:
    if parts > 1:
        named = part in refusal.lower() or quoted(part) in refusal
        return f"Nothing was played{'.' if named else f', because of {quoted(part)}.'} {refusal}"
    if f"/{part}" in (UNDO, HINT, GIVE_UP):  # Without the slash, two of them are fair guesses.
        return f"{refusal} If you meant the command, it is /{part}."
    return refusal


class Attempt(NamedTuple):
    game: AnyGame
    puzzle: Puzzle
    state: Any
    moves: tuple[str, ...] = ()
    hints: int = 0
    is_over: bool = False

    @classmethod
    def replay(
        cls, game: AnyGame, puzzle: Puzzle, mode: str = "", moves: Sequence[str] = ()
    ) -> "Attempt":
        return cls(game, puzzle, game.start(puzzle, mode))._after(moves)

    @property
    def can_undo(self) -> bool:
        return self.game.undo(self.state) is not None

    @property
    def last_hint(self) -> str | None:
        """What the last move did, if it was a hint."""
        kind, _, move = self.moves[-1].partition(" ") if self.moves else ("", "", "")
        return self.game.describe_hint(move) if kind == HINT else None

    def described_moves(self) -> list[str]:
        """Each move in a few characters, with no blocked word. Some are empty."""
        return [self._describe(move) for move in self.moves]

    def _describe(self, move: str) -> str:
        if move[0] == "/":
            return _COMMAND_NAMES[move.partition(" ")[0]]
        return "•" * len(move) if move in words.blocked() else self.game.describe_move(move)

    def board(self, draft: str = "") -> Board[Any]:
        return self.game.board_type(self.state, draft, self.is_over)

    def submit(self, guess: str, hint_limit: int | None = None) -> "Attempt":
        """Play all of a guess or, raising Rejected, none of it."""
        text = tidy(guess)
        if self.is_over:
            raise Rejected("This puzzle is finished.")
        if text == GIVE_UP:
            return self._after([GIVE_UP])
        if text == UNDO:
            after = self._undo()
        elif text == HINT:
            after = self._hint(hint_limit)
        else:
            after = self._play(self.game.split(text) if text else [])
        if len(after.moves) > MAX_MOVES:
            raise Rejected(f"An attempt holds at most {MAX_MOVES:,} moves. You can still give up.")
        return after

    def outcome(self, seconds: int) -> Outcome:
        won = self.game.is_won(self.state)
        verdict = self.game.judge(self.state, seconds)
        hint_cost = HINT_COST * self.hints
        if won:
            points = max(LEAST_FOR_A_WIN, min(verdict.points, 100) - hint_cost)
        else:
            points = max(0, min(verdict.points, MOST_FOR_A_LOSS) - hint_cost)
        band = point_band(points) if verdict.band is None else verdict.band
        return Outcome(won, verdict.figures, points, verdict.grid, band, self.hints, seconds)

    def _play(self, parts: list[str]) -> "Attempt":
        attempt = self
        nothing_new = Rejected(f"Type a move, such as {self.game.example}.")
        for part in parts:
            try:
                attempt = attempt._after([self.game.parse(attempt.state, part)])
            except Repeated as repeat:
                nothing_new = repeat
            except Rejected as refusal:
                raise Rejected(_reworded(str(refusal), part, len(parts))) from None
            if attempt.is_over:
                break
        if attempt is self:
            raise nothing_new
        return attempt

    def _undo(self) -> "Attempt":
        if not self.game.can_undo:
            raise Rejected(f"{self.game.title} has no undo.")
        if not self.can_undo:
            raise Rejected("There is nothing to undo.")
        return self._after([UNDO])

    def _hint(self, limit: int | None) -> "Attempt":
        if limit is not None and self.hints >= limit:
            raise Rejected(self.game.hint_allowance)
        return self._after([f"{HINT} {self.game.hint(self.state)}"])

    def _after(self, moves: Sequence[str]) -> "Attempt":
        game, state, hints = self.game, self.state, self.hints
        for move in moves:
            if move[0] != "/":
                state = game.apply(state, move)
            elif move == UNDO:
                state = game.undo(state)
            elif move != GIVE_UP:
                state, hints = game.apply(state, move.removeprefix(f"{HINT} ")), hints + 1
        played = (*self.moves, *moves)
        is_over = played[-1:] == (GIVE_UP,) or game.is_won(state) or game.is_lost(state)
        return Attempt(game, self.puzzle, state, played, hints, is_over)
