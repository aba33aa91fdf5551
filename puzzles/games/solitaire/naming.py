"""Typed moves: a card (`7h`, `10s`, `ts`, `Q♦`) and, if it has a choice, where it goes."""

import re

from puzzles.games.solitaire.cards import LABEL, NAMED, RANK, TAKES
from puzzles.games.solitaire.layout import FOUNDATION, Layout, typed
from puzzles.typed import Rejected, quoted

EXAMPLE = "7h, 7h 3 or 7h f"
_SUITS = str.maketrans("♠♥♣♦♤♡♧♢❤", "shcdshcdh")
_CARD = "(?:10|[a2-9tjqk])[shcd]"
_MOVE = re.compile(
    rf"(?P<card>{_CARD})(?: *(?:(?:on|to|->|→) *(?P<onto>{_CARD})"
    r"|(?:on|to|->|→)? *(?P<place>[1-7f]|up|foundation)))?\b"
)
_PART = re.compile(rf"{_MOVE.pattern}(?! +[0-9]+\b)|[^\s,;][^,;\n]*")


def split(text: str) -> list[str]:
    return [part.group().strip() for part in _PART.finditer(text.translate(_SUITS))]


def _card(name: str) -> str:
    return NAMED[name.replace("10", "t")]


def read_move(layout: Layout, text: str) -> str:
    if not (parts := _MOVE.fullmatch(text)):
        raise Rejected(f"I can't read {quoted(text)}. Name a card and where it goes: {EXAMPLE}.")
    card = _card(parts["card"])
    legal = [move for move in layout.moves() if move[0] == card]
    place = parts["place"] or ""
    if parts["onto"]:
        onto = _card(parts["onto"])
        place = next((str(n) for n, run in enumerate(layout.runs, 1) if run.endswith(onto)), "")
        if not place:
            raise Rejected(f"{LABEL[onto]} isn't at the end of a column.")
    if not legal:
        raise Rejected(_why_stuck(layout, card))
    if place.isdigit():
        if card in TAKES[layout.runs[int(place) - 1][-1:]]:
            return card + place
        raise Rejected(f"{LABEL[card]} doesn't fit on column {place}. Try {_listed(legal)}.")
    if place and card + FOUNDATION not in legal:
        raise Rejected(f"{LABEL[card]} can't go up yet. Try {_listed(legal)}.")
    if not place and len(legal) > 1:
        raise Rejected(f"{LABEL[card]} has a choice: {_listed(legal)}.")
    return card + FOUNDATION if place else legal[0]


def _listed(moves: list[str]) -> str:
    return " or ".join(map(typed, moves))


def _why_stuck(layout: Layout, card: str) -> str:
    if layout.is_up(card):
        return f"{LABEL[card]} is on its foundation, and stays there."
    if card not in layout.stock and layout.column_of(card) is None:
        return f"{LABEL[card]} isn't face up."
    needs = "an empty column" if RANK[card] == 13 else "the next rank up in the other colour"
    return f"{LABEL[card]} has nowhere to go: it needs {needs}, or its turn on the foundation."
