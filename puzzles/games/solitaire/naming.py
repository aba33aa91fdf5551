"""Typed moves: a card (`7h`, `10s`, `Q♦`, `ace of clubs`) and, if need be, where it goes."""

import re

from puzzles.games.solitaire.cards import CARDS, LABEL, NAMED, PILES, RANK, SUIT, TAKES
from puzzles.games.solitaire.layout import EVERY_MOVE, FOUNDATION, Layout, typed
from puzzles.typed import Rejected, Repeated, quoted

EXAMPLE = "7h, 7h 3 or 7h f"
_SUITS = str.maketrans("♠♥♣♦♤♡♧♢❤", "shcdshcdh")
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = dict(zip((*_RANK_WORDS, "jack", "queen", "king"), "a23456789tjqk", strict=True))
_SPELLED = re.compile(
    rf"\b({'|'.join(_RANKS)}|10|[a2-9tjqk]) *(?:of +)?(spade|heart|club|diamond|[shcd])s?\b"
)
_CARD = "(?:10|[a2-9tjqk])[shcd]"
_TO = "(?:onto|on|to|->|→|>|-)"
_PLACE = r"(?:the +)?(?:col(?:umn)? *)?(?P<place>[1-7f]|up|foundations?|home)"
_MOVE = re.compile(rf"(?P<card>{_CARD})(?: *(?:{_TO} *(?P<onto>{_CARD})|{_TO}? *{_PLACE}))?\b")
_UNDO = re.compile(r"/?undo +(?P<steps>[1-9][0-9]{0,3})\b")
_PART = re.compile(rf"{_UNDO.pattern}|{_MOVE.pattern}(?! +[0-9]+\b)|[^\s,;][^,;\n]*")
_BARE_CARD = re.compile(_CARD)
_TAPPED = {typed(move): move for move in EVERY_MOVE}  # What buttons send, which needs no reading.


def split(text: str) -> list[str]:
    """The moves in a guess. `8c 9d` is one, since the first card fits on the second."""
    if text in _TAPPED:
        return [text]
    text = _SPELLED.sub(_abbreviated, text.translate(_SUITS))
    parts: list[str] = []
    for clause in re.split(r"[,;\n]|\b(?:then|and)\b", text):
        previous = ""
        for found in _PART.finditer(clause):
            part = found.group().strip()
            if _fits_on(previous, part):
                parts[-1] = f"{previous} on {part}"
            else:
                parts.append(part)
            previous = parts[-1]
    return parts


def _abbreviated(card: re.Match[str]) -> str:
    return _RANKS.get(card[1], card[1]) + card[2][0]


def _fits_on(first: str, second: str) -> bool:
    if not (_BARE_CARD.fullmatch(first) and _BARE_CARD.fullmatch(second)):
        return False
    return _card(first) in TAKES[_card(second)]


def _card(name: str) -> str:
    return NAMED[name.replace("10", "t")]


def read_undo(text: str) -> int:
    """The 5 of `undo 5`, or 0 for any other text."""
    found = _UNDO.fullmatch(text)
    return int(found["steps"]) if found else 0


def read_move(layout: Layout, text: str) -> str:
    moves = layout.moves()
    if _TAPPED.get(text) in moves:
        return _TAPPED[text]
    if not (parts := _MOVE.fullmatch(text)):
        raise Rejected(f"I can't read {quoted(text)}. Name a card and where it goes: {EXAMPLE}.")
    card = _card(parts["card"])
    legal = [move for move in moves if move[0] == card]
    if layout.is_up(card) and parts["place"] and not parts["place"].isdigit():
        raise Repeated(f"{LABEL[card]} is already up.")  # Perhaps by itself, after an earlier move.
    if not legal:
        raise Rejected(_why_stuck(layout, card))
    place = _place_of(layout, card, _card(parts["onto"])) if parts["onto"] else parts["place"]
    if not place:
        if len(legal) > 1:
            raise Rejected(f"{LABEL[card]} has a choice: {_listed(legal)}.")
        return legal[0]
    move = card + (place if place.isdigit() else FOUNDATION)
    if move in legal or (place.isdigit() and card in TAKES[layout.landing_card(move)]):
        return move  # A king may take any empty column, though only the first is offered.
    raise Rejected(f"{LABEL[card]} {_why_not(layout, move)}. Try {_listed(legal)}.")


def _place_of(layout: Layout, card: str, onto: str) -> str:
    if layout.is_up(onto) and SUIT[onto] == SUIT[card]:
        return FOUNDATION
    column = layout.column_of(onto)
    if column is None or layout.card_on(onto):
        raise Rejected(f"{LABEL[onto]} isn't at the end of a column.")
    return str(column + 1)


def _listed(moves: list[str]) -> str:
    return " or ".join(map(typed, moves))


def _why_not(layout: Layout, move: str) -> str:
    card, place = move[0], move[1]
    if place == FOUNDATION:
        return "is already up" if layout.is_up(card) else _why_not_up(layout, card)
    if layout.column_of(card) == int(place) - 1:
        return f"is already in column {place}"
    return f"doesn't fit on column {place}"


def _why_not_up(layout: Layout, card: str) -> str:
    if cover := layout.card_on(card):
        return f"can't go up with {LABEL[cover]} on it"
    return f"can't go up before {LABEL[PILES[SUIT[card]][RANK[card] - 2]]}"


def _why_stuck(layout: Layout, card: str) -> str:
    if layout.is_up(card):
        return f"{LABEL[card]} is on its foundation, and can't come down now."
    if card not in layout.stock and layout.column_of(card) is None:
        return f"{LABEL[card]} isn't face up."
    if card not in layout.liftable():
        return f"{LABEL[card]} already starts a column, and {_why_not_up(layout, card)}."
    holders = " or ".join(LABEL[holder] for holder in CARDS if card in TAKES[holder])
    needs = f"a column ending in {holders}" if holders else "an empty column"
    return f"{LABEL[card]} needs {needs}, and {_why_not_up(layout, card)}."
