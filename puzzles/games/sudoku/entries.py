"""Typed text as moves: `e3 7`, `r3c5=7`, `7 at e3 a1`, `e3 x7`, `e3 +7`, a row or a grid."""

import re
from collections.abc import Callable

from puzzles.games.sudoku import pasted
from puzzles.games.sudoku.grid import CELL_NAMED, EMPTY, NAMES, PEERS, ROWS
from puzzles.games.sudoku.hints import shown_hint
from puzzles.games.sudoku.options import bits_of, candidates_of, option
from puzzles.games.sudoku.state import (
    BRING_BACK,
    CROSS_OUT,
    FINISH,
    FINISH_WITHIN,
    NOTES,
    SudokuState,
    write_entries,
    write_options,
)
from puzzles.typed import Rejected, Repeated, quoted

EXAMPLE = "e3 7 or r3c5=7"

_CELL = r"(?:r(?:ow)?\s*[1-9][\s,]*c(?:ol(?:umn)?)?\s*[1-9]|[a-i][1-9])"
_CELLS = rf"(?P<cells>{_CELL}(?: +{_CELL})*)"
_IS = r"\s*(?:[-=:,]|is)?\s*"
_CANDIDATES = r"(?P<verb>x|not|cross out|<>|!=|\+)\s*(?P<digits>[1-9]+)"
_DIGIT = r"(?P<digits>[0-9])"
_AT = r"\s*(?:at|in|from|[=:@])?\s*"
_ROW_SIGNS = r"(?P<signs>(?:[0-9._], ?){8}[0-9._]|[0-9._][0-9._ |*?!]*)"
_END = r"(?![0-9])"
# The first form that fits is the one meant.
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_CELLS}{_IS}{_DIGIT}{_END}",
        rf"{_CELLS}\s*{_CANDIDATES}{_END}",
        rf"{_DIGIT}{_AT}{_CELLS}{_END}",
        rf"{_CANDIDATES}{_AT}{_CELLS}{_END}",
        rf"r(?:ow)?\s*(?P<row>[1-9]){_IS}{_ROW_SIGNS}",
    )
]
_UNNAMED_FORMS = [re.sub(r"\?P<\w+>", "?:", form.pattern) for form in _FORMS]
_PART = re.compile("|".join([*_UNNAMED_FORMS, r"[^\s,;][^,;\n]*"]))


def _form_of(text: str) -> dict[str, str]:
    """The named parts of the form that the text takes, if any."""
    for form in _FORMS:
        if match := form.fullmatch(text):
            return match.groupdict()
    return {}


def _cell(name: str) -> int:
    if name in CELL_NAMED:
        return CELL_NAMED[name]
    row, column = map(int, re.findall("[1-9]", name))
    return ROWS[row - 1][column - 1]


def _cells(form: dict[str, str]) -> list[int]:
    return [_cell(name) for name in re.findall(_CELL, form.get("cells", ""))]


def split(text: str) -> list[str]:
    if pasted.grid_signs(text):
        return [text]
    parts = [part.strip() for part in _PART.findall(text)]
    if len(parts) > 1:
        _refuse_two_digits_for_a_cell(parts)
    return parts


def _refuse_two_digits_for_a_cell(parts: list[str]) -> None:
    """A slip in a list would otherwise enter one and then charge for changing it."""
    wanted: dict[int, str] = {}
    for form in map(_form_of, parts):
        for cell in _cells(form) if "verb" not in form else ():
            first, second = wanted.get(cell, "0"), form["digits"]
            if first != second and "0" not in (first, second):
                raise Rejected(f"Nothing was played: {NAMES[cell]} can't be {first} and {second}.")
            wanted[cell] = second


def touches_only_empty_cells(state: SudokuState, guess: str) -> bool:
    """Whether each part of a tap's guess names cells, and none that holds a digit."""
    named = [_cells(_form_of(part)) for part in _PART.findall(guess)]
    return all(named) and all(state.grid[cell] == EMPTY for cells in named for cell in cells)


def parse(state: SudokuState, text: str) -> str:
    if command := _COMMANDS.get(text.removeprefix("/")):
        return command(state)
    form = _form_of(text)
    if "verb" in form:
        return _change_candidates(state, _cells(form), form["digits"], form["verb"] == "+")
    if "cells" in form:
        entered = dict.fromkeys(_cells(form), form["digits"].replace("0", EMPTY))
    elif "row" in form:
        row = ROWS[int(form["row"]) - 1]
        entered = pasted.lay_over(pasted.signs_in(form["signs"]), row, state.puzzle.givens)
    elif signs := pasted.grid_signs(text):
        entered = pasted.lay_over(signs, range(81), state.puzzle.givens)
    else:
        raise Rejected(f"I can't read {quoted(text)}. Give a cell and a digit, such as e3 7.")
    return _enter(state, entered)


def _enter(state: SudokuState, entered: dict[int, str]) -> str:
    """The cells that change, if that alters no given and makes no clash."""
    givens = state.puzzle.givens
    changed = {cell: digit for cell, digit in entered.items() if digit != state.grid[cell]}
    if not changed:
        raise Repeated("The board already shows that.")
    for cell, digit in changed.items():
        if givens[cell] != EMPTY:
            raise Rejected(f"{NAMES[cell]} is a given {givens[cell]}, and can't be changed.")
        for peer in PEERS[cell] if digit != EMPTY else ():
            if changed.get(peer, state.grid[peer]) == digit:
                raise Rejected(
                    f"The {digit} at {NAMES[cell]} clashes with the {digit} at {NAMES[peer]}."
                )
    return write_entries(changed.items())


def _change_candidates(state: SudokuState, cells: list[int], digits: str, bring_back: bool) -> str:
    for cell in cells:
        if state.grid[cell] != EMPTY:
            raise Rejected(f"{NAMES[cell]} is filled, so it has no candidates.")
    options = bits_of({option(cell, digit) for cell in cells for digit in digits})
    if bring_back:
        if crossed := options & state.crossed & candidates_of(state.grid):
            return BRING_BACK + write_options(crossed)
        raise Repeated("That is not a candidate that you have crossed out.")
    if not options & state.candidates:
        raise Repeated("That is already ruled out.")
    return CROSS_OUT + write_options(options & state.candidates)


def _next_step(state: SudokuState) -> str:
    shown = shown_hint(state)
    if not shown or not shown.next_crossing:
        raise Rejected("No hint on the board has a candidate to cross out.")
    return CROSS_OUT + write_options(shown.next_crossing & state.candidates)


def _finish(state: SudokuState) -> str:
    if not state.can_finish:
        raise Rejected(f"Finish needs {FINISH_WITHIN} empty cells or fewer, all of them forced.")
    empty = [cell for cell, digit in enumerate(state.grid) if digit == EMPTY]
    return FINISH + write_entries((cell, state.puzzle.digits[cell]) for cell in empty)


_COMMANDS: dict[str, Callable[[SudokuState], str]] = {
    "notes": lambda _: NOTES,
    "next": _next_step,
    "finish": _finish,
}
