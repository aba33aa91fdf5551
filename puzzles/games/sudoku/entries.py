"""Typed entries: `e3 7`, `r3c5=7`, `r3 534678912` or all 81 digits, with 0 to erase."""

import re

from puzzles.games.sudoku.grid import EMPTY, NAMES, PEERS, ROWS, SudokuState
from puzzles.typed import Rejected, Repeated, quoted

EXAMPLE = "e3 7 or r3c5=7"
_IS = r"\s*[-=:]?\s*"
_ENTRY = re.compile(
    rf"(?:r(?P<r>[1-9])\s*c(?P<c>[1-9])|(?P<name>[a-i][1-9])){_IS}(?P<digit>[0-9])(?![0-9])"
    rf"|r(?P<row>[1-9]){_IS}(?P<digits>(?:[0-9] ?){{8}}[0-9])(?![0-9])"
    r"|(?P<all>(?:[0-9]\s*){80}[0-9])(?![0-9])"
)
_PART = re.compile(rf"{_ENTRY.pattern}|[^\s,;][^,;\n]*")


def split(text: str) -> list[str]:
    return [part.group().strip() for part in _PART.finditer(text)]


def _read(text: str) -> dict[int, str]:
    if not (entry := _ENTRY.fullmatch(text)):
        raise Rejected(
            f"I can't read {quoted(text)}. Give a cell and a digit ({EXAMPLE}), "
            "a whole row (r3 534678912) or all 81 digits."
        )
    if entry["digit"]:
        name = entry["name"] or "abcdefghi"[int(entry["c"]) - 1] + entry["r"]
        return {NAMES.index(name): entry["digit"]}
    cells = ROWS[int(entry["row"]) - 1] if entry["row"] else range(81)
    return dict(zip(cells, "".join((entry["digits"] or entry["all"]).split()), strict=True))


def changes(state: SudokuState, text: str) -> dict[int, str]:
    """The cells that an entry changes, if it alters no given and makes no clash."""
    entered = {cell: digit.replace("0", EMPTY) for cell, digit in _read(text).items()}
    givens, many = state.puzzle.givens, len(entered) > 1
    changed = {
        cell: digit
        for cell, digit in entered.items()
        # In a whole row or grid, a 0 over a given just skips it.
        if digit != state.grid[cell] and not (many and digit == EMPTY and givens[cell] != EMPTY)
    }
    if not changed:
        raise Repeated("The board already shows that.")
    for cell, digit in changed.items():
        if givens[cell] != EMPTY:
            raise Rejected(f"{NAMES[cell]} is a given {givens[cell]}, and can't be changed.")
        for peer in PEERS[cell] if digit != EMPTY else ():
            if changed.get(peer, state.grid[peer]) == digit:
                raise Rejected(
                    f"A {digit} at {NAMES[cell]} clashes with the {digit} at {NAMES[peer]}."
                )
    return changed
