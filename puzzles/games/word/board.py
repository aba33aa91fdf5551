"""Word's board: the guesses with their clues, and what is known of each letter."""

from puzzles import words
from puzzles.board import Board
from puzzles.games.word.state import GUESSES, HIT, LENGTH, MISS, NEAR, WordState
from puzzles.picture import Mark, Picture, Shape, Tile

MARKS = {HIT: Mark.HIT, NEAR: Mark.NEAR, MISS: Mark.MISS}
COLUMNS = 22  # The letters go on to a second line here, to fit a phone's screen.


class WordBoard(Board[WordState]):
    def status(self) -> str:
        state, answer = self.state, self.state.answer.upper()
        if self.over:
            parts = [f"The word was {answer}"]
        else:
            parts = [f"Guess {len(state.rows) + 1} of {GUESSES}"]
            parts += [f"letter {hint.place + 1} is {answer[hint.place]}" for hint in state.hints]
        if state.hard:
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
        out = [letter for letter, mark in known.items() if mark == Mark.MISS]
        untried = [letter for letter in words.ALPHABET if letter not in known]
        groups = {"In": known.keys() - out, "Out": out, "Untried": untried}
        return [
            f"{name}: {words.in_clean_order(letters).upper()}"
            for name, letters in groups.items()
            if letters
        ]

    def text(self) -> str:
        forms = {HIT: "[{}]", NEAR: "({})", MISS: " {} "}
        rows = [
            " ".join(forms[mark].format(c) for c, mark in zip(guess.upper(), marks, strict=True))
            for guess, marks in self.state.rows
        ]
        rows += [" _   _   _   _   _"] * (GUESSES - len(rows))
        rows += ["", "[in place] (elsewhere)"]
        for line in self._keyboard():
            rows.append(line[:COLUMNS])
            if rest := line[COLUMNS:]:
                rows.append(f"  {rest}")
        return "\n".join(rows)

    def spoken(self) -> str:
        names = {HIT: "right", NEAR: "elsewhere", MISS: "absent"}
        rows = [
            f"{guess.upper()}: "
            + ", ".join(f"{c} {names[mark]}" for c, mark in zip(guess.upper(), marks, strict=True))
            for guess, marks in self.state.rows
        ]
        return ". ".join([*(rows or ["No guesses yet"]), *self._keyboard()])
