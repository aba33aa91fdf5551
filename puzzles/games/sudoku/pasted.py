"""A row or a whole grid as people paste it: 0, `.` or `_` for an empty cell, and any ruling."""

import re
from collections.abc import Sequence

from puzzles.formats import count
from puzzles.games.sudoku.grid import DIGITS, EMPTY
from puzzles.typed import Rejected

LEAST_FOR_A_GRID = 10  # Signs. Fewer are more likely a mistyped entry.
_SIGN = re.compile(r"[0-9._]")
_HEADER = r"\W*?a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\W*i"
# Candidates such as `c1:124` come before a text board's grid, and after it in alt text.
_NOTES = r"(?:[a-i][1-9]:[1-9]*\s+)*"
_FOOTER = r"marks .*|[a-i][1-9]:[1-9]*\s+[a-i][1-9]:.*"
_GRID = re.compile(rf"(?:{_NOTES}{_HEADER})?(?P<body>[\W0-9_]+)(?:{_FOOTER})?", re.DOTALL)


def signs_in(text: str) -> str:
    return "".join(_SIGN.findall(text)).replace("_", "0")


def grid_signs(text: str) -> str:
    """The cells of a pasted grid without its row numbers, or "" if the text is no grid."""
    grid = _GRID.fullmatch(text)
    signs = signs_in(grid["body"]) if grid else ""
    if len(signs) > 81 and signs[::10] == DIGITS:
        return "".join(sign for index, sign in enumerate(signs) if index % 10)
    return signs if len(signs) >= LEAST_FOR_A_GRID else ""


def lay_over(signs: str, cells: Sequence[int], givens: str) -> dict[int, str]:
    """What each cell is to hold. A blank over a given skips it."""
    if not signs[len(cells) :].strip(EMPTY):
        signs = signs[: len(cells)]  # Any more are full stops.
    entered = dict(zip(cells, signs.replace("0", EMPTY), strict=False))
    if len(signs) != len(cells) and not _lost_only_dots(signs, cells, givens):
        whole = "row" if len(cells) == 9 else "grid"
        advice = " If it ends in empty cells, write them as 0." if len(signs) < len(cells) else ""
        raise Rejected(
            f"That is {count(len(signs), 'cell')}, and a {whole} has {len(cells)}.{advice}"
        )
    return {cell: sign for cell, sign in entered.items() if sign != EMPTY or givens[cell] == EMPTY}


def _lost_only_dots(signs: str, cells: Sequence[int], givens: str) -> bool:
    """Whether a short paste lines up with the givens once its last dots are put back.

    Typed text loses its closing full stops before a game sees it.
    """
    if EMPTY not in signs or len(signs) > len(cells):
        return False
    padded = zip(signs.ljust(len(cells), EMPTY), map(givens.__getitem__, cells), strict=True)
    over_givens = [(sign, given) for sign, given in padded if given != EMPTY]
    repeats_them = all(sign == given for sign, given in over_givens)
    leaves_them_out = all(sign == EMPTY for sign, _ in over_givens)
    return repeats_them or leaves_them_out
