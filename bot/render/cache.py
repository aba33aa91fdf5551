"""The bands that were used most recently, already compressed, within a budget of memory."""

from collections import OrderedDict

from bot.render.bands import Band, Compressed, compress
from puzzles.picture import Figure

# Roughly what Python takes to hold an entry, each of its pieces, and each stroke of a figure.
ENTRY_BYTES, PIECE_BYTES, STROKE_BYTES = 400, 200, 400


def _bytes_held(band: Band, compressed: Compressed) -> int:
    strokes = sum(len(piece.strokes) for _, _, piece in band.pieces if isinstance(piece, Figure))
    key = PIECE_BYTES * len(band.pieces) + STROKE_BYTES * strokes
    return ENTRY_BYTES + key + len(compressed.blocks)


class BandCache:
    """For one thread only."""

    def __init__(self, budget: int) -> None:
        self._budget, self.size = budget, 0
        self._bands: OrderedDict[Band, Compressed] = OrderedDict()

    def compressed(self, band: Band) -> Compressed:
        if found := self._bands.get(band):
            self._bands.move_to_end(band)
            return found
        made = self._bands[band] = compress(band)
        self.size += _bytes_held(band, made)
        while self.size > self._budget:
            self.size -= _bytes_held(*self._bands.popitem(last=False))
        return made
