"""Scripted Sudoku players. They see the text board and the controls, and never the solution."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, takewhile
from random import Random

from puzzles.attempt import UNDO, Attempt
from puzzles.board import Choice, Menu
from tests.support import sudoku_checker as paper
from tests.support.sudoku_checker import BOXES, DIGITS, LINES, UNITS, places

Entry = tuple[str, str]  # A cell's name and a digit.
Candidates = dict[str, set[str]]
Look = Callable[[Candidates], str]  # One glance. It gives the move that it finds, or "".

OVERLOOKS = 0.15  # The chance of missing what a look could find.
SWEEPS = 3  # Times round everything that they know, before asking for a hint.


def seen_candidates(attempt: Attempt) -> Candidates:
    """What the text board lists while notes are on."""
    notes = re.findall(r"([a-i]\d):(\d*)", attempt.board().text())
    return {cell: set(digits) for cell, digits in notes}


def _crossings(candidates: Candidates, cells: Iterable[str], digits: Iterable[str]) -> str:
    live = [(cell, d) for cell in sorted(cells) for d in digits if d in candidates.get(cell, ())]
    return ", ".join(f"{cell} x{digit}" for cell, digit in live)


def _only_place(unit: list[str], digit: str, candidates: Candidates) -> str:
    where = places(candidates, digit, unit)
    return f"{where.pop()} {digit}" if len(where) == 1 else ""


def _only_digit(cell: str, candidates: Candidates) -> str:
    return f"{cell} {min(candidates[cell])}" if len(candidates[cell]) == 1 else ""


def _locked(unit: list[str], digit: str, candidates: Candidates) -> str:
    where = places(candidates, digit, unit)
    beyond = {cell for other in UNITS.values() if where <= set(other) for cell in other}
    return _crossings(candidates, beyond - set(unit), digit)


def _naked_pair(unit: list[str], candidates: Candidates) -> str:
    for pair in combinations([cell for cell in unit if cell in candidates], 2):
        digits = sorted(candidates[pair[0]] | candidates[pair[1]])
        if len(digits) == 2 and (move := _crossings(candidates, set(unit) - set(pair), digits)):
            return move
    return ""


def _hidden_pair(unit: list[str], candidates: Candidates) -> str:
    where = {digit: places(candidates, digit, unit) for digit in DIGITS}
    for first, second in combinations([d for d in DIGITS if len(where[d]) == 2], 2):
        others = [digit for digit in DIGITS if digit not in (first, second)]
        if where[first] == where[second] and (move := _crossings(candidates, where[first], others)):
            return move
    return ""


def _habits(candidates: Candidates) -> Iterator[list[Look]]:
    """The looks of a regular solver, easiest kind first. They know no triple or X-wing."""

    def missing(units: dict[str, list[str]]) -> list[tuple[list[str], str]]:
        return [(u, d) for u in units.values() for d in DIGITS if places(candidates, d, u)]

    yield [partial(_only_place, unit, digit) for unit, digit in missing(BOXES)]
    yield [partial(_only_place, unit, digit) for unit, digit in missing(LINES)]
    yield [partial(_only_digit, cell) for cell in candidates]
    yield [partial(_locked, unit, digit) for unit, digit in missing(UNITS)]
    yield [partial(_naked_pair, unit) for unit in UNITS.values()]
    yield [partial(_hidden_pair, unit) for unit in UNITS.values()]


class Solver:
    """Glances about at random, and takes a daily's hints when stuck."""

    def __init__(self, attempt: Attempt, random: Random) -> None:
        self.attempt, self._random = attempt.submit("notes"), random
        self.looks = 0
        self.entries: list[Entry] = []

    def play(self) -> bool:
        """Whether they solved it."""
        while not self.attempt.is_over:
            if move := self._find(seen_candidates(self.attempt)):
                self.attempt = self.attempt.submit(move)
            elif self.attempt.hints < self.attempt.game.hints:
                move = self._follow_hint()
            else:
                return False
            if "x" not in move:
                self.entries.append((move[:2], move[-1]))
        return True

    def _find(self, candidates: Candidates) -> str:
        for _ in range(SWEEPS):
            for looks in _habits(candidates):
                self._random.shuffle(looks)
                for look in looks:
                    self.looks += 1
                    if (move := look(candidates)) and self._random.random() >= OVERLOOKS:
                        return move
        return ""

    def _follow_hint(self) -> str:
        attempt, screens = paper.read_hint(self.attempt)
        *eliminations, single = screens[-1]
        [(cell, digit)] = paper.read(single).kept
        self.attempt = attempt.submit("next, " * len(eliminations) + f"{cell} {digit}")
        return f"{cell} {digit}"


