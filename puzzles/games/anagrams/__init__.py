"""Anagrams: five scrambled words, in any order, against the clock."""

from math import ceil

from puzzles import words
from puzzles.formats import clock, count
from puzzles.game import Game, Outcome, Square, Verdict, overtime
from puzzles.games.anagrams.board import AnagramsBoard
from puzzles.games.anagrams.scrambles import answers_for, scramble, shuffles, with_start_fixed
from puzzles.games.anagrams.state import PAR_MINUTES, SHUFFLE, AnagramsPuzzle, AnagramsState, Rack
from puzzles.seed import Dice, Seed
from puzzles.typed import Rejected, Repeated, quoted

POINTS_A_WORD = 7  # In a loss.
POINTS_A_SQUARE = 5  # Of those that the clock costs, in the share grid.
ENDINGS = (
    *("tion", "ment", "ness", "able", "ight", "ance", "ence", "ive", "ous", "ful", "ure", "ate"),
    *(
        "ent",
        "ant",
        "ity",
        "ing",
        "age",
        "er",
        "or",
        "ly",
        "al",
        "le",
        "ic",
        "ch",
        "sh",
        "th",
        "ck",
    ),
)

RULES = f"""\
Unscramble **five words**, in any order. Any word that uses exactly a scramble's letters solves it.

**Example** TINELS is solved by LISTEN, and just as well by SILENT.

Type one word, or several at once: `listen garden`. Wrong tries and Shuffle are free. \
A hint puts the next letter of the first unsolved word in place. The clock counts your time at the \
board: Pause hides the letters and stops it.

**Points** 100, less 1 for each full minute beyond par, and at most 30 less. Par is \
{PAR_MINUTES["Easy"]} minutes on Easy, rising to {PAR_MINUTES["Expert"]} on Expert. Giving up \
earns {POINTS_A_WORD} for each word solved.
**Sharing** A square for each word: 🟩 solved, 🟨 solved after a hint, ⬛ unsolved. Then a 🟥 for \
every {POINTS_A_SQUARE} points, or part of {POINTS_A_SQUARE}, that the clock cost.

**Techniques**
- Set a likely ending aside (-ER, -LY, -TION) and look at what is left.
- Pair the letters that travel together: CH, TH, ST, QU.
- Stuck? Shuffle. No answer is just another word plus -S or -ED."""


def _square(rack: Rack) -> Square:
    if not rack.solved:
        return Square.BLANK
    return Square.FAIR if rack.fixed else Square.GOOD


def _answer_line(letters: str, answer: str, rack: Rack) -> str:
    """A scramble's answer, then the player's own and other common ones, and a way in."""
    found = [rack.letters] if rack.solved else []
    wanted = sorted(answer)
    found += [word for word in words.common(len(answer)) if sorted(word) == wanted]
    others = [
        word for word in dict.fromkeys(found) if word != answer and word not in words.blocked()
    ]
    line = f"- {letters.upper()} → **{answer.upper()}**"
    if others:
        line += f" (or {', '.join(others).upper()})"
    ending = next((ending for ending in ENDINGS if answer.endswith(ending)), "")
    return f"{line}: set -{ending.upper()} aside" if ending else line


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
        scrambles = [scramble(dice, answer) for answer in answers]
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
        named = " or ".join(map(str.upper, alike))
        return f"{quoted(word)} doesn't use exactly the letters of {named}."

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
            moved = tuple(Rack(letters, rack.fixed, rack.solved) for letters, rack in pairs)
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
        rack, answer = next((rack, answer) for rack, answer in pairs if not rack.solved)
        return "?" + with_start_fixed(Dice(rack.letters), answer, rack.fixed + 1)

    def describe_move(self, move: str) -> str:
        return "" if move[0] == "~" else words.masked(move)

    def is_won(self, state: AnagramsState) -> bool:
        return all(rack.solved for rack in state.racks)

    def judge(self, state: AnagramsState, seconds: int) -> Verdict:
        grid = "".join(map(_square, state.racks))
        solved = sum(rack.solved for rack in state.racks)
        if not self.is_won(state):
            return Verdict({"solved": solved}, POINTS_A_WORD * solved, grid)
        late = overtime(seconds, PAR_MINUTES[state.puzzle.level])
        return Verdict(
            {"solved": solved}, 100 - late, grid + Square.BAD * ceil(late / POINTS_A_SQUARE)
        )

    def score(self, outcome: Outcome) -> str:
        return clock(outcome.seconds) if outcome.won else f"{outcome.figures['solved']} of 5"

    def explain(self, state: AnagramsState) -> str:
        puzzle = state.puzzle
        return "\n".join(map(_answer_line, puzzle.scrambles, puzzle.answers, state.racks))
