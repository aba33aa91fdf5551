"""Ink Ladder: from the start word to the target, one letter at a time."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from puzzles import words
from puzzles.board import Board
from puzzles.formats import against_par, count
from puzzles.game import Game, Outcome, Puzzle, Square, Verdict
from puzzles.picture import MARGIN, WIDTH, Mark, Picture, Shape, Tile, label
from puzzles.seed import Dice, Seed
from puzzles.typed import Rejected, Repeated

PAR = 4
FAMILIAR = 1100  # A ladder's ends come from this many of the most frequent words.
TARGETS_A_DAY = 7  # Not every word has a ladder of the day's level.
ANY = 1000
# Per level: the letters that start and target share in place, and the routes of par length.
LEVELS = {
    "Easy": (0, range(3, ANY)),
    "Medium": (0, range(1, 3)),
    "Hard": (1, range(2, ANY)),
    "Expert": (2, range(1, ANY)),
}

RULES = """\
Turn the start word into the target by changing **one letter at a time**. Every step must be a \
real four-letter word. Par is four steps, and no word in the list can beat it.

**Example** COLD → CORD → CARD → WARD → WARM

Type one word, or several at once: `cord card ward`. To go back, tap Undo or retype an earlier \
word. Each word you enter beyond par costs 10 points, even if you take it back. A hint plays a \
next word for you.

**Techniques**
- Try each of the target's letters in its place first.
- Work backwards from the target too, and meet in the middle.
- From Friday on, the two words already share a letter, and you will need a detour: a letter that \
is in neither word.

In a shared grid each square is a step: 🟩 closer, 🟨 level or 🟥 farther."""

Graph = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class LadderPuzzle(Puzzle):
    start: str
    target: str
    par: int


class LadderState(NamedTuple):
    puzzle: LadderPuzzle
    rungs: tuple[str, ...]  # The start word first.
    entered: int = 0


def changes(word: str, other: str) -> int:
    return sum(map(str.__ne__, word, other))


@cache
def graph(common: bool) -> Graph:
    """Each word's neighbours."""
    vocabulary = words.common(4) if common else words.accepted(4)
    neighbours: dict[str, tuple[str, ...]] = dict.fromkeys(vocabulary, ())
    for gap in range(4):
        alike = defaultdict(list)
        for word in vocabulary:
            alike[word[:gap] + word[gap + 1 :]].append(word)
        for group in alike.values():
            for word in group:
                neighbours[word] += tuple(other for other in group if other != word)
    return neighbours


@lru_cache(maxsize=8)
def distances(target: str, common: bool, depth: int = ANY) -> Mapping[str, int]:
    """Steps to the target by breadth-first search, among common words or among all."""
    neighbours, found, edge = graph(common), {target: 0}, {target}
    for steps in range(1, depth + 1):
        edge = {other for word in edge for other in neighbours.get(word, ())}.difference(found)
        if not edge:
            break
        found.update(dict.fromkeys(edge, steps))
    return found


def routes(word: str, steps_left: Mapping[str, int]) -> list[list[str]]:
    """Every shortest way on from a common word through common words."""
    if steps_left[word] == 0:
        return [[]]
    closer = [step for step in graph(True)[word] if steps_left.get(step) == steps_left[word] - 1]
    return [[step, *rest] for step in closer for rest in routes(step, steps_left)]


