"""Anagrams' board: a row of letters for each word."""

from puzzles.board import Board, Choice
from puzzles.games.anagrams.state import PAR_MINUTES, SHUFFLE, AnagramsState, Rack
from puzzles.picture import Mark, Picture, Shape, Tile


class AnagramsBoard(Board[AnagramsState]):
    def status(self) -> str:
        par = PAR_MINUTES[self.state.puzzle.level]
        return f"{self.untimed_status()} · timed, par {par} minutes"

    def untimed_status(self) -> str:
        return f"{sum(rack.solved for rack in self.state.racks)} of 5 solved"

    def _racks(self) -> list[Rack]:
        pairs = zip(self.state.racks, self.state.puzzle.answers, strict=True)
        return [Rack(answer) if self.over and not rack.solved else rack for rack, answer in pairs]

    def _marks(self, rack: Rack) -> list[Mark]:
        placed = len(rack.letters) if rack.solved else rack.fixed
        rest = Mark.WRONG if self.over else Mark.GIVEN
        return [Mark.HIT] * placed + [rest] * (len(rack.letters) - placed)

    def picture(self) -> Picture:
        picture = Picture()
        size = min(58, 452 // len(self.state.racks[-1].letters) - 4)
        for rack in self._racks():
            tiles = zip(rack.letters.upper(), self._marks(rack), strict=True)
            picture.row([Tile(c, mark, size, 56, Shape.BADGED) for c, mark in tiles], 4, above=14)
        return picture

    def _line(self, rack: Rack) -> str:
        word = rack.letters.upper()
        if rack.solved or self.over:
            return f"{word} {'solved' if rack.solved else 'missed'}"
        return " ".join(word) + (f"\n   starts {word[: rack.fixed]}" if rack.fixed else "")

    def text(self) -> str:
        racks = enumerate(self._racks(), 1)
        return "\n".join(f"{number}: {self._line(rack)}" for number, rack in racks)

    def actions(self) -> list[Choice]:
        return [Choice("Shuffle", SHUFFLE)]
