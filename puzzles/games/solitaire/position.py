"""A layout as the solver sees it: four sets of cards, each a bit mask.

- **Twins** share a rank and a colour. A card on one twin can always shift to the other if that is
  uncovered, so only the number of uncovered twins matters, not which column holds what.
- A **head** is a column's first face-up card, unless it is a king at the foot. Moving a head turns
  a card or empties the column.
- A **bridge** is a chain of stock cards laid down to make a place for another card.
- A **play** is one move that matters, after the stock moves that it needs. A stock card loses
  nothing by waiting until then, so the plays reach a win whenever the single moves do.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from puzzles.games.solitaire.cards import CARDS, KINGS, PILES, RANK, SUIT
from puzzles.games.solitaire.layout import Layout

# Four bits to a rank, aces lowest: the two black cards, then the two red.
BIT = {card: 1 << 4 * (RANK[card] - 1) + (0, 2, 1, 3)[SUIT[card]] for card in CARDS}
CARD_AT = {bit: card for card, bit in BIT.items()}
_DECK = (1 << 52) - 1
_ACES, _ACES_AND_TWOS, _KINGS = 0xF, 0xFF, 0xF << 48
_BLACK, _FIRST_TWINS = _DECK // 5, _DECK // 3  # 0x333… and 0x555…

Beneath = Mapping[int, int]  # The face-down card under each card that has one.


def _mask(cards: Iterable[str]) -> int:
    return sum(map(BIT.__getitem__, cards))


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def _other_colour(cards: int) -> int:
    return (cards & _BLACK) << 2 | cards >> 2 & _BLACK


def _twin_counts(cards: int) -> int:
    """How many of each pair of twins are among these cards, in that pair's two bits."""
    return (cards & _FIRST_TWINS) + (cards >> 1 & _FIRST_TWINS)


def _with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & _FIRST_TWINS) * 3


def _safe(up: int) -> int:
    """The cards on which nothing left could need to lie."""
    both_up = (up & up >> 1 & _FIRST_TWINS) * 3
    return _other_colour(both_up) << 4 | _ACES_AND_TWOS


def _may_come_down(up: int) -> int:
    return up & ~(up >> 4) & ~_safe(up)


def _uncovered(table: int, laid: int) -> int:
    """The pairs of twins that have a free end, when the `laid` cards each cover one."""
    covered = _other_colour(_twin_counts(laid & ~_KINGS)) << 4
    return _with_twins(_twin_counts(table) - covered)


def _fitting(uncovered: int, heads: int, laid: int) -> int:
    """The cards that have a place in the columns."""
    columns_in_use = (heads | laid & _KINGS).bit_count()
    return _other_colour(uncovered) >> 4 | (_KINGS if columns_in_use < 7 else 0)


_TWINS = {card: _with_twins(card) for card in CARD_AT}
_HOLDERS = {card: _other_colour(twins) << 4 & _DECK for card, twins in _TWINS.items()}
_FOUNDATIONS = [[_mask(pile[:height]) for height in range(14)] for pile in PILES]


class Play(NamedTuple):
    """Cards to lay on columns, highest first, and then cards to send up, lowest first."""

    down: int
    up: int = 0

    @property
    def cards(self) -> int:
        return self.down | self.up

    @property
    def length(self) -> int:
        return self.cards.bit_count()

    def cards_down(self) -> list[str]:
        return [CARD_AT[card] for card in each(self.down)][::-1]

    def cards_up(self) -> list[str]:
        return [CARD_AT[card] for card in each(self.up)]


