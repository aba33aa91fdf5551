"""Sudoku by tapping: a key for each digit, over three lists that each take several picks.

The lists are for 1 to 3, 4 to 6 and 7 to 9. Each offers every move with those digits that has room,
so most entries need no key first. A key puts its digit at the top of its list and lights it up in
the grid. Each keeps its place until a hint, or the offer to finish, brings controls of its own.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from puzzles.board import Choice, Menu, Row, in_rows
from puzzles.games.sudoku.grid import DIGITS, NAMES
from puzzles.games.sudoku.hints import MISTAKES, ShownHint
from puzzles.games.sudoku.options import (
    bits_of,
    candidates_of,
    each_bit,
    option,
    options_taken,
    places_for,
)
from puzzles.games.sudoku.state import SudokuState
from puzzles.games.sudoku.steps import listed

MOST_OPTIONS = 25  # In one of Discord's selects.
GROUPS = ("123", "456", "789")
BANDS = {f"{3 * n + 1}–{3 * n + 3}": bits_of(range(27 * n, 27 * n + 27)) for n in range(3)}
_REMOVING = "x"
_FINISH = Choice("Finish", "/finish", lit=True)


class Draft(NamedTuple):
    """The chosen digit, if any, and whether the lists remove rather than place: `4`, `4x`, `x`."""

    digit: str = ""
    removing: bool = False

    @classmethod
    def read(cls, text: str) -> "Draft":
        return cls(text[:1] if text[:1] in DIGITS else "", text.endswith(_REMOVING))

    def __str__(self) -> str:
        return self.digit + (_REMOVING if self.removing else "")


def keys_and_lists(state: SudokuState, draft: Draft) -> list[Row]:
    lists = _Lists(state, draft)
    return [*map(list, _keypad(draft)), *lists.rows()]


def for_hint(state: SudokuState, hint: ShownHint) -> list[Row]:
    """A button that does what the hint says, and one that goes back to the keypad."""
    back = Choice("Keypad", draft=hint.digit or DIGITS[0])
    if not hint.steps:
        return [[back]]
    if hint.next_crossing:
        return [[Choice("Next step", "/next", lit=True), back]]
    if hint.steps[0].reason in MISTAKES:
        follow = _removing(state, hint.cell, hint.digit)
    else:
        entry = _placing(hint.cell, hint.digit)
        follow = Choice(f"Place {entry.label}", entry.move)
    return [[follow._replace(draft=hint.digit, lit=True), back]]


def for_finish(state: SudokuState, draft: Draft) -> list[Row]:
    """Finish, and for those who would rather go on, every entry in as few lists as hold them.

    Crossings are ignored, since there is no Remove here to bring a wrong one back.
    """
    candidates = candidates_of(state.grid)
    lists: list[list[Choice]] = [[]]
    for digit in DIGITS:
        choices = _placings(digit, places_for(digit, candidates))
        if len(lists[-1]) + len(choices) > MOST_OPTIONS:
            lists.append([])
        lists[-1] += choices
    menus = [Menu(_or_place(each), each, most=len(each), draft=draft.digit) for each in lists]
    return [[_FINISH], *menus]


def _or_place(choices: Sequence[Choice]) -> str:
    lowest, highest = choices[0].label[0], choices[-1].label[0]
    return f"Or place {lowest}" if lowest == highest else f"Or place {lowest}–{highest}"


@cache
def _keypad(draft: Draft) -> list[list[Choice]]:
    keys = [
        Choice(digit, draft=str(draft._replace(digit=digit)), lit=digit == draft.digit)
        for digit in DIGITS
    ]
    switched = draft._replace(removing=not draft.removing)
    return in_rows([*keys, Choice("Remove", draft=str(switched), lit=draft.removing)], 5)


@cache
def _placing(cell: int, digit: str) -> Choice:
    return Choice(f"{digit} at {NAMES[cell]}", f"{NAMES[cell]} {digit}")


def _by_name(places: int) -> list[int]:
    return sorted(each_bit(places), key=NAMES.__getitem__)


@lru_cache(maxsize=1024)
def _placings(digit: str, places: int) -> list[Choice]:
    return [_placing(cell, digit) for cell in _by_name(places)]


def _removing(state: SudokuState, cell: int, digit: str) -> Choice:
    name = NAMES[cell]
    if state.grid[cell] == digit:
        return Choice(f"Erase {digit} at {name}", f"{name} 0")
    if state.crossed >> option(cell, digit) & 1:
        return Choice(f"Bring back {digit} at {name}", f"{name} +{digit}")
    return Choice(f"Cross out {digit} at {name}", f"{name} x{digit}")


class _Lists:
    def __init__(self, state: SudokuState, draft: Draft) -> None:
        self._state, self._draft = state, draft
        if draft.removing:
            entered = options_taken(state.grid) ^ options_taken(state.puzzle.givens)
            self._verb, options = "Remove", candidates_of(state.grid) | entered
        else:
            self._verb, options = "Place", state.candidates
        self._places = {digit: places_for(digit, options) for digit in DIGITS}

    def rows(self) -> list[Row]:
        chosen = self._draft.digit
        if chosen and self._size(chosen) > MOST_OPTIONS:
            return [self._band(chosen, rows, cells) for rows, cells in BANDS.items()]
        return [self._group(digits) for digits in GROUPS]

    def _size(self, digit: str) -> int:
        return self._places[digit].bit_count()

    def _band(self, digit: str, rows: str, cells: int) -> Row:
        """A digit with too many cells for one list takes all three."""
        if choices := self._choices(digit, self._places[digit] & cells):
            return self._menu(f"{self._verb} {digit} in rows {rows}", choices)
        return [Choice(f"No {digit} to list in rows {rows}", enabled=False)]

    def _group(self, digits: str) -> Row:
        """The chosen digit, and as many whole others as have room."""
        wanted = [digit for digit in digits if self._places[digit]]
        room, left_out = MOST_OPTIONS, []
        for digit in sorted(wanted, key=lambda d: (d != self._draft.digit, self._size(d))):
            if self._size(digit) <= room:
                room -= self._size(digit)
            else:
                left_out.append(digit)
        shown = [digit for digit in wanted if digit not in left_out]
        if not wanted:
            return [Choice(f"No {listed(digits, 'or')} to list", enabled=False)]
        if not shown:
            return [Choice(f"Tap {listed(wanted, 'or')} above first", enabled=False)]
        prompt = f"{self._verb} {listed(shown, 'or')}"
        if left_out:
            prompt += f" (or tap {listed(sorted(left_out), 'or')} first)"
        shown.sort(key=lambda digit: digit != self._draft.digit)
        choices = [each for digit in shown for each in self._choices(digit, self._places[digit])]
        return self._menu(prompt, choices)

    def _choices(self, digit: str, places: int) -> list[Choice]:
        if self._draft.removing:
            return [_removing(self._state, cell, digit) for cell in _by_name(places)]
        return _placings(digit, places)

    def _menu(self, prompt: str, choices: Sequence[Choice]) -> Menu:
        return Menu(prompt, choices, most=len(choices), draft=str(self._draft))
