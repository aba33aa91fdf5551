"""Sum Fold's board. The draft is the chosen tile's position, then the chosen sign."""

from functools import cache

from puzzles.board import Board, Choice, Row
from puzzles.formats import count
from puzzles.games.sumfold.tiles import SIGNS, Fold, SumFoldState
from puzzles.picture import WIDTH, Mark, Picture, Shape, Tile, label


@cache
def _signs(chosen: int | None, sign: str) -> list[Choice]:
    if chosen is None:
        return [Choice(shown, enabled=False) for shown in SIGNS.values()]
    return [
        Choice(shown, draft=f"{chosen}{each}", lit=each == sign) for each, shown in SIGNS.items()
    ]


class SumFoldBoard(Board[SumFoldState]):
    def _chosen(self) -> tuple[int | None, str]:
        """With no draft it is the latest result, which saves a tap on every fold in a chain."""
        pieces = self.state.pieces
        if self.over:
            return None, ""
        if self.draft and int(self.draft[0]) < len(pieces):
            return int(self.draft[0]), self.draft[1:]
        return (len(pieces) - 1, "") if self.state.folds else (None, "")

    def status(self) -> str:
        """One line on a phone while a fold is being tapped, so that the buttons stay put."""
        puzzle = self.state.puzzle
        place, sign = self._chosen()
        status = f"Make {puzzle.target} · par {count(puzzle.par, 'tile')}"
        if self.over:
            return status
        if len(self.state.pieces) == 1:
            return f"{status} · no tiles left to fold, so undo"
        if place is None:
            return f"{status} · tap a tile"
        value = self.state.pieces[place].value
        return f"{status} · {value} {SIGNS[sign]} …" if sign else f"{status} · {value} …"

    def picture(self) -> Picture:
        picture, target = Picture(), self.state.puzzle.target
        chosen, _ = self._chosen()
        picture.caption("Target")
        picture.row([Tile(str(target), Mark.GIVEN, 170, 76)], above=2)
        tiles = []
        for place, piece in enumerate(self.state.pieces):
            mark = Mark.FOCUS if place == chosen else Mark.PLAIN
            if piece.value == target:
                mark = Mark.HIT
            width = 70 if piece.weight == 1 else 110
            tiles.append(Tile(str(piece.value), mark, width, 66, Shape.BADGED))
        picture.row(tiles, above=20)
        picture.bottom += 8
        for fold in self.state.folds:
            picture.row([label(fold.worked, WIDTH - 60, 38, Mark.PLAIN)], above=0)
        return picture

    def _lines(self, between_tiles: str) -> list[str]:
        tiles = between_tiles.join([str(piece.value) for piece in self.state.pieces])
        folds = [fold.worked for fold in self.state.folds]
        return [f"Target: {self.state.puzzle.target}", f"Tiles: {tiles}", *folds]

    def text(self) -> str:
        """Single spaces, so that any six tiles fit across a phone."""
        return "\n".join(self._lines(" "))

    def spoken(self) -> str:
        """Commas, or "4 544" would be read as one number."""
        return ". ".join(self._lines(", "))

    def controls(self) -> list[Row]:
        chosen, sign = self._chosen()
        if len(self.state.pieces) == 1:
            return []
        tiles = [self._tile(place, chosen, sign) for place in range(len(self.state.pieces))]
        signs = list(_signs(chosen, sign))
        return [tiles[:3], tiles[3:], signs] if len(tiles) > 5 else [tiles, signs]

    def _tile(self, place: int, chosen: int | None, sign: str) -> Choice:
        pieces = self.state.pieces
        value = pieces[place].value
        if chosen is None or place == chosen or not sign:
            return Choice(str(value), draft=str(place), lit=place == chosen)
        # Only the larger can come first in − and ÷, so either order of taps will do.
        low, high = sorted((value, pieces[chosen].value))
        return Choice(str(value), Fold(high, sign, low).typed)