def targets(seed: Seed, dice: Dice, ends: Sequence[str]) -> Iterator[str]:
    """The day's own stretch of its level's cycle, so that ladders seldom return; then any."""
    turn = 2 * (seed.number // 7) + seed.weekday % 2
    level = replace(seed, game=f"{seed.game}:{seed.level}")
    for index in range(turn * TARGETS_A_DAY, (turn + 1) * TARGETS_A_DAY):
        yield level.cycle(ends, index)
    while True:
        yield dice.pick(ends)


class LadderBoard(Board[LadderState]):
    SHOWN = 6

    def status(self) -> str:
        puzzle, rungs, entered = self.state
        back = f", {entered + 1 - len(rungs)} taken back" if entered >= len(rungs) else ""
        return f"{count(entered, 'word')} entered{back} · par {puzzle.par}"

    def _rungs(self) -> list[tuple[str, str]]:
        """Each row's caption and word. A long climb shows its start and its end."""
        puzzle, rungs, _ = self.state
        steps = [(str(step), word) for step, word in enumerate(rungs)][1:]
        if len(steps) > self.SHOWN:
            steps = [("…", ""), *steps[1 - self.SHOWN :]]
        if rungs[-1] == puzzle.target:
            return [("start", puzzle.start), *steps]
        blanks = 0 if self.over else max(1, puzzle.par - len(rungs))
        return [("start", puzzle.start), *steps, *[("", "")] * blanks, ("target", puzzle.target)]

    def picture(self) -> Picture:
        picture = Picture()
        for caption, word in self._rungs():
            marks = [
                self._mark(caption, letter, wanted)
                for letter, wanted in zip(word.ljust(4), self.state.puzzle.target, strict=True)
            ]
            letters = zip(word.upper().ljust(4), marks, strict=True)
            top = picture.row([Tile(text, mark, 62, 56, Shape.BADGED) for text, mark in letters])
            picture.put(MARGIN // 2, top + 12, label(caption, WIDTH // 5))
        return picture

    @staticmethod
    def _mark(caption: str, letter: str, wanted: str) -> Mark:
        if caption in ("start", "target"):
            return Mark.GIVEN
        return Mark.EMPTY if letter == " " else Mark.HIT if letter == wanted else Mark.PLAIN

    def text(self) -> str:
        rows = self._rungs()
        return "\n".join(
            f"{caption:>6}  {' '.join(word.upper() or '____')}" for caption, word in rows
        )

    def spoken(self) -> str:
        return ". ".join(f"{caption}: {word.upper()}" for caption, word in self._rungs() if word)


class Ladder(Game[LadderPuzzle, LadderState]):
    key = "ladder"
    title = "Ink Ladder"
    emoji = "🪜"
    goal = "Reach the target word by changing one letter at a time."
    rules = RULES
    prompt = "Your next word, or several"
    example = "cold"
    puzzle_type = LadderPuzzle
    board_type = LadderBoard
    can_be_shared = True
    hints = 1
    bands = ("Par", "+1", "+2", "+3", "+4", "More")
    typing_label = "Guess"

    def generate(self, seed: Seed) -> LadderPuzzle:
        dice, ends = seed.dice(), words.common(4)[:FAMILIAR]
        shared, route_counts = LEVELS[seed.level]
        for target in targets(seed, dice, ends):
            steps_left = distances(target, True, PAR)
            far = (word for word in ends if steps_left.get(word) == PAR)
            for start in dice.shuffled(word for word in far if changes(word, target) == 4 - shared):
                ways = routes(start, steps_left)
                # An obscure word must not offer a shortcut, or par could be beaten.
                if len(ways) in route_counts and start not in distances(target, False, PAR - 1):
                    return LadderPuzzle(
                        start=start, target=target, par=PAR, solution=ways[0], level=seed.level
                    )
        raise AssertionError("the targets never run out")

    def start(self, puzzle: LadderPuzzle, mode: str) -> LadderState:
        return LadderState(puzzle, (puzzle.start,))

    def split(self, text: str) -> list[str]:
        return super().split(re.sub("[-–→>]", " ", text))

    def parse(self, state: LadderState, text: str) -> str:
        words.require_letters(text, 4)
        last = state.rungs[-1]
        if text == last:
            raise Repeated(f"You are on {last.upper()} already. Change one letter.")
        if text in state.rungs:
            return text
        if text not in state.puzzle.solution:
            words.require_accepted(text)
        if (changed := changes(last, text)) > 1:
            raise Rejected(
                f"{text.upper()} changes {changed} letters of {last.upper()}. Change one."
            )
        return text

    def apply(self, state: LadderState, move: str) -> LadderState:
        puzzle, rungs, entered = state
        for word in move.split():  # A hint may go back before it goes on.
            if word in rungs:
                rungs = rungs[: rungs.index(word) + 1]
            else:
                rungs, entered = (*rungs, word), entered + 1
        return LadderState(puzzle, rungs, entered)

    def undo(self, state: LadderState) -> LadderState | None:
        return state._replace(rungs=state.rungs[:-1]) if len(state.rungs) > 1 else None

    def hint(self, state: LadderState) -> str:
        """The best common word that follows from any rung, the latest rung if there is a choice."""
        puzzle = state.puzzle
        # The stored solution stands even if its words have since left the list.
        steps_left = {word: steps for steps, word in enumerate(reversed(puzzle.solution))}
        steps_left.update(distances(puzzle.target, True))
        _, _, rung, word = min(
            (steps, -height, rung, word)
            for word, steps in steps_left.items()
            if steps < PAR and word not in state.rungs
            for height, rung in enumerate(state.rungs)
            if changes(rung, word) == 1
        )
        return f"{rung} {word}"

    def describe_hint(self, move: str) -> str:
        return " → ".join(move.upper().split())

    def is_won(self, state: LadderState) -> bool:
        return state.rungs[-1] == state.puzzle.target

    def judge(self, state: LadderState, seconds: int) -> Verdict:
        puzzle, rungs, entered = state
        steps_left = distances(puzzle.target, False)
        heights = [steps_left.get(word, ANY) for word in rungs]
        grid = "".join(
            Square.GOOD if after < before else Square.FAIR if after == before else Square.BAD
            for before, after in pairwise(heights)
        )
        if not self.is_won(state):
            return Verdict({}, 10 * (puzzle.par - min(heights)), grid)
        extra = max(0, entered - puzzle.par)
        figures = {"used": entered, "par": puzzle.par}
        return Verdict(figures, 100 - 10 * extra, grid, min(extra, len(self.bands) - 1))

    def score(self, outcome: Outcome) -> str:
        if not outcome.won:
            return "gave up"
        return f"{count(outcome.figures['used'], 'word')} ({self.short_score(outcome)})"

    def short_score(self, outcome: Outcome) -> str:
        figures = outcome.figures
        return against_par(figures["used"], figures["par"]) if outcome.won else "gave up"

    def explain(self, state: LadderState) -> str:
        puzzle = state.puzzle
        route = [puzzle.start, *puzzle.solution]
        detours = [
            f"the {new.upper()} of {word.upper()}"
            for before, word in pairwise(route)
            for old, new, wanted in zip(before, word, puzzle.target, strict=True)
            if old != new != wanted
        ]
        how = (
            f"The key is a detour through a letter that doesn't stay: {' and '.join(detours)}."
            if detours
            else "Each step puts one of the target's letters in place: only the order is hard."
        )
        return f"**{' → '.join(route).upper()}**\n{how}"
