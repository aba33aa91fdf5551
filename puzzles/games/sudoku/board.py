"""Sudoku's board. The draft is the chosen box, then the chosen cell's place in it."""

from functools import cache

from puzzles.board import Board, Choice, Row, in_rows
from puzzles.formats import count
from puzzles.games.sudoku.grid import (
    BOX_OF,
    BOXES,
    DIGITS,
    EMPTY,
    NAMES,
    PAR_MINUTES,
    PEERS,
    SudokuState,
)
from puzzles.picture import Mark, Picture, Shape, Tile, label

CELL = 46
OFFSETS = [30 + line * (CELL + 1) + line // 3 * 7 for line in range(9)]
_LINE = "{0}{0}{0}| {0}{0}{0}| {0}{0}{0}".format("{}{}")
_BANDS = ["\n".join(f"{row} {_LINE}" for row in band) for band in ("123", "456", "789")]
TEXT_GRID = "  a b c   d e f   g h i\n" + "\n  ------+-------+------\n".join(_BANDS)


@cache
def _tile(text: str, mark: Mark, shape: Shape = Shape.SQUARE) -> Tile:
    return Tile(text.strip(EMPTY), mark, CELL, CELL, shape)


@cache
def _edges() -> list[tuple[int, int, Tile]]:
    columns = [(x, 2, label(name, CELL, 28)) for x, name in zip(OFFSETS, "abcdefghi", strict=True)]
    return columns + [
        (2, y + 9, label(name, 26, 28)) for y, name in zip(OFFSETS, DIGITS, strict=True)
    ]


class SudokuBoard(Board[SudokuState]):
    def _chosen(self) -> tuple[int | None, int | None]:
        """The box and cell to show as chosen, skipping any choice that is no choice."""
        state = self.state
        if self.over or self.draft == "-":
            return None, None
        if not self.draft:
            return (
                (None, None) if state.tip_cell is None else (BOX_OF[state.tip_cell], state.tip_cell)
            )
        box = int(self.draft[0])
        if self.draft[1:].isdigit():
            return box, BOXES[box][int(self.draft[1])]
        empty = [cell for cell in BOXES[box] if state.grid[cell] == EMPTY]
        if not empty and self.draft[1:] == "+":  # The last digit has just filled the box.
            return None, None
        return box, empty[0] if empty else None

    def _candidates(self, cell: int) -> str:
        seen = set(map(self.state.grid.__getitem__, PEERS[cell]))
        return "".join(digit for digit in DIGITS if digit not in seen)

    def status(self) -> str:
        state, (box, cell) = self.state, self._chosen()
        parts = [
            f"{state.grid.count(EMPTY)} to fill",
            f"timed, par {PAR_MINUTES[state.puzzle.level]} minutes",
        ]
        if state.corrections:
            parts.append(count(state.corrections, "correction"))
        if self.over:
            return f"It needed {state.puzzle.grade}"
        if cell is not None:
            parts.append(f"digit for {NAMES[cell]}?")
        else:
            parts.append("tap a box" if box is None else "tap a cell")
        return " · ".join(parts) + (f"\n{state.tip[2:]}" if state.tip else "")

    def picture(self) -> Picture:
        state, picture, (box, chosen) = self.state, Picture(), self._chosen()
        picture.pieces += _edges()
        notes = state.notes and not self.over
        for cell, (digit, given) in enumerate(zip(state.grid, state.puzzle.givens, strict=True)):
            if given != EMPTY:
                mark = Mark.GIVEN
            else:
                mark = (
                    Mark.NEAR
                    if cell == chosen
                    else Mark.SHADED
                    if BOX_OF[cell] == box
                    else Mark.PENNED
                )
            if self.over and digit == EMPTY:
                tile = _tile(state.puzzle.digits[cell], Mark.MISS)
            elif self.over and digit != state.puzzle.digits[cell]:
                tile = _tile(state.puzzle.digits[cell], Mark.WRONG, Shape.BADGED)
            elif notes and digit == EMPTY:
                tile = _tile(self._candidates(cell), mark, Shape.NOTES)
            else:
                tile = _tile(digit, mark)
            picture.pieces.append((OFFSETS[cell % 9], OFFSETS[cell // 9], tile))
        picture.bottom = OFFSETS[-1] + CELL
        return picture

    def _signs(self) -> list[str]:
        """Each cell's digit, then `'` if the player entered it or `!` if they had it wrong."""
        state = self.state
        shown = state.puzzle.digits if self.over else state.grid
        signs = []
        for digit, entered, given in zip(shown, state.grid, state.puzzle.givens, strict=True):
            signs += [digit, " " if entered == given else "'" if entered == digit else "!"]
        return signs

    def text(self) -> str:
        legend = ["' marks your entries"] if self.state.history else []
        return "\n".join([TEXT_GRID.format(*self._signs()), *legend, *self._notes()])

    def _notes(self) -> list[str]:
        if self.over or not self.state.notes:
            return []
        grid = self.state.grid
        rows = ([c for c in range(s, s + 9) if grid[c] == EMPTY] for s in range(0, 81, 9))
        return [" ".join(f"{NAMES[c]}:{self._candidates(c)}" for c in row) for row in rows if row]

    def spoken(self) -> str:
        rows = [
            "".join(row).replace(EMPTY, "_").replace("'", "' ")
            for row in in_rows(self._signs(), 18)
        ]
        return ". ".join(
            [*(f"Row {n}: {row.strip()}" for n, row in enumerate(rows, 1)), *self._notes()]
        )

    def lasting_draft(self) -> str:
        return self.draft[:1]

    def controls(self) -> list[Row]:
        box, chosen = self._chosen()
        if box is None:
            return [*in_rows([self._box(box) for box in range(9)], 3), [self._notes_switch()]]
        grid, givens = self.state.grid, self.state.puzzle.givens
        cells = [
            Choice(
                NAMES[cell]
                if grid[cell] == EMPTY
                else grid[cell]
                if givens[cell] != EMPTY
                else f"{NAMES[cell]}={grid[cell]}",
                draft=f"{box}{place}",
                lit=cell == chosen,
                enabled=givens[cell] == EMPTY,
            )
            for place, cell in enumerate(BOXES[box])
        ]
        keys = [] if chosen is None else self._keys(box, chosen)
        return [*in_rows(cells, 3), *in_rows([*keys, Choice("Boxes", draft="-")], 5)]

    def _box(self, box: int) -> Choice:
        left = sum(self.state.grid[cell] == EMPTY for cell in BOXES[box])
        corners = f"{NAMES[BOXES[box][0]]}–{NAMES[BOXES[box][-1]]}"
        return Choice(corners, draft=str(box), lit=left > 0)

    def _keys(self, box: int, cell: int) -> list[Choice]:
        """Each digit keeps its place, and those that the box has already are greyed."""
        grid, name = self.state.grid, NAMES[cell]
        present = [grid[other] for other in BOXES[box]]
        keys = [
            Choice(d, f"{name} {d}", f"{box}+", d not in present, d not in present) for d in DIGITS
        ]
        return keys if grid[cell] == EMPTY else [*keys, Choice("Erase", f"{name} 0", str(box))]

    def _notes_switch(self) -> Choice:
        return Choice("Hide candidates" if self.state.notes else "Show candidates", "/notes")
