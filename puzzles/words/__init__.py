"""The word lists: accepted as a guess, common enough to be an answer, and never to be shown."""

from bisect import bisect_left
from functools import cache
from importlib.resources import files

from puzzles.formats import count
from puzzles.typed import Rejected, quoted

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


@cache
def _text(name: str) -> str:
    return (files(__name__) / "lists" / f"{name}.txt").read_text(encoding="ascii")


def accepted(length: int) -> list[str]:
    return _text(f"accepted{length}").split()


def is_accepted(word: str) -> bool:
    """For 4 to 9 letters. Searches the sorted file's text, as a set would cost 15 MB."""
    text, line = _text(f"accepted{len(word)}"), len(word) + 1
    starts = range(0, len(text), line)
    found = bisect_left(starts, word, key=lambda start: text[start : start + line])
    return text.startswith(word, found * line)


@cache
def common(length: int) -> tuple[str, ...]:
    """Most frequent first."""
    return tuple(_text(f"common{length}").split())


@cache
def blocked() -> frozenset[str]:
    return frozenset(_text("blocked").split())


def hides_blocked(letters: str) -> bool:
    ends = range(len(letters) + 1)
    return any(letters[start:end] in blocked() for end in ends for start in range(end - 2))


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
