"""Anagrams: five scrambled words, in any order, against the clock."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from puzzles import words
from puzzles.board import Board, Choice
from puzzles.formats import clock, count
from puzzles.game import Game, Outcome, Puzzle, Square, Verdict, overtime
from puzzles.picture import Mark, Picture, Shape, Tile
from puzzles.seed import Dice, Seed
from puzzles.typed import Rejected, Repeated, quoted

WEEK = (
    (4, 5, 5, 6, 7),
    (4, 5, 6, 6, 7),
    (5, 5, 6, 7, 7),
    (5, 6, 6, 7, 8),
    (5, 6, 7, 7, 8),
    (5, 6, 7, 8, 9),
    (6, 7, 8, 8, 9),
)
PAR_MINUTES = {"Easy": 3, "Medium": 4, "Hard": 6, "Expert": 8}
FAMILIAR = 1200  # A rare word is much harder to see in a scramble than to reach by clues.
SHUFFLE = "/shuffle"

RULES = """\
Unscramble **five words**, in any order. Any word that uses exactly a scramble's letters solves it.

**Example** TINELS is solved by LISTEN, and just as well by SILENT.

Type one word, or several at once: `listen garden`. Wrong tries and Shuffle are free. \
A hint fixes the next letter of the first unsolved word. The clock runs from when you first open \
the board, and each minute beyond par costs a point.

