"""Day numbers, and the only source of chance that a generator may use."""

import hmac
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

DAY_ZERO = date(2024, 1, 1)  # A Monday, so a day number modulo 7 is its weekday.
LEVELS = ("Easy", "Medium", "Hard", "Expert")
_WORD = 0xFFFFFFFF


def day_of(when: date) -> int:
    return (when - DAY_ZERO).days


def date_of(day: int) -> date:
    return DAY_ZERO + timedelta(days=day)


def xmur3(text: str) -> int:
    """The first output of JavaScript's xmur3, for ASCII text."""
    mixed = 1779033703 ^ len(text)
    for char in text:
        mixed = (mixed ^ ord(char)) * 3432918353 & _WORD
        mixed = (mixed << 13 | mixed >> 19) & _WORD
    mixed = (mixed ^ mixed >> 16) * 2246822507 & _WORD
    mixed = (mixed ^ mixed >> 13) * 3266489909 & _WORD
    return mixed ^ mixed >> 16


class Dice:
    """mulberry32, bit for bit as in JavaScript. Python's `random` may change between versions."""

    def __init__(self, seed: str) -> None:
        self._state = xmur3(seed)

    def draw(self) -> int:
        mixed = self._state = self._state + 0x6D2B79F5 & _WORD
        mixed = (mixed ^ mixed >> 15) * (mixed | 1) & _WORD
        mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61) & _WORD
        return mixed ^ mixed >> 14

    def below(self, limit: int) -> int:
        return self.draw() * limit >> 32

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


@dataclass(frozen=True)
class Seed:
    """All that a puzzle depends on. A fresh board has a random number and secret."""

    game: str
    number: int
    secret: str = ""
    chosen_level: str = ""  # One of the game's `levels`, in place of the weekday's.

    @property
    def weekday(self) -> int:
        return self.number % 7

    @property
    def level(self) -> str:
        """Two days each of Easy, Medium and Hard, then Expert on Sunday."""
        return self.chosen_level or LEVELS[self.weekday // 2]

    def dice(self) -> Dice:
        return Dice(self._keyed(f"{self.game}:{self.number}"))

    def cycle(self, items: Sequence[T], index: int) -> T:
        """Item `index` of endless shuffles, so that none repeats until all are used up."""
        lap, place = divmod(index, len(items))
        return items[_order(self._keyed(f"{self.game}:cycle:{lap}"), len(items))[place]]

    def level_cycle(self, items: Sequence[T], days_a_week: int, each_day: int = 1) -> list[T]:
        """The day's own stretch of a cycle that only its level's days walk through."""
        turn = self.number // 7 * days_a_week + self.weekday % days_a_week
        of_level = replace(self, game=f"{self.game}:{self.level}")
        return [of_level.cycle(items, turn * each_day + place) for place in range(each_day)]

    def _keyed(self, text: str) -> str:
        key = self.secret.encode(errors="surrogateescape")
        return hmac.new(key, text.encode(), "sha256").hexdigest() if key else text


@lru_cache(maxsize=8)
def _order(seed: str, size: int) -> Sequence[int]:
    return array("I", Dice(seed).shuffled(range(size)))
