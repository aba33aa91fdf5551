"""Ink Ladder: from the start word to the target, one letter at a time."""

import re
from itertools import pairwise

from puzzles import words
from puzzles.formats import against_par, count
from puzzles.game import Game, Outcome, Verdict
from puzzles.games.ladder.advice import best_step, share_grid, steps_left
from puzzles.games.ladder.board import LadderBoard
from puzzles.games.ladder.generator import LEVELS, ladder_for
from puzzles.games.ladder.network import FAR, changes, graph
from puzzles.games.ladder.state import AGAIN, BACK, LadderPuzzle, LadderState
from puzzles.seed import Seed
from puzzles.typed import Rejected, Repeated

__all__ = ["Ladder", "graph"]

WORD_COST = 10

RULES = f"""\
Turn the start word into the target by changing **one letter at a time**. Every step must be a \
real four-letter word. Par is the fewest steps that the word list allows: four in the daily, and \
in duels and practice {LEVELS["Long"].par} for Long and {LEVELS["Marathon"].par} for Marathon.

**Example** COLD → CORD → CARD → WARD → WARM

Type one word, or several at once: `cord card ward`. To go back, tap Undo or retype an earlier \
word. A hint plays a word that is closer to the target.

**Points** 100 at par, less {WORD_COST} for each further word, even if you take it back. Retyping \
your ladder so far is free, but a word entered again after Undo counts again. Giving up earns up \
to 30 for how close you came.
**Sharing** A square for each word: 🟩 closer, 🟨 no closer, 🟥 farther, ⬛ taken back.

**Techniques**
- Try each of the target's letters in its place first. On Easy days that is enough.
- From Medium on you need a detour: a letter that won't stay. On Hard and Expert, distrust the \
step that looks closest.
- Work backwards from the target too, and meet in the middle."""


class Ladder(Game[LadderPuzzle, LadderState]):
    """A stored move is a step, or for a hint the rung to start from and then a step.

    A step is `cord`, `<cord` to go back to it, or `+cord` to retrace it for free. In older
    attempts the bare word goes back too, and is charged each time that it is added.
    """

    key = "ladder"
    title = "Ink Ladder"
    emoji = "🪜"
    goal = "Reach the target word by changing one letter at a time."
    rules = RULES
    prompt = "Your next word, or several"
    example = "cold"
    puzzle_type = LadderPuzzle
    board_type = LadderBoard
    levels = tuple(LEVELS)
    can_be_shared = True
    hints = 1
    bands = ("Par", "+1", "+2", "+3", "+4", "More")
    typing_label = "Guess"

    def generate(self, seed: Seed) -> LadderPuzzle:
        return ladder_for(seed)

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
            return state.step_to(text)
        if text not in state.puzzle.solution:
            words.require_accepted(text)
        if (changed := changes(last, text)) > 1:
            raise Rejected(
                f"{text.upper()} changes {changed} letters of {last.upper()}. Change one."
            )
        return state.step_to(text)

    def apply(self, state: LadderState, move: str) -> LadderState:
        rungs, paid, dropped = state.rungs, state.paid, state.dropped
        for step in move.split():
            word = step[-4:]
            if word in rungs:
                height = rungs.index(word) + 1
                rungs, dropped = rungs[:height], rungs[height:] + dropped
            elif step[0] == AGAIN:
                rungs, dropped = (*rungs, word), dropped[1:]
            else:
                rungs, paid, dropped = (*rungs, word), (*paid, word), ()
        return LadderState(state.puzzle, rungs, paid, dropped)

    def undo(self, state: LadderState) -> LadderState | None:
        if len(state.rungs) == 1:
            return None
        return LadderState(state.puzzle, state.rungs[:-1], state.paid)

    def hint(self, state: LadderState) -> str:
        step = best_step(state)
        if step is None:
            raise Rejected("No word that a hint may give is closer than this one. Try going back.")
        back = "" if step.rung == state.rungs[-1] else BACK
        return f"{back}{step.rung} {state.step_to(step.word)}"

    def describe_hint(self, move: str) -> str:
        rung, word = (words.masked(step[-4:]) for step in move.split())
        return f"back to {rung}, then {word}" if move[0] == BACK else f"{rung} → {word}"

    def describe_move(self, move: str) -> str:
        word = words.masked(move[-4:])
        return f"back to {word}" if move[0] == BACK else word

    def is_won(self, state: LadderState) -> bool:
        return state.rungs[-1] == state.puzzle.target

    def judge(self, state: LadderState, seconds: int) -> Verdict:
        par, grid = state.puzzle.par, share_grid(state)
        if not self.is_won(state):
            left = steps_left(state.puzzle)
            gained = par - min(left.get(word, FAR) for word in state.rungs)
            return Verdict({}, 40 * gained // par, grid)
        extra = max(0, state.entered - par)
        figures = {"used": state.entered, "par": par}
        return Verdict(figures, 100 - WORD_COST * extra, grid, min(extra, len(self.bands) - 1))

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
        if len(detours) > 1:
            how = f"The keys are detours through letters that don't stay: {', '.join(detours)}."
        elif detours:
            how = f"The key is a detour through a letter that doesn't stay: {detours[0]}."
        else:
            how = "Each step puts one of the target's letters in place: only the order is hard."
        return f"**{' → '.join(route).upper()}**\n{how}"