**Techniques**
- Set a likely ending aside (-ER, -LY, -TION) and look at what is left.
- Pair the letters that travel together: CH, TH, ST, QU.
- Stuck? Shuffle. No answer is just another word plus -S or -ED."""


@dataclass(frozen=True, kw_only=True)
class AnagramsPuzzle(Puzzle):
    scrambles: list[str]
    answers: list[str]


class Rack(NamedTuple):
    letters: str  # As they lie now, or the player's word once solved.
    fixed: int = 0  # How many at the front hints have put in place.
    solved: bool = False


class AnagramsState(NamedTuple):
    puzzle: AnagramsPuzzle
    racks: tuple[Rack, ...]
    shuffled: int = 0


def shuffles(dice: Dice, answer: str, fixed: int = 0) -> list[str]:
    """A few orders of the letters, none of which is a word or hides a crude one."""
    orders = [answer[:fixed] + "".join(dice.shuffled(answer[fixed:])) for _ in range(8)]
    fresh = (order for order in orders if order != answer and not words.is_accepted(order))
    return [order for order in fresh if not words.hides_blocked(order)]


def neighbours_kept(letters: str, answer: str) -> int:
    return sum(first + second in answer for first, second in pairwise(letters))


def answers_for(seed: Seed) -> list[str]:
    """Each length has its own cycle, which moves on by as many words as the days before used."""
    weeks, today = seed.number // 7, WEEK[seed.weekday]
    answers = []
    for place, length in enumerate(today):
        used = [lengths.count(length) for lengths in WEEK]
        index = weeks * sum(used) + sum(used[: seed.weekday]) + today[:place].count(length)
        answers.append(seed.cycle(words.common(length)[:FAMILIAR], index))
    return answers


class AnagramsBoard(Board[AnagramsState]):
    def status(self) -> str:
        solved = sum(rack.solved for rack in self.state.racks)
        return f"{solved} of 5 solved · timed, par {PAR_MINUTES[self.state.puzzle.level]} minutes"

    def _racks(self) -> list[Rack]:
        pairs = zip(self.state.racks, self.state.puzzle.answers, strict=True)
        return [Rack(answer) if self.over and not rack.solved else rack for rack, answer in pairs]

    def picture(self) -> Picture:
        picture = Picture()
        size = min(58, 452 // len(self.state.racks[-1].letters) - 4)
        for letters, fixed, solved in self._racks():
            rest = Mark.HIT if solved else Mark.WRONG if self.over else Mark.GIVEN
            marks = [Mark.HIT] * fixed + [rest] * (len(letters) - fixed)
            tiles = zip(letters.upper(), marks, strict=True)
            picture.row([Tile(c, mark, size, 56, Shape.BADGED) for c, mark in tiles], 4, above=14)
        return picture

    def text(self) -> str:
        lines = []
        for letters, fixed, solved in self._racks():
            word = letters.upper()
            if solved or self.over:
                lines.append(f"{word} {'solved' if solved else 'missed'}")
            else:
                lines.append(" ".join(word) + (f"  begins {word[:fixed]}" if fixed else ""))
        return "\n".join(f"{number}: {line}" for number, line in enumerate(lines, 1))

    def actions(self) -> list[Choice]:
        return [Choice("Shuffle", SHUFFLE)]


class Anagrams(Game[AnagramsPuzzle, AnagramsState]):
    """A stored move is a word, `?` and a rack after a hint, or `~` and every rack shuffled."""

    key = "anagrams"
    title = "Anagrams"
    emoji = "🔀"
    goal = "Unscramble five words, in any order."
    rules = RULES
    prompt = "A word, or several"
    example = "listen"
    puzzle_type = AnagramsPuzzle
    board_type = AnagramsBoard
    timed = True
    can_be_shared = True
    hints = 3
    typing_label = "Guess"

    def generate(self, seed: Seed) -> AnagramsPuzzle:
        dice, answers = seed.dice(), answers_for(seed)
        scrambles: list[str] = []
        while len(scrambles) < len(answers):
            answer = answers[len(scrambles)]
            if orders := shuffles(dice, answer):
                scrambles.append(min(orders, key=partial(neighbours_kept, answer=answer)))
        return AnagramsPuzzle(
            scrambles=scrambles, answers=answers, solution=answers, level=seed.level
        )

    def start(self, puzzle: AnagramsPuzzle, mode: str) -> AnagramsState:
        return AnagramsState(puzzle, tuple(map(Rack, puzzle.scrambles)))

    def parse(self, state: AnagramsState, text: str) -> str:
        if text == SHUFFLE:
            return self._shuffle(state)
        words.require_letters(text)
        fitting = [rack for rack in state.racks if sorted(rack.letters) == sorted(text)]
        if not fitting:
            raise Rejected(self._why_not(state, text))
        if all(rack.solved for rack in fitting):
            raise Repeated(f"You have already solved that one, with {fitting[0].letters.upper()}.")
        if text not in state.puzzle.answers:
            words.require_accepted(text)
        return text

    @staticmethod
    def _why_not(state: AnagramsState, word: str) -> str:
        alike = [r.letters for r in state.racks if len(r.letters) == len(word) and not r.solved]
        if not alike:
            return (
                f"{quoted(word)} has {count(len(word), 'letter')}, and no unsolved scramble does."
            )
        return f"{quoted(word)} doesn't use exactly the letters of {' or '.join(alike).upper()}."

    @staticmethod
    def _shuffle(state: AnagramsState) -> str:
        dice, shuffled = Dice(f"shuffle:{state.shuffled}"), []
        for rack, answer in zip(state.racks, state.puzzle.answers, strict=True):
            orders = [] if rack.solved else shuffles(dice, answer, rack.fixed)
            shuffled.append(
                next((order for order in orders if order != rack.letters), rack.letters)
            )
        return "~" + " ".join(shuffled)

    def apply(self, state: AnagramsState, move: str) -> AnagramsState:
        if move[0] == "~":
            pairs = zip(move[1:].split(), state.racks, strict=True)
            moved = tuple(Rack(letters, *rack[1:]) for letters, rack in pairs)
            return AnagramsState(state.puzzle, moved, state.shuffled + 1)
        letters, racks = move.lstrip("?"), list(state.racks)
        for place, rack in enumerate(racks):
            if not rack.solved and sorted(rack.letters) == sorted(letters):
                solved = move[0] != "?" or letters in state.puzzle.answers
                racks[place] = Rack(letters, rack.fixed + (move[0] == "?"), solved)
                break
        return AnagramsState(state.puzzle, tuple(racks), state.shuffled)

    def hint(self, state: AnagramsState) -> str:
        pairs = zip(state.racks, state.puzzle.answers, strict=True)
        rack, answer = next(pair for pair in pairs if not pair[0].solved)
        # When nothing is left to scramble, the hint is the word.
        return "?" + [*shuffles(Dice(rack.letters), answer, rack.fixed + 1), answer][0]

    def is_won(self, state: AnagramsState) -> bool:
        return all(rack.solved for rack in state.racks)

    def judge(self, state: AnagramsState, seconds: int) -> Verdict:
        grid = "".join(
            Square.BLANK if not solved else Square.FAIR if fixed else Square.GOOD
            for _, fixed, solved in state.racks
        )
        if self.is_won(state):
            late = overtime(seconds, PAR_MINUTES[state.puzzle.level])
            return Verdict({"solved": len(state.racks)}, 100 - late, grid)
        solved = sum(rack.solved for rack in state.racks)
        return Verdict({"solved": solved}, 7 * solved, grid)

    def score(self, outcome: Outcome) -> str:
        return clock(outcome.seconds) if outcome.won else f"{outcome.figures['solved']} of 5"

    def explain(self, state: AnagramsState) -> str:
        lines = []
        for letters, answer in zip(state.puzzle.scrambles, state.puzzle.answers, strict=True):
            wanted = sorted(answer)
            others = [w for w in words.common(len(answer)) if w != answer and sorted(w) == wanted]
            also = f" (or {', '.join(others).upper()})" if others else ""
            lines.append(f"- {letters.upper()} → **{answer.upper()}**{also}")
        return "\n".join([*lines, "The way in: find the last two letters first, then the start."])
