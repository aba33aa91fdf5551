"""Cards. One is a single character, so that a pile is a string: quick to slice, hash and store."""

from string import ascii_letters

RANKS, SUITS = "a23456789tjqk", "shcd"
CARDS = ascii_letters  # Thirteen of each suit, ace first.
RANK = {card: place % 13 + 1 for place, card in enumerate(CARDS)}
SUIT = {card: place // 13 for place, card in enumerate(CARDS)}
IS_RED = {card: SUIT[card] % 2 == 1 for card in CARDS}
NAME = {card: RANKS[RANK[card] - 1] + SUITS[SUIT[card]] for card in CARDS}
NAMED = {name: card for card, name in NAME.items()}
FACE = {
    card: name[0].upper().replace("T", "10") + "♠♥♣♦"[SUIT[card]] for card, name in NAME.items()
}
# Outside a picture, solid black suits turn into emoji that vanish on a dark theme.
LABEL = {card: face.replace("♠", "♤").replace("♣", "♧") for card, face in FACE.items()}
PILES = [CARDS[start : start + 13] for start in range(0, 52, 13)]
BY_RANK = "".join(sorted(CARDS, key=RANK.__getitem__))
KINGS = CARDS[12::13]
# The two cards that may lie on each card, and under "" those that may start an empty column.
TAKES = {
    card: "".join(c for c in CARDS if RANK[c] == RANK[card] - 1 and IS_RED[c] != IS_RED[card])
    for card in CARDS
} | {"": KINGS}
