"""The answer page: how skilful and how lucky each guess was.

The *candidates* are the possible answers that fit every clue so far. A guess splits them into
*groups*, one for each row of clues that it could earn. Its *cost* is an estimate of how many more
guesses will be needed after it, so small groups cost little. A set of words is an int, with one
bit for each possible answer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import log2
from typing import NamedTuple

from puzzles import words
from puzzles.games.word.state import GUESSES, LENGTH, WordState, clues

SHORTLIST = 300  # How many candidates, and how many other words, a guess is compared with.
NAMED = 6  # Candidates are listed when there are this few.
KEY = (
    "-# Skill is 100 for narrowing the words down as well as the best guess found, and 0 for "
    "learning nothing. Luck is 50 when the clues were as kind as usual."
)


class GuessReview(NamedTuple):
    guess: str
    before: list[str]  # The candidates.
    left: list[str]
    fitted: bool  # Whether it agreed with the earlier clues, even if it was no candidate.
    skill: int
    luck: int | None  # None if every candidate would have left as many.
    better: str  # Empty if no better guess was found.


class Answers:
    """The possible answers, indexed so that ten ANDs split them by any guess."""

    def __init__(self, answers: Sequence[str]) -> None:
        self.words = answers
        self.bit = {word: 1 << number for number, word in enumerate(answers)}
        self.placed: dict[tuple[int, str], int] = defaultdict(int)
        self.holding: dict[tuple[int, str], int] = defaultdict(int)  # At least so many of a letter.
        for word, bit in self.bit.items():
            for place, letter in enumerate(word):
                self.placed[place, letter] |= bit
                self.holding[word.count(letter, 0, place + 1), letter] |= bit

    def listed(self, members: int) -> list[str]:
        return [word for word, bit in self.bit.items() if bit & members]

    def groups(self, guess: str, candidates: int) -> list[int]:
        """Split the candidates by their clues, leaving out the guess itself.

        Two answers give GEESE the same clues when they agree on each of its five places, and on
        holding a G, an S, one E, two Es and three Es.
        """
        groups = [candidates & ~self.bit.get(guess, 0)]
        for place, letter in enumerate(guess):
            holding = self.holding[guess.count(letter, 0, place + 1), letter]
            for test in (holding, self.placed[place, letter]):
                if test & candidates:
                    groups = [part for group in groups for part in (group & test, group & ~test)]
                    groups = [group for group in groups if group]
        return [group for group in groups if group]

    def cost(self, guess: str, candidates: int) -> float:
        sizes = sorted(group.bit_count() for group in self.groups(guess, candidates))
        return sum(size * guesses_needed(size) for size in sizes) / candidates.bit_count()


def guesses_needed(candidates: int) -> float:
    """A curve through what good play takes: 1 for one word, 1.5 for two, about 3.5 for all."""
    return 1 + float(log2(candidates) ** (2 / 3)) / 2


def shortlist(candidates: Sequence[str], others: Sequence[str]) -> list[str]:
    """The words whose letters come nearest to halving the candidates, candidates first."""
    tally: Counter[object] = Counter()
    for word in candidates:
        tally.update((*set(word), *enumerate(word)))
    worth = {test: passing * (len(candidates) - passing) for test, passing in tally.items()}

    def promise(word: str) -> int:
        return sum(worth.get(test, 0) for test in (*set(word), *enumerate(word)))

    best = [*nlargest(SHORTLIST, candidates, promise), *nlargest(SHORTLIST, others, promise)]
    return [word for word in dict.fromkeys(best) if word not in words.blocked()]


def luck(sizes: Sequence[int], left: int, candidates: int) -> int | None:
    """The share of answers that would have left more words, with ties counted as half."""
    outcomes = Counter({0: candidates - sum(sizes)})  # The guess itself, if it was a candidate.
    for size in sizes:
        outcomes[size] += size
    if outcomes[left] == candidates:
        return None
    worse = sum(answers for size, answers in outcomes.items() if size > left)
    return round(100 * (worse + outcomes[left] / 2) / candidates)


def skill_and_better(
    answers: Answers, guess: str, candidates: int, rivals: Sequence[str]
) -> tuple[int, str]:
    """Rate a guess from 0, for learning nothing, to 100, for costing no more than any rival."""
    costs = {word: answers.cost(word, candidates) for word in (guess, *rivals)}
    best = min(costs, key=costs.__getitem__)
    if best == guess:
        return 100, ""
    wasted = guesses_needed(candidates.bit_count())
    return max(0, int(100 * (wasted - costs[guess]) / (wasted - costs[best]))), best


def reviews(state: WordState) -> Iterator[GuessReview]:
    common = words.common(LENGTH)
    answers = Answers(common if state.answer in common else (*common, state.answer))
    candidates = (1 << len(answers.words)) - 1
    for made, (guess, _) in enumerate(state.rows):
        for hint in state.hints:
            if hint.guesses_before == made:
                candidates &= answers.placed[hint.place, state.answer[hint.place]]
        fitting = answers.listed(candidates)
        if made < GUESSES - 1:
            rivals = shortlist(fitting, () if state.hard else common)
            skill, better = skill_and_better(answers, guess, candidates, rivals)
        elif guess in fitting:  # On the last guess, all that counts is a chance of winning.
            skill, better = 100, ""
        else:
            skill, better = 0, next(iter(shortlist(fitting, ())), "")
        groups = answers.groups(guess, candidates)
        candidates = next((group for group in groups if group & answers.bit[state.answer]), 0)
        sizes = [group.bit_count() for group in groups]
        yield GuessReview(
            guess=guess,
            before=fitting,
            left=answers.listed(candidates),
            fitted=all(clues(guess, earlier) == marks for earlier, marks in state.rows[:made]),
            skill=skill,
            luck=luck(sizes, candidates.bit_count(), len(fitting)),
            better=better,
        )


def _listed(candidates: Sequence[str]) -> str:
    return ", ".join(sorted(map(words.masked, candidates)))


def _result(review: GuessReview) -> str:
    before, left = len(review.before), len(review.left)
    if not left:
        return "The only word left." if before == 1 else f"The right one of {before:,} words."
    if before == 1:
        return f"Only {_listed(review.left)} was left."
    named = f": {_listed(review.left)}" if left <= NAMED else ""
    return f"Left {left:,} of {before:,} words{named}."


def _in_words(review: GuessReview) -> str:
    """Two lines: the guess with its ratings, then what it did and what was better."""
    ratings = f"**{words.masked(review.guess)}** · skill {review.skill}"
    if review.luck is not None:
        ratings += f" · luck {review.luck}"
    notes = [_result(review)]
    if review.better and len(review.before) > 1:
        notes.append(f"Better: {review.better.upper()}.")
    is_daily = review.guess in words.common(LENGTH)
    if review.fitted and review.better and len(review.before) <= NAMED and not is_daily:
        notes.append("Yours fitted the clues, but is never a daily answer.")
    return f"{ratings}\n  {' '.join(notes)}"


def answer_page(state: WordState) -> str:
    common = words.common(LENGTH)
    among = "one of" if state.answer in common else "not one of"
    lines = [f"**{words.masked(state.answer)}**, {among} the {len(common):,} daily answers."]
    lines += [f"{number}. {_in_words(review)}" for number, review in enumerate(reviews(state), 1)]
    return "\n".join([*lines, "", KEY] if state.rows else lines)
