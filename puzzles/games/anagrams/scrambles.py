"""Picks a day's words, and mixes up their letters."""

from functools import partial
from itertools import pairwise, permutations

from puzzles import words
from puzzles.seed import LEVELS, Dice, Seed

# The lengths of each weekday's words.
WEEK = (
    (4, 5, 5, 6, 7),
    (4, 5, 6, 6, 7),
    (5, 5, 6, 7, 7),
    (5, 6, 6, 7, 8),
    (5, 6, 7, 7, 8),
    (5, 6, 7, 8, 9),
    (6, 7, 8, 8, 9),
)
FAMILIAR = 1200  # A rare word is much harder to see in a scramble than to reach by clues.
FEW_LETTERS = 4  # So few have so few orders that all of them are tried.


def answers_for(seed: Seed) -> list[str]:
    """Each length has its own cycle, which moves on by as many words as the days before used."""
    # The weekday itself, unless a level was chosen: then one of that level's days.
    weekday = min(2 * LEVELS.index(seed.level) + seed.weekday % 2, len(WEEK) - 1)
    weeks, today = seed.number // 7, WEEK[weekday]
    answers = []
    for place, length in enumerate(today):
        used = [lengths.count(length) for lengths in WEEK]
        index = weeks * sum(used) + sum(used[:weekday]) + today[:place].count(length)
        answers.append(seed.cycle(words.common(length)[:FAMILIAR], index))
    return answers


def _is_scrambled(order: str, answer: str, fixed: int = 0) -> bool:
    """Whether the letters are no word, and hide no blocked one beyond the answer's fixed start."""
    return not (order == answer or words.is_accepted(order) or words.hides_blocked(order, fixed))


def shuffles(dice: Dice, answer: str, fixed: int = 0) -> list[str]:
    """Up to eight scrambled orders of the letters, with the first `fixed` left in place."""
    orders = [answer[:fixed] + "".join(dice.shuffled(answer[fixed:])) for _ in range(8)]
    return [order for order in orders if _is_scrambled(order, answer, fixed)]


def _neighbours_kept(letters: str, answer: str) -> int:
    return sum(first + second in answer for first, second in pairwise(letters))


def scramble(dice: Dice, answer: str) -> str:
    """An order that leaves few of the answer's letters beside their neighbours."""
    while True:
        if orders := shuffles(dice, answer):
            return min(orders, key=partial(_neighbours_kept, answer=answer))


def with_start_fixed(dice: Dice, answer: str, fixed: int) -> str:
    """The answer's first letters and then the rest mixed up.

    It is the answer itself only if the rest has no other order, or two letters are left and
    swapping them would spell a blocked word.
    """
    start, rest = answer[:fixed], answer[fixed:]
    if len(rest) <= FEW_LETTERS:
        orders = [start + "".join(ending) for ending in dice.shuffled(permutations(rest))]
    else:
        orders = [start + "".join(dice.shuffled(rest)) for _ in range(24)]
    clean = [order for order in orders if order != answer and not words.hides_blocked(order, fixed)]
    return min(clean, key=words.is_accepted, default=answer)
