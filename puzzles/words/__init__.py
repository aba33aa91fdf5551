"""The word lists: accepted as a guess, common enough to be an answer, and never to be shown."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from itertools import groupby

from puzzles.formats import count
from puzzles.seed import Dice
from puzzles.typed import Rejected, quoted

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
SHORTEST_BLOCKED = 3


@cache
def _text(name: str) -> str:
    return (files(__name__) / "lists" / f"{name}.txt").read_text(encoding="ascii")


def _is_listed(name: str, word: str) -> bool:
    """Search the text of a sorted list of words of one length, as a set would cost 15 MB."""
    text, line = _text(name), len(word) + 1
    starts = range(0, len(text), line)
    found = bisect_left(starts, word, key=lambda start: text[start : start + line])
    return text.startswith(word, found * line)


def accepted(length: int) -> list[str]:
    return _text(f"accepted{length}").split()


def is_accepted(word: str) -> bool:
    """Whether every word game takes this word of 4 to 9 letters."""
    return _is_listed(f"accepted{len(word)}", word)


def is_rare(word: str) -> bool:
    """Whether this is one of the further five-letter words that only Word takes."""
    return len(word) == 5 and _is_listed("rare5", word)


def common(length: int) -> tuple[str, ...]:
    """Most frequent first. Only the text is kept, as no move needs the words."""
    return tuple(_text(f"common{length}").split())


@cache
def blocked() -> frozenset[str]:
    return frozenset(_text("blocked").split())


@cache
def _blocked_by_opening() -> Mapping[str, tuple[str, ...]]:
    groups = groupby(sorted(blocked()), key=lambda word: word[:SHORTEST_BLOCKED])
    return {opening: tuple(group) for opening, group in groups}


def hides_blocked(letters: str, after: int = 0) -> bool:
    """Whether some run of the letters is a blocked word, leaving out runs within `[:after]`."""
    by_opening = _blocked_by_opening()
    for start in range(len(letters) - SHORTEST_BLOCKED + 1):
        for word in by_opening.get(letters[start : start + SHORTEST_BLOCKED], ()):
            if letters.startswith(word, start) and start + len(word) > after:
                return True
    return False


@cache
def _alphabetical_blocked() -> re.Pattern[str]:
    """The few blocked words that different letters can spell in alphabetical order."""
    return re.compile("|".join(word for word in blocked() if list(word) == sorted(set(word))))


def in_clean_order(letters: Iterable[str]) -> str:
    """Different letters in alphabetical order, or mixed up if that would spell a blocked word."""
    order = "".join(sorted(letters))
    if _alphabetical_blocked().search(order):
        dice = Dice(order)
        while hides_blocked(order):
            order = "".join(dice.shuffled(order))
    return order


def masked(word: str) -> str:
    """A player's word in capitals for others to see, or dots if it is blocked."""
    return "•" * len(word) if word in blocked() else word.upper()


def require_letters(text: str, length: int | None = None) -> None:
    if not (text.isascii() and text.isalpha()):
        raise Rejected(f"{quoted(text)} isn't a word: use only the letters A to Z.")
    if length and len(text) != length:
        raise Rejected(f"{quoted(text)} has {count(len(text), 'letter')}, and you need {length}.")


def require_accepted(word: str) -> None:
    if not is_accepted(word):
        # A slur is refused without being repeated.
        shown = "That" if word in blocked() else word.upper()
        raise Rejected(f"{shown} isn't in the word list.")
