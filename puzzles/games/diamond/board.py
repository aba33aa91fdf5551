"""Diamond's board: sixteen cells round a clue, and the letters that missed."""

from puzzles import words
from puzzles.board import Board, Choice, Menu, Row
from puzzles.game import Square
from puzzles.games.diamond.state import SIDES, DiamondState
from puzzles.picture import MARGIN, WIDTH, Mark, Picture, Shape, Tile, label

# For each side, the column and row of each letter on a 9 by 9 grid.
CELLS = (
    [(step, 4 - step) for step in range(5)],
    [(4 + step, step) for step in range(5)],
    [(step, 4 + step) for step in range(5)],
    [(4 + step, 8 - step) for step in range(5)],
)
CLUE = "is in a word"  # Said of the centre's letter.
_LETTER_MENUS = {
    f"Guess a letter, {half[0].upper()}–{half[-1].upper()}": [Choice(c.upper(), c) for c in half]
    for half in (words.ALPHABET[:13], words.ALPHABET[13:])
}


class DiamondBoard(Board[DiamondState]):
    def status(self) -> str:
        state = self.state
        parts = [f"{state.found} of {len(state.puzzle.solution)} letters"]
        if state.is_lost:
            parts.append(f"lost on {state.demerits} demerits")
        else:
            parts.append(f"{state.demerits} of 4 demerits")
        if state.mode != "Normal":
            parts.append(state.mode)
        return " · ".join(parts)

    def _sides(self) -> list[str]:
        tried, sides = self.state.tried, self.state.puzzle.words
        return ["".join(c if c in tried or self.over else "_" for c in w).upper() for w in sides]

    def cells(self) -> dict[tuple[int, int], str]:
        return {
            cell: letter
            for cells, side in zip(CELLS, self._sides(), strict=True)
            for cell, letter in zip(cells, side, strict=True)
        }

    def _centre(self) -> str:
        """The clue, or nothing if this mode has none."""
        return "" if self.state.hides_centre else self.state.puzzle.centre.upper()

    def _tried(self, square: Square) -> list[str]:
        tried = zip(self.state.tried, self.state.squares, strict=True)
        return [letter for letter, result in tried if result == square]

    def _misses(self, gap: str) -> list[str]:
        """Not in the order tried, in which players could spell what they liked."""
        state = self.state
        misses = {"Wrong": self._tried(Square.BAD), "Near": self._tried(Square.FAIR)}
        if self.over:
            misses["Missed"] = [c for c in state.puzzle.solution if c not in state.tried]
        return [
            f"{name}: {gap.join(words.in_clean_order(letters).upper())}"
            for name, letters in misses.items()
            if letters
        ]

    def _mark(self, letter: str) -> Mark:
        if letter == "_":
            return Mark.PLAIN
        return Mark.HIT if letter.lower() in self.state.tried else Mark.WRONG

    def picture(self) -> Picture:
        # Rows don't overlap, so that a letter redraws only its own.
        picture, size = Picture(), 48
        left = (WIDTH - 9 * size) // 2
        for (column, row), letter in self.cells().items():
            tile = Tile(letter.strip("_"), self._mark(letter), size, size, Shape.ROUND)
            picture.put(left + column * size, MARGIN + row * size, tile)
        if centre := self._centre():
            middle = MARGIN + 4 * size
            picture.put(left + 4 * size, middle, Tile(centre, Mark.GIVEN, size, size))
            picture.put(WIDTH // 2 - 75, middle + size + 2, label(CLUE, 150))
        for line in self._misses(" ") or ["Words read left to right"]:
            picture.caption(line, above=2)
        return picture

    def text(self) -> str:
        grid = [[" "] * 17 for _ in range(9)]
        for (column, row), letter in self.cells().items():
            grid[row][2 * column] = letter
        if centre := self._centre():
            grid[4][7:10] = f"({centre})"
        clue = f"({centre}) {CLUE}" if centre else ""
        return "\n".join([*("".join(row).rstrip() for row in grid), clue, *self._lines("")])

    def _lines(self, gap: str) -> list[str]:
        sides = zip(SIDES, self._sides(), strict=True)
        return [*(f"{name + ':':13} {' '.join(side)}" for name, side in sides), *self._misses(gap)]

    def spoken(self) -> str:
        lines = [" ".join(line.replace("_", "blank").split()) for line in self._lines(" ")]
        return ". ".join([*lines, f"Centre clue: {self._centre() or 'none'}"])

    def controls(self) -> list[Row]:
        menus: list[Row] = []
        tried = self.state.tried
        for prompt, letters in _LETTER_MENUS.items():
            if choices := [choice for choice in letters if choice.move not in tried]:
                menus.append(Menu(prompt, choices))
        return menus
