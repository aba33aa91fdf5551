"""Solitaire's board. Of the hidden cards it reads only how many there are."""

from functools import cache, lru_cache

from puzzles.board import Board, Choice, Menu, Row, in_rows
from puzzles.formats import count
from puzzles.games.solitaire.cards import BY_RANK, FACE, IS_RED, LABEL, PILES
from puzzles.games.solitaire.layout import COLUMNS, Layout, shown, top_cards, typed
from puzzles.games.solitaire.offers import STOCK_ROW, Offer, offer
from puzzles.games.solitaire.solver import is_dead_end
from puzzles.games.solitaire.state import SolitaireState
from puzzles.picture import Figure, Mark, Pen, Picture, Shape, Stroke, Tile, label

RESTART, RESTART_COST = "/restart", 10
ASKING = "?"  # The draft after one tap on Restart.
BUTTONS_IN_A_ROW = 4  # A phone wraps a row in two, leaving no button alone.
CARD_WIDTH, CARD_HEIGHT, STRIDE, LEFT = 62, 62, 66, 11
SHORT, BACK_STEP = 34, 9  # The height of a card outside the columns, and of a face-down one.
LONG_RUN = 6  # From so many face-up cards, a column is drawn closer together.
FOUNDATIONS = label("Foundations", 3 * STRIDE - 8)
NUMBERS = [label(number, CARD_WIDTH, 28) for number in COLUMNS]
NO_ACE = Tile("A", Mark.EMPTY, CARD_WIDTH, SHORT)
NO_KING = Tile("K", Mark.EMPTY, CARD_WIDTH, CARD_HEIGHT)
WON = Layout(("",) * 7, ("",) * 7, "", (13,) * 4)


def _tiles(width: int, height: int) -> dict[str, Tile]:
    marks = {card: Mark.RED if IS_RED[card] else Mark.GIVEN for card in FACE}
    return {card: Tile(FACE[card], marks[card], width, height, Shape.CARD) for card in FACE}


TALL_CARDS = _tiles(CARD_WIDTH, CARD_HEIGHT)
SHORT_CARDS = _tiles(CARD_WIDTH, SHORT)
STOCK_CARDS = _tiles(54, SHORT)


@cache
def _backs(cards: int) -> Figure:
    """A column's face-down cards as one piece, which is quicker to draw than one for each."""
    strokes = []
    for top in range(0, cards * BACK_STEP, BACK_STEP):
        left, right, bottom = 2, CARD_WIDTH - 2, top + BACK_STEP - 3
        corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        strokes.append(Stroke(Pen.FILL, Mark.FOCUS, corners))
    return Figure(tuple(strokes), CARD_WIDTH, cards * BACK_STEP)


@lru_cache(maxsize=1024)  # A move leaves most piles as they were.
def _faces(cards: str) -> str:
    return " ".join(map(FACE.__getitem__, cards))


@lru_cache(maxsize=256)
def _stock_rows(stock: str, width: int) -> list[str]:
    """By rank, since a player looks for "a red seven"."""
    cards = sorted(stock, key=BY_RANK.index)
    return ["".join(row) for row in in_rows(cards, width)]


@cache
def _choice(move: str, onto: str) -> Choice:
    return Choice(f"{LABEL[move[0]]} on {LABEL[onto]}" if onto else shown(move), typed(move))


def _choices(layout: Layout, moves: list[str]) -> list[Choice]:
    return [_choice(move, layout.landing_card(move)) for move in moves]


class SolitaireBoard(Board[SolitaireState]):
    def _layout(self) -> Layout:
        return WON if self.state.layout.is_won else self.state.layout

    def status(self) -> str:
        state = self.state
        parts = [count(state.moves, "move"), f"par {len(state.puzzle.solution)}"]
        if face_down := state.layout.face_down:
            parts.append(f"{face_down} face down")
        if state.restarts:
            parts.append(count(state.restarts, "restart"))
        status = " · ".join(parts)
        if not self.over and is_dead_end(state.layout):
            return f"{status}\nDead end: no card can be turned from here. Undo or restart."
        return status

    def picture(self) -> Picture:
        picture, layout = Picture(), self._layout()
        picture.put(LEFT, 12, FOUNDATIONS)
        for suit, height in enumerate(layout.heights):
            pile = SHORT_CARDS[PILES[suit][height - 1]] if height else NO_ACE
            picture.put(LEFT + (3 + suit) * STRIDE, 12, pile)
        if layout is WON:
            return picture
        top = picture.bottom + 4
        for column, (hidden, run) in enumerate(zip(layout.hidden, layout.runs, strict=True)):
            x, y = LEFT + column * STRIDE, top + 28
            picture.put(x, top, NUMBERS[column])
            if not run:
                picture.put(x, y, NO_KING)
            if hidden:
                picture.put(x, y, _backs(len(hidden)))
                y += BACK_STEP * len(hidden)
            tiles, step = (TALL_CARDS, 29) if len(run) < LONG_RUN else (SHORT_CARDS, 26)
            for card in run:
                picture.put(x, y, tiles[card])
                y += step
        if layout.stock:
            picture.caption("Stock: play any of these", above=4)
        for cards in _stock_rows(layout.stock, STOCK_ROW):
            picture.row([STOCK_CARDS[card] for card in cards], 4, 4)
        return picture

    def text(self) -> str:
        stock = self._layout().stock
        heading = "Stock:" if stock else "Stock: empty"
        return "\n".join([*self._piles_in_words(), heading, *map(_faces, _stock_rows(stock, 6))])

    def spoken(self) -> str:
        stock = " ".join(map(_faces, _stock_rows(self._layout().stock, STOCK_ROW)))
        return ". ".join([*self._piles_in_words(), f"Stock: {stock or 'empty'}"])

    def _piles_in_words(self) -> list[str]:
        """A line for the foundations, and one for each column."""
        layout = self._layout()
        lines = [f"Foundations: {_faces(top_cards(layout.heights)) or 'empty'}"]
        for number, hidden, run in zip(COLUMNS, layout.hidden, layout.runs, strict=True):
            under = f"{len(hidden)} down, " if hidden else ""
            lines.append(f"{number}: {under}{_faces(run) or 'empty'}")
        return lines

    def controls(self) -> list[Row]:
        """Every legal move. At a dead end none is worth a button, and the status needs room."""
        layout = self.state.layout
        offered = Offer([], layout.moves()) if is_dead_end(layout) else offer(layout)
        rows: list[Row] = [*in_rows(_choices(layout, offered.buttons), BUTTONS_IN_A_ROW)]
        if offered.others:
            prompt = "Other moves" if rows else "Moves left"
            rows.append(Menu(prompt, _choices(layout, offered.others)))
        return rows

    def actions(self) -> list[Choice]:
        """Restart takes two taps, since no undo gives its cost back."""
        moved = self.state.layout != self.state.layouts[0]
        if moved and self.draft == ASKING:
            return [Choice(f"Really restart (−{RESTART_COST})", RESTART)]
        return [Choice("Restart", draft=ASKING, enabled=moved)]
