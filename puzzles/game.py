"""The protocol that every game meets.

A seed makes a puzzle; text is parsed into a move; a move is applied to an immutable state. Puzzles
and moves are stored and replayed for ever, so `apply` never refuses and never reads a word list.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from puzzles.board import Board
from puzzles.formats import count
from puzzles.seed import LEVELS, Seed

POINT_BANDS = ("100", "90–99", "80–89", "70–79", "60–69", "40–59")


def point_band(points: int) -> int:
    return min((109 - points) // 10, len(POINT_BANDS) - 1)


class Square(StrEnum):
    """All that a share grid is made of, so it cannot carry a letter."""

    GOOD = "G"
    FAIR = "Y"
    BAD = "R"
    BLANK = "-"


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """Its fields are stored as JSON: strings, numbers and lists of them."""

    solution: list[str]  # Guesses that win when sent in order.
    level: str = ""


Figures = Mapping[str, Any]  # Named numbers and short codes, stored as JSON. Never a sentence.


class Verdict(NamedTuple):
    """A game's own view of a finished state, before hints are charged."""

    figures: Figures
    points: int
    grid: str  # Rows of Squares.
    band: int | None = None  # Which of the game's `bands` a win falls in; None goes by points.


class Outcome(NamedTuple):
    """A finished attempt as it is stored. `Game.score` puts it into words."""

    won: bool
    figures: Figures
    points: int
    grid: str
    band: int
    hints: int = 0
    seconds: int = 0  # Spent at the board.


P = TypeVar("P", bound=Puzzle)
S = TypeVar("S")


class Game(ABC, Generic[P, S]):
    key: str
    title: str
    emoji: str
    goal: str  # One sentence, enough to start playing.
    rules: str  # Markdown: the rules, a worked example and techniques.
    prompt: str  # What to type, in 45 characters at most.
    example: str  # A well-formed guess.
    puzzle_type: type[P]
    board_type: type[Board[S]]

    hints = 0  # How many an attempt may take and still count.
    bands: tuple[str, ...] = POINT_BANDS  # The bars of the score distribution.
    modes: tuple[tuple[str, str], ...] = ()  # Names and descriptions; the first is the default.
    typing_label = "Type"  # The button that opens a text box.
    levels: tuple[str, ...] = LEVELS  # What a duel or practice may ask for. Empty if it has none.
    timed = False  # Time at the board breaks ties, and the board can be paused.
    can_be_shared = False  # A whole channel can play one board.
    limited_guesses = False  # A bad move on a shared board costs everyone, so people take turns.
    can_be_set = False  # A player can choose the answer, through `set_by_player`.

    @abstractmethod
    def generate(self, seed: Seed) -> P: ...

    @abstractmethod
    def start(self, puzzle: P, mode: str) -> S: ...

    def set_by_player(self, text: str) -> P:
        """The puzzle whose answer is this tidied text. Raises Rejected."""
        raise NotImplementedError

    def switch_mode(self, shown_in: str, wanted: str) -> str:
        """The mode of a board with no move yet, whose player has seen it in another."""
        return wanted

    def is_safe_when_stale(self, state: S, guess: str) -> bool:
        """Whether a tap on an outdated board may be played, because a repeat of it is free."""
        return False

    def costly_question(self, text: str) -> str:
        """What to ask before playing this typed move, if no undo gives its cost back."""
        return ""

    def split(self, text: str) -> list[str]:
        """The moves in one tidied guess."""
        return re.findall(r"[^\s,;]+", text)

    @abstractmethod
    def parse(self, state: S, text: str) -> str:
        """Typed text as a legal move, in one line and in the form to store. Raises Rejected."""

    @abstractmethod
    def apply(self, state: S, move: str) -> S: ...

    @abstractmethod
    def hint(self, state: S) -> str:
        """A move that helps. Raises Rejected, at no cost, if there is none."""

    def describe_hint(self, move: str) -> str:
        """What a hint did, where the board doesn't say."""
        return ""

    def describe_move(self, move: str) -> str:
        """A stored move in 14 characters or so, for a list of moves. Empty leaves it out."""
        return move.upper()

    def undo(self, state: S) -> S | None:
        """The state one move back with its costs kept, or None if there is no going back."""
        return None

    @abstractmethod
    def is_won(self, state: S) -> bool: ...

    def is_lost(self, state: S) -> bool:
        return False

    @abstractmethod
    def judge(self, state: S, seconds: int) -> Verdict:
        """Score a state that is won, lost or given up, after `seconds` at the board."""

    @abstractmethod
    def score(self, outcome: Outcome) -> str:
        """A result in the game's own terms, such as "5 words (par +1)", leaving out hints."""

    def short_score(self, outcome: Outcome) -> str:
        """The same in 9 characters at most, such as "par +1"."""
        return self.score(outcome)

    @abstractmethod
    def explain(self, state: S) -> str:
        """Markdown for the answer page: the solution and how to find it."""

    @property
    def hint_allowance(self) -> str:
        allowed = count(self.hints, "hint") if self.hints else "no hints"
        return f"The daily {self.title} allows {allowed}. Practice has no limit."

    @property
    def short_title(self) -> str:
        """Two of these fit side by side on a phone."""
        return self.title if len(self.title) < 10 else self.key.capitalize()

    @property
    def has_costly_moves(self) -> bool:
        return type(self).costly_question is not Game.costly_question

    @property
    def can_undo(self) -> bool:
        return type(self).undo is not Game.undo


AnyGame = Game[Any, Any]


def overtime(seconds: int, par_minutes: int) -> int:
    """What the clock costs in a timed game: a point a minute beyond par, and at most 30."""
    return min(30, max(0, seconds // 60 - par_minutes))
