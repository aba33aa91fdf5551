"""Solitaire's board. Of the hidden cards it reads only how many there are."""

from collections.abc import Iterable
from functools import cache

from puzzles.board import Board, Choice, Menu, Row, in_rows
from puzzles.formats import count
from puzzles.games.solitaire.cards import FACE, IS_RED, LABEL, PILES, RANK
from puzzles.games.solitaire.layout import Layout, SolitaireState, shown, typed
from puzzles.picture import Mark, Picture, Shape, Tile, label

RESTART, RESTART_COST = "/restart", 10
ASKING = "?"  # The draft after one tap on Restart.
BUTTONS = 5
CARD_WIDTH, CARD_HEIGHT, STRIDE, LEFT = 62, 78, 66, 11
BACK = Tile("", Mark.FOCUS, CARD_WIDTH, 20, Shape.CARD)
BY_RANK = "".join(sorted(RANK, key=RANK.__getitem__))
WON = Layout(("",) * 7, ("",) * 7, "", (13,) * 4)


@cache
def _card(card: str, width: int = CARD_WIDTH, height: int = CARD_HEIGHT) -> Tile:
    return Tile(FACE[card], Mark.RED if IS_RED[card] else Mark.GIVEN, width, height, Shape.CARD)


def _faces(cards: Iterable[str]) -> str:
    return " ".join(map(FACE.__getitem__, cards))


@cache
def _choice(move: str, onto: str) -> Choice:
    return Choice(f"{LABEL[move[0]]} on {LABEL[onto]}" if onto else shown(move), typed(move))


class SolitaireBoard(Board[SolitaireState]):
    def _layout(self) -> Layout:
        return WON if self.state.layout.is_won else self.state.layout

    def _stock(self) -> str:
        """By rank, since a player looks for "a red seven"."""
        return "".join(sorted(self._layout().stock, key=BY_RANK.index))

    def status(self) -> str:
        deal = self.state
        hidden = sum(map(len, deal.layout.hidden))
        parts = [count(deal.moves, "move"), f"par {len(deal.puzzle.solution)}"]
        if hidden:
            parts.append(f"{hidden} face down")
        if deal.restarts:
            parts.append(count(deal.restarts, "restart"))
        if not self.over and not any(deal.layout.moves()):
            parts.append("no moves left, so undo or restart")
        return " · ".join(parts)

    def picture(self) -> Picture:
        picture, layout, stock = Picture(), self._layout(), self._stock()
        picture.put(LEFT, 22, label("Foundations", 3 * STRIDE - 8))
        for suit, height in enumerate(layout.heights):
            empty = Tile("A", Mark.EMPTY, CARD_WIDTH, 54)
            pile = _card(PILES[suit][height - 1], height=54) if height else empty
            picture.put(LEFT + (3 + suit) * STRIDE, 12, pile)
        if layout is WON:
            return picture
        top = picture.bottom + 6
        for column, (hidden, run) in enumerate(zip(layout.hidden, layout.runs, strict=True)):
            x, y = LEFT + column * STRIDE, top + 28
            picture.put(x, top, label(str(column + 1), CARD_WIDTH, 28))
            if not run:
                picture.put(x, y, Tile("K", Mark.EMPTY, CARD_WIDTH, CARD_HEIGHT))
            for _ in hidden:
                picture.put(x, y, BACK)
                y += 9
            for card in run:
                picture.put(x, y, _card(card))
                y += 29
        if stock:
            picture.caption("Stock: play any of these", above=4)
        for cards in in_rows(stock, 8):
            picture.row([_card(card, 54, 34) for card in cards], 4, 4)
        return picture

    def text(self) -> str:
        layout, stock = self._layout(), self._stock()
        tops = "".join(
            PILES[suit][height - 1] for suit, height in enumerate(layout.heights) if height
        )
        lines = [f"Foundations: {_faces(tops) or 'empty'}"]
        for number, (hidden, run) in enumerate(zip(layout.hidden, layout.runs, strict=True), 1):
            under = f"{len(hidden)} down, " if hidden else ""
            lines.append(f"{number}: {under}{_faces(run) or 'empty'}")
        return "\n".join(
            [*lines, "Stock:" if stock else "Stock: empty", *map(_faces, in_rows(stock, 6))]
        )

    def controls(self) -> list[Row]:
        """A button is one tap and the select two, so the likeliest moves get the buttons."""
        layout = self.state.layout
        heads = "".join([run[:1] for run in layout.runs])
        moves = sorted(layout.moves(), key=lambda m: (m[0] not in heads, m[0] not in layout.stock))
        ends = dict(zip("1234567", layout.runs, strict=True))
        choices = [_choice(move, ends.get(move[1], "")[-1:]) for move in moves]
        rows: list[Row] = [choices[:BUTTONS]] if choices else []
        return [*rows, Menu("Other moves", choices[BUTTONS:])] if choices[BUTTONS:] else rows

    def actions(self) -> list[Choice]:
        """Restart takes two taps, since no undo gives its cost back."""
        moved = self.state.layout != self.state.layouts[0]
        if moved and self.draft == ASKING:
            return [Choice(f"Really restart (−{RESTART_COST})", RESTART)]
        return [Choice("Restart", draft=ASKING, enabled=moved)]