class Tapper:
    """Plays by the board's own controls, and counts the round trips."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt, self.draft, self.trips = attempt, "", 0

    def fill(self, entries: list[Entry], ahead: int = 1, finishes: bool = True) -> int:
        """Enter these in order, picking up to `ahead` of them at once if one list has them."""
        labels = [f"{digit} at {cell}" for cell, digit in entries]
        while not self.attempt.is_over:
            if finishes and (finish := self._button("Finish")):
                self._send(finish.move, finish.draft)
            elif picked := self._pick(labels[:ahead]):
                labels = labels[picked:]
            else:
                key = self._button(labels[0][0])
                assert key and key.draft != self.draft, f"No control offers {labels[0]}"
                self._send(key.move, key.draft)
        return self.trips

    def take_the_first_offer(self) -> bool:
        """Always the first option of the first list, until none is left. Whether that wins."""
        while not self.attempt.is_over and (menus := self._menus()):
            self._send(menus[0].choices[0].move, menus[0].draft)
        return self.attempt.is_over

    def _menus(self) -> list[Menu]:
        return [row for row in self.attempt.board(self.draft).controls() if isinstance(row, Menu)]

    def _button(self, label: str) -> Choice | None:
        board = self.attempt.board(self.draft)
        rows = [row for row in board.controls() if not isinstance(row, Menu)]
        return next((b for row in rows for b in row if b.label == label and b.enabled), None)

    def _pick(self, labels: list[str]) -> int:
        for menu in self._menus():
            offered = {choice.label: choice.move for choice in menu.choices}
            if picks := list(takewhile(offered.__contains__, labels[: menu.most])):
                self._send(", ".join(offered[label] for label in picks), menu.draft)
                return len(picks)
        return 0

    def _send(self, move: str, draft: str) -> None:
        self.trips += 1
        self.attempt, self.draft = self.attempt.submit(move) if move else self.attempt, draft


def wins_by_singles(givens: str) -> bool:
    """The greedy player: any single, and nothing else."""
    return not paper.after_singles(paper.candidates_in(givens))


def wins_by_guessing(givens: str) -> bool:
    """Singles, then the lowest digit of the tightest cell, never taking it back."""
    candidates = paper.candidates_in(givens)
    while candidates and all(candidates.values()):
        tightest = min(candidates, key=lambda cell: len(candidates[cell]))
        found = paper.singles(candidates) or [(tightest, min(candidates[tightest]))]
        paper.place(candidates, *found[0])
    return not candidates


def gamble(attempt: Attempt, candidates: Candidates, random: Random) -> Attempt:
    """Singles, then a coin toss in a tightest cell. A toss that meets a dead end is undone.

    Returns the attempt won, or at a dead end that comes of an earlier toss.
    """
    while candidates and all(candidates.values()):
        if found := paper.singles(candidates):
            attempt = _enter_singles(attempt, candidates, found)
            continue
        fewest = min(map(len, candidates.values()))
        cell = random.choice([cell for cell in candidates if len(candidates[cell]) == fewest])
        digit = random.choice(sorted(candidates[cell]))
        grid_before, supposed = attempt.state.grid, paper.copy(candidates)
        paper.place(supposed, cell, digit)
        attempt = gamble(attempt.submit(f"{cell} {digit}"), supposed, random)
        if attempt.is_over:
            break
        while attempt.state.grid != grid_before:
            attempt = attempt.submit(UNDO)
        candidates[cell].remove(digit)
    return attempt


def _enter_singles(attempt: Attempt, candidates: Candidates, singles: list[Entry]) -> Attempt:
    """Each in turn, stopping as soon as some cell has no digit left."""
    for cell, digit in singles:
        if digit in candidates.get(cell, ()) and all(candidates.values()):
            attempt = attempt.submit(f"{cell} {digit}")
            paper.place(candidates, cell, digit)
    return attempt
