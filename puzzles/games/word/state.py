"""A Word puzzle, a player's guesses at it, and the clues that each guess earns."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles.formats import count
from puzzles.game import Puzzle, Square

LENGTH, GUESSES = 5, 6
HIT, NEAR, MISS = Square.GOOD.value, Square.FAIR.value, Square.BLANK.value


@dataclass(frozen=True, kw_only=True)
class WordPuzzle(Puzzle):
    answer: str


class Hint(NamedTuple):
    place: int  # Of the letter given away, from 0.
    guesses_before: int


class WordState(NamedTuple):
    answer: str
    hard: bool
    rows: tuple[tuple[str, str], ...] = ()  # Each guess with its clues.
    hints: tuple[Hint, ...] = ()


def clues(answer: str, guess: str) -> str:
    """Hits are served first; then each letter left in the answer marks one near miss."""
    spare = [wanted for wanted, letter in zip(answer, guess, strict=True) if wanted != letter]
    marks = ""
    for wanted, letter in zip(answer, guess, strict=True):
        if wanted == letter:
            marks += HIT
        elif letter in spare:
            spare.remove(letter)
            marks += NEAR
        else:
            marks += MISS
    return marks


def broken_clue(word: str, guess: str, marks: str) -> str | None:
    """Why `word` cannot be the answer, given an earlier guess and its clues."""
    for place, (letter, mark) in enumerate(zip(guess, marks, strict=True), 1):
        if mark == HIT and word[place - 1] != letter:
            return f"letter {place} must be {letter.upper()}"
    for place, (letter, mark) in enumerate(zip(guess, marks, strict=True), 1):
        known = sum(
            other == letter and clue != MISS for other, clue in zip(guess, marks, strict=True)
        )
        shown = letter.upper()
        if word.count(letter) < known:
            return f"the word must contain {shown if known == 1 else count(known, shown)}"
        if mark == MISS and word.count(letter) > known:
            return f"the word has {f'only {count(known, shown)}' if known else f'no {shown}'}"
        if mark != HIT and word[place - 1] == letter:
            return f"{shown} is not letter {place}"
    return None
