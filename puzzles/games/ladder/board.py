"""Ladder's board: the start, the player's rungs, and the target."""

from puzzles.board import Board
from puzzles.formats import count
from puzzles.games.ladder.state import LadderState
from puzzles.picture import MARGIN, WIDTH, Mark, Picture, Shape, Tile, label

SHOWN = 6  # How many of the player's rungs, or par if that is more.
FULL_SIZE_ROWS = 8  # More rows are drawn lower, to fit a phone's screen.
BLANK = "    "  # A rung still to fill.


class LadderBoard(Board[LadderState]):
    def status(self) -> str:
        state = self.state
        taken_back = state.entered - (len(state.rungs) - 1)
        back = f", {taken_back} taken back" if taken_back else ""
        return f"{count(state.entered, 'word')} entered{back} · par {state.puzzle.par}"

    def _rungs(self) -> list[tuple[str, str]]:
        """Each row's caption and word. A long climb shows its start and its end."""
        puzzle, rungs = self.state.puzzle, self.state.rungs
        steps = [(str(step), word) for step, word in enumerate(rungs)][1:]
        shown = max(SHOWN, puzzle.par)
        if len(steps) > shown:
            steps = [(f"steps 1 to {len(steps) - shown + 1}", ""), *steps[1 - shown :]]
        if rungs[-1] == puzzle.target:
            return [("start", puzzle.start), *steps]
        blanks = 0 if self.over else max(1, puzzle.par - len(rungs))
        return [("start", puzzle.start), *steps, *[("", BLANK)] * blanks, ("target", puzzle.target)]

    def picture(self) -> Picture:
        picture, rows = Picture(), self._rungs()
        height = 56 if len(rows) <= FULL_SIZE_ROWS else 44
        for caption, word in rows:
            if not word:
                picture.caption(f"… {caption} …", above=6)
                continue
            tiles = [
                Tile(letter.upper(), self._mark(caption, letter, wanted), 62, height, Shape.BADGED)
                for letter, wanted in zip(word, self.state.puzzle.target, strict=True)
            ]
            top = picture.row(tiles)
            picture.put(MARGIN // 2, top + (height - 32) // 2, label(caption, WIDTH // 5))
        return picture

    @staticmethod
    def _mark(caption: str, letter: str, wanted: str) -> Mark:
        if caption in ("start", "target"):
            return Mark.GIVEN
        if letter == " ":
            return Mark.EMPTY
        return Mark.HIT if letter == wanted else Mark.PLAIN

    @staticmethod
    def _line(caption: str, word: str) -> str:
        if not word:
            return f"     …  {caption}"
        return f"{caption:>6}  {' '.join(word.upper().replace(' ', '_'))}"

    def text(self) -> str:
        return "\n".join(self._line(caption, word) for caption, word in self._rungs())

    def spoken(self) -> str:
        rows = [(caption, word) for caption, word in self._rungs() if word != BLANK]
        return ". ".join(
            f"{caption}: {word.upper()}" if word else caption for caption, word in rows
        )
