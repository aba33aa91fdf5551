"""Word of the Day: five letters in six guesses."""

from puzzles import words
from puzzles.game import Game, Outcome, Verdict
from puzzles.games.word.board import WordBoard
from puzzles.games.word.review import answer_page
from puzzles.games.word.state import (
    GUESSES,
    HIT,
    LENGTH,
    Hint,
    WordPuzzle,
    WordState,
    broken_clue,
    clues,
)
from puzzles.seed import Seed
from puzzles.typed import Rejected

POINTS = (100, 100, 90, 75, 60, 45)
POINTS_A_HIT = 6  # In a loss, for each letter in place in the best guess.

RULES = f"""\
Find the five-letter word in **six guesses**. After each, every letter is marked:
- a tick, or `[A]`: right letter, right place
- a ring, or `(A)`: in the word, but somewhere else
- dark and unmarked: not in the word

**Example** If the answer is THOSE, the guess GEESE gives `G E E [S] [E]`. The answer has one E, \
so only one E is marked.

A daily answer is an everyday word, never just another word plus -S or -ED, and spelled the same \
in the US and the UK. In hard mode (`/settings`) each guess must fit every clue so far.

**Points** {", ".join(map(str, POINTS))} for one to six guesses. A loss earns {POINTS_A_HIT} for \
each letter in place in your best guess.
**Sharing** A row for each guess: 🟩 right place, 🟨 somewhere else, ⬛ not in the word.

**Techniques**
- Open with five different common letters, such as those of SLATE.
- When many words fit (_IGHT), spend a guess on a word that tests several of them.
- Letters can appear twice.
- Afterwards, Answer rates each of your guesses for skill and luck."""


def require_guessable(word: str) -> None:
    if not words.is_rare(word):
        words.require_accepted(word)


class Word(Game[WordPuzzle, WordState]):
    """A stored move is a guess, or a hint: `?2` gives the third letter, and `?` the next."""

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
        require_guessable(text)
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
            require_guessable(text)
        if any(text == guess for guess, _ in state.rows):
            raise Rejected(f"You have already tried {text.upper()}.")
        for guess, marks in state.rows if state.hard else ():
            if clue := broken_clue(text, guess, marks):
                raise Rejected(f"Hard mode: {clue}, as {guess.upper()} showed.")
        return text

    def apply(self, state: WordState, move: str) -> WordState:
        rows, hints = state.rows, state.hints
        if move[0] == "?":
            hints += (Hint(int(move[1:] or len(hints)), len(rows)),)
        else:
            rows += ((move, clues(state.answer, move)),)
        return WordState(state.answer, state.hard, rows, hints)

    def hint(self, state: WordState) -> str:
        """Give a place that is still open, and if possible a letter not yet found at all."""
        known = {hint.place for hint in state.hints}
        found = {state.answer[place] for place in known}
        for guess, marks in state.rows:
            known.update(place for place, mark in enumerate(marks) if mark == HIT)
            found.update(guess)
        open_places = [place for place in range(LENGTH) if place not in known]
        if not open_places:
            raise Rejected("You already know the letter in every place.")
        return f"?{min(open_places, key=lambda place: state.answer[place] in found)}"

    def describe_move(self, move: str) -> str:
        return words.masked(move)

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
        hits = max((row.count(HIT) for row in marks), default=0)
        return Verdict(figures, POINTS_A_HIT * hits, grid)

    def score(self, outcome: Outcome) -> str:
        return self.short_score(outcome) + (" hard" if outcome.figures["hard"] else "")

    def short_score(self, outcome: Outcome) -> str:
        return f"{outcome.figures['guesses'] if outcome.won else 'X'}/{GUESSES}"

    def explain(self, state: WordState) -> str:
        return answer_page(state)
