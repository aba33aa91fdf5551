"""Word of the Day: five letters in six guesses."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles import words
from puzzles.board import Board
from puzzles.formats import count
from puzzles.game import Game, Outcome, Puzzle, Square, Verdict
from puzzles.picture import Mark, Picture, Shape, Tile
from puzzles.seed import Seed
from puzzles.typed import Rejected

LENGTH, GUESSES = 5, 6
POINTS = (100, 100, 90, 75, 60, 45)
HIT, NEAR, MISS = Square.GOOD.value, Square.FAIR.value, Square.BLANK.value
MARKS = {HIT: Mark.HIT, NEAR: Mark.NEAR, MISS: Mark.MISS}

RULES = """\
Find the five-letter word in **six guesses**. After each, every letter is marked:
- a tick, or `[A]`: right letter, right place
- a ring, or `(A)`: in the word, but somewhere else
- dark and unmarked: not in the word

**Example** If the answer is THOSE, the guess GEESE gives `G E E [S] [E]`. The answer has one E, \
so only one E is marked.

The answer is an everyday word, never just another word plus -S or -ED, and spelled the same \
in the US and the UK. In hard mode (`/settings`) each guess must fit every clue so far.

**Techniques**
- Open with five different common letters, such as those of SLATE.
- When many words fit (_IGHT), spend a guess on a word that tests several of them.
- Letters can appear twice."""


@dataclass(frozen=True, kw_only=True)
class WordPuzzle(Puzzle):
    answer: str


class WordState(NamedTuple):
    answer: str
    hard: bool
    rows: tuple[tuple[str, str], ...] = ()  # Each guess with its clues.
    shown: int = 0  # How many letters hints have given away.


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


class WordBoard(Board[WordState]):
    def status(self) -> str:
        answer, hard, rows, shown = self.state
        parts = [f"The word was {answer.upper()}" if self.over else f"Guess {len(rows) + 1} of 6"]
        if shown and not self.over:
            parts.append(f"it begins with {answer[:shown].upper()}")
        if hard:
            parts.append("hard mode")
        return " · ".join(parts)

    def _known(self) -> dict[str, Mark]:
        """The best news of each letter tried."""
        tried = [
            pair for guess, marks in self.state.rows for pair in zip(guess, marks, strict=True)
        ]
        return {
            letter: MARKS[mark]
            for news in (MISS, NEAR, HIT)
            for letter, mark in tried
            if mark == news
        }

    def picture(self) -> Picture:
        picture, rows = Picture(), self.state.rows
        for guess, marks in rows:
            letters = zip(guess.upper(), marks, strict=True)
            picture.row([Tile(text, MARKS[mark], 62, 56, Shape.BADGED) for text, mark in letters])
        for _ in range(GUESSES - len(rows)):
            picture.row([Tile("", Mark.EMPTY, 62, 56)] * LENGTH)
        picture.keyboard(self._known())
        return picture

    def _keyboard(self) -> list[str]:
        known = self._known()
        groups = {"In": (Mark.HIT, Mark.NEAR), "Out": (Mark.MISS,), "Untried": (None,)}
        letters = {
            name: "".join(c for c in words.ALPHABET if known.get(c) in marks).upper()
            for name, marks in groups.items()
        }
        return [f"{name}: {found}" for name, found in letters.items() if found]

    def text(self) -> str:
        forms = {HIT: "[{}]", NEAR: "({})", MISS: " {} "}
        rows = [
            " ".join(forms[mark].format(c) for c, mark in zip(guess.upper(), marks, strict=True))
            for guess, marks in self.state.rows
        ]
        rows += [" _   _   _   _   _"] * (GUESSES - len(rows))
        return "\n".join([*rows, "", "[right place] (wrong place)", *self._keyboard()])

    def spoken(self) -> str:
        names = {HIT: "right", NEAR: "elsewhere", MISS: "absent"}
        rows = [
            f"{guess.upper()}: "
            + ", ".join(f"{c} {names[mark]}" for c, mark in zip(guess.upper(), marks, strict=True))
            for guess, marks in self.state.rows
        ]
        return ". ".join([*(rows or ["No guesses yet"]), *self._keyboard()])


class Word(Game[WordPuzzle, WordState]):
    key = "word"
    title = "Word of the Day"
    emoji = "🔤"
    goal = "Find the five-letter word in six guesses."
    rules = RULES
    prompt = "A five-letter word"
    example = "crane"
    puzzle_type = WordPuzzle
    board_type = WordBoard
    levels = ()
    can_be_shared = True
    limited_guesses = True
    can_be_set = True
    bands = ("1", "2", "3", "4", "5", "6")
    modes = (("Normal", "Guess any word"), ("Hard", "Each guess must fit every clue so far"))
    typing_label = "Guess"

    def generate(self, seed: Seed) -> WordPuzzle:
        answer = seed.cycle(words.common(LENGTH), seed.number)
        return WordPuzzle(answer=answer, solution=[answer])

    def set_by_player(self, text: str) -> WordPuzzle:
        if text in words.blocked():
            raise Rejected("That word can't be set for others to find. Choose another.")
        words.require_letters(text, LENGTH)
        words.require_accepted(text)
        return WordPuzzle(answer=text, solution=[text])

    def start(self, puzzle: WordPuzzle, mode: str) -> WordState:
        return WordState(puzzle.answer, mode == "Hard")

    def split(self, text: str) -> list[str]:
        letters = text.split()
        return ["".join(letters) if len(letters) == len("".join(letters)) else text]

    def parse(self, state: WordState, text: str) -> str:
        if len(super().split(text)) > 1:
            raise Rejected("Guess one word at a time.")
        words.require_letters(text, LENGTH)
        if text != state.answer:
            words.require_accepted(text)
        if any(text == guess for guess, _ in state.rows):
            raise Rejected(f"You have already tried {text.upper()}.")
        for guess, marks in state.rows if state.hard else ():
            if clue := broken_clue(text, guess, marks):
                raise Rejected(f"Hard mode: {clue}, as {guess.upper()} showed.")
        return text

    def apply(self, state: WordState, move: str) -> WordState:
        answer, hard, rows, shown = state
        if move == "?":
            return WordState(answer, hard, rows, shown + 1)
        return WordState(answer, hard, (*rows, (move, clues(answer, move))), shown)

    def hint(self, state: WordState) -> str:
        if state.shown == LENGTH:
            raise Rejected("Every letter has been shown.")
        return "?"

    def is_won(self, state: WordState) -> bool:
        return bool(state.rows) and state.rows[-1][0] == state.answer

    def is_lost(self, state: WordState) -> bool:
        return len(state.rows) == GUESSES and not self.is_won(state)

    def judge(self, state: WordState, seconds: int) -> Verdict:
        marks = [marks for _, marks in state.rows]
        grid, used = "\n".join(marks), len(marks)
        figures = {"guesses": used, "hard": state.hard}
        if self.is_won(state):
            return Verdict(figures, POINTS[used - 1], grid, used - 1)
        return Verdict(figures, 6 * max((row.count(HIT) for row in marks), default=0), grid)

    def score(self, outcome: Outcome) -> str:
        return self.short_score(outcome) + (" hard" if outcome.figures["hard"] else "")

    def short_score(self, outcome: Outcome) -> str:
        return f"{outcome.figures['guesses'] if outcome.won else 'X'}/{GUESSES}"

    def explain(self, state: WordState) -> str:
        candidates = {state.answer, *words.common(LENGTH)}
        lines = [f"**{state.answer.upper()}**, one of {len(candidates):,} possible answers."]
        for guess, marks in state.rows:
            candidates = {word for word in candidates if clues(word, guess) == marks}
            named = f": {', '.join(sorted(candidates)).upper()}" if len(candidates) <= 6 else ""
            left = f"left {count(len(candidates), 'candidate')}{named}"
            lines.append(f"- {guess.upper()} {'found it' if guess == state.answer else left}")
        return "\n".join(lines)
