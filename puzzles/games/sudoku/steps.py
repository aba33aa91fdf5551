"""One line of a hint or of the answer page: what it rests on, its words and its stored form."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from puzzles.games.sudoku.grid import DIGITS, NAMES
from puzzles.games.sudoku.options import bits_of, cell_of, cells_in, digit_of, each_bit, places_for
from puzzles.games.sudoku.techniques import Reason

_SENTENCES = {
    Reason.HIDDEN_SINGLE: "Hidden single: {cells} is the only place for {digits} in {0}.",
    Reason.NAKED_SINGLE: "Naked single: only {digits} fits {cells}.",
    Reason.LOCKED: "Locked candidates: the {digits} in {0} must be at {either}, in {1}.",
    Reason.NAKED_SET: "Naked {set}: in {0}, {cells} can only hold {digits}.",
    Reason.HIDDEN_SET: "Hidden {set}: in {0}, {digits} can only go at {cells}.",
    Reason.X_WING: "X-wing: in {0} and {1}, {digits} can only go in {2} or {3}.",
    Reason.WRONG_ENTRY: "The {digits} at {cells} is wrong.",
    Reason.WRONG_CROSSING: "The {digits} that you crossed out at {cells} belongs there.",
}


def listed(items: Sequence[str], last_joint: str = "and") -> str:
    """Such as "4, 5 and 6"."""
    if len(items) == 1:
        return items[0]
    return f"{', '.join(items[:-1])} {last_joint} {items[-1]}"


def names_of(cells: int) -> list[str]:
    return sorted(NAMES[cell] for cell in each_bit(cells))


def _digits_among(options: int) -> list[str]:
    return [digit for digit in DIGITS if places_for(digit, options)]


class Step(NamedTuple):
    reason: Reason
    units: tuple[str, ...]
    options: int  # Those that make the pattern, or the one that is placed or mistaken.
    ruled_out: int = 0

    @property
    def cell(self) -> int:
        """The cell of a step that is about one option."""
        return cell_of(self.options.bit_length() - 1)

    @property
    def digit(self) -> str:
        """The digit of a step that is about one, and otherwise its highest."""
        return digit_of(self.options.bit_length() - 1)

    def sentence(self) -> str:
        cells, digits = names_of(cells_in(self.options)), _digits_among(self.options)
        why = _SENTENCES[self.reason].format(
            *self.units,
            cells=listed(cells),
            either=listed(cells, "or"),
            digits=listed(digits),
            set="pair" if len(digits) == 2 else "triple",
        )
        crossings = [
            f"{digit} at {' '.join(names_of(places_for(digit, self.ruled_out)))}"
            for digit in _digits_among(self.ruled_out)
        ]
        return f"{why} Cross out {listed(crossings)}." if crossings else why


def encode(steps: Iterable[Step]) -> str:
    records = [
        {
            "reason": step.reason,
            "units": step.units,
            "options": list(each_bit(step.options)),
            "ruled_out": list(each_bit(step.ruled_out)),
        }
        for step in steps
    ]
    return json.dumps(records, separators=(",", ":"))


@lru_cache(maxsize=64)
def decode(stored: str) -> tuple[Step, ...]:
    return tuple(
        Step(
            Reason(record["reason"]),
            tuple(record["units"]),
            bits_of(record["options"]),
            bits_of(record["ruled_out"]),
        )
        for record in json.loads(stored)
    )