class Position(NamedTuple):
    """It holds nothing that a player can't see."""

    table: int  # Face up in the columns.
    heads: int
    stock: int
    up: int

    @classmethod
    def of(cls, layout: Layout) -> "Position":
        heads = [
            run[0]
            for run, hidden in zip(layout.runs, layout.hidden, strict=True)
            if run and (hidden or run[0] not in KINGS)
        ]
        up = sum(map(list.__getitem__, _FOUNDATIONS, layout.heights))
        return cls(_mask("".join(layout.runs)), _mask(heads), _mask(layout.stock), up)

    @classmethod
    def dealt(cls, faces: int, stock: int, beneath: Beneath) -> "Position":
        """The opening, from the cards dealt face up and the stock."""
        lone_king = next((king for king in each(faces & _KINGS) if king not in beneath), 0)
        return cls(faces, faces ^ lone_king, stock, 0).after(0, (faces | stock) & _ACES, beneath)

    @property
    def face_up(self) -> int:
        return self.table | self.stock | self.up

    @property
    def face_down(self) -> int:
        return 52 - (self.table | self.stock | self.up).bit_count()

    def movable(self) -> tuple[int, int]:
        """The cards that one move can lay on a column, and those that one can send up.

        Shifts from twin to twin are left out.
        """
        table, up = self.table, self.up
        laid = table & ~self.heads
        uncovered = _uncovered(table, laid)
        liftable = self.heads | self.stock | _may_come_down(up)
        rising = (up << 4 | _ACES) & ~up & (self.stock | table & uncovered)
        return liftable & _fitting(uncovered, self.heads, laid), rising

    def plays(self, take_back: bool) -> Iterator[Play]:
        """Every play, with or without those that take a card back from its foundation."""
        laid = self.table & ~self.heads
        uncovered = _uncovered(self.table, laid)
        fitting = _fitting(uncovered, self.heads, laid)

        movers = self.heads
        if take_back:
            movers |= _may_come_down(self.up)
        for card in each(movers):
            for down in self._bridged(card, fitting):
                yield Play(down)

        for card in each((self.up << 4 | _ACES) & ~self.up):
            rising = card
            while card & self.stock:
                card <<= 4
                rising |= card
            if not card & self.table:
                continue
            if card & uncovered:
                yield Play(0, rising)
            elif twin := _TWINS[card] & self.stock:  # It can take over what lies on the card.
                for down in self._bridged(twin, fitting):
                    yield Play(down, rising)

    def _bridged(self, card: int, fitting: int) -> list[int]:
        """The card with each bridge that makes a place for it, or alone if it needs none."""
        if card & fitting:
            return [card]
        holders = _HOLDERS[card] & self.stock
        if not holders:
            return []
        return [card | rest for holder in each(holders) for rest in self._bridged(holder, fitting)]

    def after(self, down: int, rising: int, beneath: Beneath) -> "Position":
        """With these cards laid down and these sent up, cards turned, and safe ones sent up."""
        table, heads = self.table | down, self.heads
        up = self.up & ~down | rising
        moved = down | rising
        while moved:
            if heads & moved:
                for head in each(heads & moved):
                    turned = beneath.get(head, 0)
                    table |= turned
                    heads ^= head
                    if turned in beneath or not turned & _KINGS:
                        heads |= turned
            moved = (up << 4 | _ACES) & ~up & (table | self.stock) & _safe(up)
            up |= moved
        return Position(table & ~up, heads, self.stock & ~(table | up), up)

    def is_blocked(self, beneath: Beneath) -> bool:
        """A quick proof of a loss: some card stays down even if no move ever takes up a place."""
        table, heads, up = self.table, self.heads, self.up
        laid, spare = table & ~heads, self.stock | up
        while table | spare != _DECK:
            uncovered = _uncovered(table, laid & ~up)
            fitting = _fitting(uncovered, heads, laid & ~up)
            rising = (up << 4 | _ACES) & ~up & (spare | table & uncovered)
            arriving = spare & fitting & ~table
            leaving = heads & (fitting | rising)
            if not (rising or arriving or leaving):
                return True
            turned = sum(beneath.get(head, 0) for head in each(leaving))
            table |= arriving | turned
            heads = heads & ~leaving | turned
            up |= rising
        return False


def cards_beneath(layout: Layout) -> Beneath:
    beneath = {}
    for hidden, run in zip(layout.hidden, layout.runs, strict=True):
        for under, over in zip(hidden, hidden[1:] + run[:1], strict=False):
            beneath[BIT[over]] = BIT[under]
    return beneath
