"""How Anagrams' levels treat a scripted player, and a mindless one.

The scripted player has a feel for English: how often each letter follows two others, learned from
the accepted words. They lay a scramble out a letter at a time by that feel, and take a letter back
when no common word of that length starts that way. Their effort is how many letters they lay down,
and they give up on a word after 150.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from statistics import mean

from benchmarks.report import row, table
from puzzles import words
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.games.anagrams.state import SHUFFLE, AnagramsPuzzle
from puzzles.seed import Seed

PATIENCE = 150
SHUFFLES = 20
GAME = GAMES["anagrams"]


@cache
def feel() -> Counter[str]:
    """How often each run of three letters occurs, with spaces before a word's start."""
    padded = [f"  {word}" for length in (5, 7) for word in words.accepted(length)]
    return Counter(word[start : start + 3] for word in padded for start in range(len(word) - 2))


@cache
def starts(length: int) -> set[str]:
    return {word[:end] for word in words.common(length) for end in range(length + 1)}


def layouts(laid: str, spare: str, random: Random) -> Iterator[str]:
    """Each start of a word that the player tries, in order."""
    untried = sorted(set(spare))
    while untried:
        weights = [1 + feel()[f"  {laid}{letter}"[-3:]] for letter in untried]
        letter = random.choices(untried, weights)[0]
        untried.remove(letter)
        yield laid + letter
        if laid + letter in starts(len(laid + spare)):
            yield from layouts(laid + letter, spare.replace(letter, "", 1), random)


def unscramble(scramble: str, random: Random) -> int | None:
    """How many letters the player lays down to find a word, or None if they give up."""
    for effort, laid in enumerate(islice(layouts("", scramble, random), PATIENCE), 1):
        if len(laid) == len(scramble) and laid in starts(len(scramble)):
            return effort
    return None


def shuffling_shows_a_word(puzzle: AnagramsPuzzle) -> bool:
    """The mindless player taps the only button, and would type any rack that reads as a word."""
    attempt = Attempt.replay(GAME, puzzle)
    for _ in range(SHUFFLES):
        if any(words.is_accepted(rack.letters) for rack in attempt.state.racks):
            return True
        attempt = attempt.submit(SHUFFLE)
    return False


def report(secret: str, days: int = 365) -> None:
    random, by_level = Random(secret), defaultdict(list)
    for day in range(days):
        puzzle = GAME.generate(Seed(GAME.key, day, secret))
        by_level[puzzle.level].append(puzzle)
    columns = ("Letters laid, mean", "Words given up", "Days won", "Days that Shuffle shows a word")
    table("Anagrams", "Level", "Days", *columns)
    for level, puzzles in by_level.items():
        played = [[unscramble(s, random) for s in puzzle.scrambles] for puzzle in puzzles]
        row(
            level,
            len(puzzles),
            f"{mean(sum(effort or PATIENCE for effort in day) for day in played):.0f}",
            f"{mean(day.count(None) / len(day) for day in played):.0%}",
            f"{mean(None not in day for day in played):.0%}",
            sum(map(shuffling_shows_a_word, puzzles)),
        )
