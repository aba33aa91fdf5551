"""What a player sees of a game and can tap, with nothing of Discord in it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from puzzles.picture import Picture

S = TypeVar("S")
T = TypeVar("T")


class Choice(NamedTuple):
    """Something to tap. It sends `move` as if typed, or with no move only changes the draft."""

    label: str
    move: str = ""
    draft: str = ""
    lit: bool = False
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Menu:
    """A select. It sends the moves of all that is picked as one guess, joined by commas."""

    prompt: str
    choices: Sequence[Choice]
    most: int = 1  # How many may be picked at once.
    draft: str = ""  # What stays chosen afterwards.


Row = list[Choice] | Menu


def in_rows(items: Sequence[T], width: int) -> list[list[T]]:
    return [list(items[start : start + width]) for start in range(0, len(items), width)]


@dataclass(slots=True)
class Board(ABC, Generic[S]):
    """One look at a state. Each part is worked out only when a front end asks for it.

    The draft is a move half made by tapping, such as a chosen tile. It travels in the controls and
    is never stored, so it may be stale. Only a board that is `over` may show the answer.
    """

    state: S
    draft: str = ""
    over: bool = False

    @abstractmethod
    def status(self) -> str:
        """A line on how things stand."""

    @abstractmethod
    def picture(self) -> Picture: ...

    @abstractmethod
    def text(self) -> str:
        """The same information as the picture, for a fixed-width font."""

    def untimed_status(self) -> str:
        """The status where no clock runs, as on a shared board."""
        return self.status()

    def spoken(self) -> str:
        """The picture's alt text."""
        return ". ".join(" ".join(line.split()) for line in self.text().splitlines() if line)

    def lasting_draft(self) -> str:
        """What stays of the draft after an undo or a typed move."""
        return ""

    def controls(self) -> list[Row]:
        return []

    def actions(self) -> list[Choice]:
        """The game's own buttons that stand beside Undo and Hint: before them if lit."""
        return []
