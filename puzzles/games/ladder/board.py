"""Ladder's board: the start, the player's rungs, and the target."""

from puzzles.board import Board
from puzzles.formats import count
from puzzles.games.ladder.state import LadderState
from puzzles.picture import MARGIN, WIDTH, Mark, Picture, Shape, Tile, label

SHOWN = 6  # How many of the player's rungs, or par if that is more.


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
            steps = [("…", ""), *steps[1 - shown :]]
        if rungs[-1] == puzzle.target:
            return [("start", puzzle.start), *steps]
        blanks = 0 if self.over else max(1, puzzle.par - len(rungs))
        return [("start", puzzle.start), *steps, *[("", "")] * blanks, ("target", puzzle.target)]

    def picture(self) -> Picture:
        picture = Picture()
        for caption, word in self._rungs():
            marks = [
                self._mark(caption, letter, wanted)
                for letter, wanted in zip(word.ljust(4), self.state.puzzle.target, strict=True)
            ]
            letters = zip(word.upper().ljust(4), marks, strict=True)
            top = picture.row([Tile(text, mark, 62, 56, Shape.BADGED) for text, mark in letters])
            picture.put(MARGIN // 2, top + 12, label(caption, WIDTH // 5))
        return picture

    @staticmethod
    def _mark(caption: str, letter: str, wanted: str) -> Mark:
        if caption in ("start", "target"):
            return Mark.GIVEN
        if letter == " ":
            return Mark.EMPTY
        return Mark.HIT if letter == wanted else Mark.PLAIN

    def text(self) -> str:
        rows = self._rungs()
        return "\n".join(
            f"{caption:>6}  {' '.join(word.upper() or '____')}" for caption, word in rows
        )

    def spoken(self) -> str:
        return ". ".join(f"{caption}: {word.upper()}" for caption, word in self._rungs() if word)
