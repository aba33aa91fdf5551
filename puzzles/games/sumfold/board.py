"""Sum Fold's board. The draft is the chosen tile's position, then the chosen sign."""

from puzzles.board import Board, Choice, Row
from puzzles.formats import count
from puzzles.games.sumfold.tiles import SIGNS, Fold, SumFoldState
from puzzles.picture import WIDTH, Mark, Picture, Shape, Tile, label


class SumFoldBoard(Board[SumFoldState]):
    def _chosen(self) -> tuple[int | None, str]:
        if self.over or not self.draft or int(self.draft[0]) >= len(self.state.pieces):
            return None, ""
        return int(self.draft[0]), self.draft[1:]

    def status(self) -> str:
        puzzle = self.state.puzzle
        place, sign = self._chosen()
        status = f"Make {puzzle.target} · par {count(puzzle.par, 'tile')}"
        if self.over:
            return status
        if len(self.state.pieces) == 1:
            return f"{status} · no tiles left to fold, so undo"
        if place is None:
            return f"{status} · tap a tile, a sign, a tile"
        return f"{status} · {self.state.pieces[place].value} {SIGNS.get(sign, '')} …"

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

    def text(self) -> str:
        tiles = "  ".join(str(piece.value) for piece in self.state.pieces)
        folds = [fold.worked for fold in self.state.folds]
        return "\n".join([f"Target: {self.state.puzzle.target}", f"Tiles: {tiles}", *folds])

    def controls(self) -> list[Row]:
        chosen, sign = self._chosen()
        if len(self.state.pieces) == 1:
            return []
        tiles = [self._tile(place, chosen, sign) for place in range(len(self.state.pieces))]
        signs = [
            Choice(
                shown, draft=f"{chosen or 0}{each}", lit=each == sign, enabled=chosen is not None
            )
            for each, shown in SIGNS.items()
        ]
        return [tiles[:3], tiles[3:], signs] if len(tiles) > 5 else [tiles, signs]

    def _tile(self, place: int, chosen: int | None, sign: str) -> Choice:
        pieces = self.state.pieces
        value = pieces[place].value
        if place == chosen:
            return Choice(str(value), lit=True)
        if chosen is None or not sign:
            return Choice(str(value), draft=str(place))
        # Only the larger can come first in − and ÷, so either order of taps will do. The result
        # lands last on the table and stays chosen, which saves a tap on every fold in a chain.
        low, high = sorted((value, pieces[chosen].value))
        return Choice(str(value), Fold(high, sign, low).typed, draft=str(len(pieces) - 2))
