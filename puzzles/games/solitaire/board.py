"""Solitaire's board. Of the hidden cards it reads only how many there are."""

from functools import cache, lru_cache

from puzzles.board import Board, Choice, Menu, Row, in_rows
from puzzles.formats import count
from puzzles.games.solitaire.cards import BY_RANK, FACE, IS_RED, LABEL, PILES
from puzzles.games.solitaire.layout import COLUMNS, Layout, shown, top_cards, typed
from puzzles.games.solitaire.offers import AFTER_WORDS, STOCK_ROW, TEXT_LINE, Offer, offer
from puzzles.games.solitaire.solver import is_dead_end
from puzzles.games.solitaire.state import SolitaireState
from puzzles.picture import Figure, Mark, Pen, Picture, Shape, Stroke, Tile, label

RESTART, RESTART_COST = "/restart", 10
ASKING = "?"  # The draft after one tap on Restart.
BUTTONS_IN_A_ROW = 4  # A phone wraps a row in two, leaving no button alone.
CARD_WIDTH, CARD_HEIGHT, STRIDE, LEFT = 62, 62, 66, 11
SHORT, BACK_STEP = 34, 8  # The height of a card outside the columns, and of a face-down one.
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
def _in_words(heading: str, cards: str, on_first_line: int) -> str:
    """In lines that a phone shows whole, since a column's last card matters most."""
    faces = [FACE[card] for card in cards] or ["empty"]
    lines = [faces[:on_first_line], *in_rows(faces[on_first_line:], TEXT_LINE)]
    return heading + "\n  ".join(map(" ".join, lines))


@lru_cache(maxsize=256)
def _by_rank(stock: str) -> str:
    """A player looks for "a red seven"."""
    return "".join(sorted(stock, key=BY_RANK.index))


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
        if state.restarts:  # A phone's line has room for only one of these.
            parts.append(count(state.restarts, "restart"))
        elif face_down := state.layout.face_down:
            parts.append(f"{face_down} face down")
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
            tiles, step = (TALL_CARDS, 29) if len(run) < LONG_RUN else (SHORT_CARDS, 27)
            for card in run:
                picture.put(x, y, tiles[card])
                y += step
        if layout.stock:
            picture.caption("Stock: play any of these", above=4)
        for row in in_rows([STOCK_CARDS[card] for card in _by_rank(layout.stock)], STOCK_ROW):
            picture.row(row, 4, 4)
        return picture

    def text(self) -> str:
        layout = self._layout()
        piles = [_in_words("Foundations: ", top_cards(layout.heights), 4)]
        for number, hidden, run in zip(COLUMNS, layout.hidden, layout.runs, strict=True):
            if hidden:
                piles.append(_in_words(f"{number}: {len(hidden)} down, ", run, AFTER_WORDS))
            else:
                piles.append(_in_words(f"{number}: ", run, TEXT_LINE))
        piles.append(_in_words("Stock: ", _by_rank(layout.stock), AFTER_WORDS))
        return "\n".join(piles)

    def spoken(self) -> str:
        return self.text().replace("\n  ", " ").replace("\n", ". ")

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
