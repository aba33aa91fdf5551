"""Picks four familiar words that share their corners."""

from collections.abc import Sequence

from puzzles import words
from puzzles.games.diamond.state import DiamondPuzzle
from puzzles.seed import Dice, Seed

FAMILIAR = 1500  # Four words must be guessed on few mistakes, so only frequent ones are used.
DIFFERENT_LETTERS = range(8, 15)


def pick_frequent(dice: Dice, ranked: Sequence[str]) -> str:
    """The lesser of two draws leans towards the front of the list."""
    return ranked[min(dice.below(len(ranked)), dice.below(len(ranked)))]


def draw_sides(dice: Dice, familiar: Sequence[str]) -> list[str] | None:
    top_left = pick_frequent(dice, familiar)
    sides = [top_left]
    for first in (top_left[-1], top_left[0]):
        if not (fitting := [word for word in familiar if word[0] == first]):
            return None
        sides.append(pick_frequent(dice, fitting))
    _, top_right, bottom_left = sides
    closing = [
        word for word in familiar if word[0] == bottom_left[-1] and word[-1] == top_right[-1]
    ]
    return [*sides, pick_frequent(dice, closing)] if closing else None


def can_spell_blocked(sides: Sequence[str]) -> bool:
    """Whether a part-filled board could read as a blocked word, as GRAPE or SHIRT could."""
    top_left, top_right, bottom_left, bottom_right = sides
    edges = (top_left + top_right[1:], bottom_left + bottom_right[1:])
    one_short = {side[:gap] + side[gap + 1 :] for side in sides for gap in range(len(side))}
    return any(map(words.hides_blocked, edges)) or not one_short.isdisjoint(words.blocked())


def diamond_for(seed: Seed) -> DiamondPuzzle:
    # Each day draws on its own third of the words, so none comes back within three days.
    dice, familiar = seed.dice(), words.common(5)[seed.number % 3 : FAMILIAR : 3]
    while True:
        sides = draw_sides(dice, familiar) or []
        letters = sorted(set("".join(sides)))
        if (
            len(set(sides)) == 4
            and len(letters) in DIFFERENT_LETTERS
            and not can_spell_blocked(sides)
        ):
            # Everyone tries these anyway, so naming one would be no clue.
            centre = dice.pick([letter for letter in letters if letter not in "eart"])
            return DiamondPuzzle(words=sides, centre=centre, solution=letters)
