"""Reads what Sudoku prints and checks each claim, with sets of names and none of the game's code.

Candidates are a dict such as {"c1": {"1", "2", "4"}}, holding the empty cells only.
"""

import re
from typing import NamedTuple

DIGITS, COLUMNS = "123456789", "abcdefghi"
CELLS = [column + row for row in DIGITS for column in COLUMNS]
_BANDS = {"top": "123", "middle": "456", "bottom": "789"}
_STACKS = {"left": "abc", "centre": "def", "right": "ghi"}
BOXES = {
    f"the {band} {stack} box".replace("middle centre", "centre"): [
        column + row for row in rows for column in columns
    ]
    for band, rows in _BANDS.items()
    for stack, columns in _STACKS.items()
}
LINES = {f"row {row}": [column + row for column in COLUMNS] for row in DIGITS} | {
    f"column {column}": [column + row for row in DIGITS] for column in COLUMNS
}
UNITS = BOXES | LINES
SEES = {
    cell: {other for unit in UNITS.values() if cell in unit for other in unit} - {cell}
    for cell in CELLS
}


def candidates_in(grid):
    """From 81 characters, with dots for empty cells."""
    held = dict(zip(CELLS, grid, strict=True))
    return {
        cell: set(DIGITS) - {held[other] for other in SEES[cell]}
        for cell in CELLS
        if held[cell] == "."
    }


def places(candidates, digit, cells):
    return {cell for cell in cells if digit in candidates.get(cell, ())}


def is_single(candidates, cell, digit):
    if digit not in candidates.get(cell, ()):
        return False
    alone_in = (
        places(candidates, digit, unit) == {cell} for unit in UNITS.values() if cell in unit
    )
    return len(candidates[cell]) == 1 or any(alone_in)


def singles(candidates):
    """Every (cell, digit) that is a single now."""
    found = {(cell, *digits) for cell, digits in candidates.items() if len(digits) == 1}
    for unit in UNITS.values():
        for digit in DIGITS:
            if len(where := places(candidates, digit, unit)) == 1:
                found.add((*where, digit))
    return sorted(found)


def place(candidates, cell, digit):
    del candidates[cell]
    for other in SEES[cell] & candidates.keys():
        candidates[other].discard(digit)


def after_singles(candidates):
    """What is left when singles run out."""
    left = copy(candidates)
    while found := singles(left):
        for cell, digit in found:
            place(left, cell, digit)
    return left


def copy(candidates):
    return {cell: set(digits) for cell, digits in candidates.items()}


def _pairs(cells, digits):
    return {(cell, digit) for cell in cells for digit in digits}


def _live(candidates, pairs):
    return {(cell, digit) for cell, digit in pairs if digit in candidates.get(cell, ())}


def _cells(text):
    return set(re.findall(r"\b[a-i][1-9]\b", text))


def _digits(text):
    return set(re.findall(r"\b[1-9]\b", text))


class Claim(NamedTuple):
    """A line's meaning: of the pairs in `among`, only `kept` are left, so `forbids` are false."""

    among: set
    kept: set
    forbids: set
    crosses_out: frozenset = frozenset()

    def holds(self, candidates):
        return _live(candidates, self.among) <= self.kept


def _hidden_single(cell, digit, unit):
    assert cell in UNITS[unit]
    return Claim(_pairs(UNITS[unit], digit), {(cell, digit)}, set())


def _naked_single(digit, cell):
    return Claim(_pairs([cell], DIGITS), {(cell, digit)}, set())


def _locked(digit, unit, where, other):
    cells = _cells(where)
    assert cells <= set(UNITS[unit]) & set(UNITS[other])
    rest = set(UNITS[other]) - set(UNITS[unit])
    return Claim(_pairs(UNITS[unit], digit), _pairs(cells, digit), _pairs(rest, digit))


def _set(size, unit, where, which):
    cells, digits = _cells(where), _digits(which)
    assert len(cells) == len(digits) == {"pair": 2, "triple": 3}[size]
    assert cells <= set(UNITS[unit])
    return cells, digits


def _naked_set(size, unit, where, which):
    cells, digits = _set(size, unit, where, which)
    rest = set(UNITS[unit]) - cells
    return Claim(_pairs(cells, DIGITS), _pairs(cells, digits), _pairs(rest, digits))


def _hidden_set(size, unit, which, where):
    cells, digits = _set(size, unit, where, which)
    others = set(DIGITS) - digits
    return Claim(_pairs(UNITS[unit], digits), _pairs(cells, digits), _pairs(cells, others))


def _x_wing(first, second, digit, third, fourth):
    lines, across = {*LINES[first], *LINES[second]}, {*LINES[third], *LINES[fourth]}
    assert (len(lines), len(across), len(lines & across)) == (18, 18, 4)
    return Claim(_pairs(lines, digit), _pairs(lines & across, digit), _pairs(across - lines, digit))


_READERS = {
    r"Hidden single: (\w\d) is the only place for (\d) in (.+)": _hidden_single,
    r"Naked single: only (\d) fits (\w\d)": _naked_single,
    r"Locked candidates: the (\d) in (.+) must be at (.+), in (.+)": _locked,
    r"Naked (pair|triple): in (.+?), (.+) can only hold (.+)": _naked_set,
    r"Hidden (pair|triple): in (.+?), (.+) can only go at (.+)": _hidden_set,
    r"X-wing: in (.+) and (.+), (\d) can only go in (.+) or (.+)": _x_wing,
}


def read(line):
    reason, _, crossings = line.removesuffix(".").partition(". Cross out ")
    crosses_out = frozenset(
        (cell, digit)
        for digit, cells in re.findall(r"(\d) at((?: [a-i]\d)+)", crossings)
        for cell in cells.split()
    )
    for form, reader in _READERS.items():
        if match := re.fullmatch(form, reason):
            return reader(*match.groups())._replace(crosses_out=crosses_out)
    raise AssertionError(f"Not a step: {line}")


def _cross_out(candidates, pairs):
    for cell, digit in _live(candidates, pairs):
        candidates[cell].remove(digit)


def _follows(candidates, claims, cell, digit):
    """Whether the cell is any kind of single after all that these claims forbid."""
    left = copy(candidates)
    for claim in claims:
        if claim.holds(left):
            _cross_out(left, claim.forbids)
    return is_single(left, cell, digit)


def check_chain(candidates, lines):
    """Check eliminations and the single that ends them, cross them out, and return the single."""
    *claims, conclusion = map(read, lines)
    before = copy(candidates)
    for claim, line in zip(claims, lines, strict=False):
        assert claim.holds(candidates), f"Untrue: {line}"
        named = {cell for cell, _ in claim.kept}
        assert named == {cell for cell, _ in _live(candidates, claim.kept)}, f"Untrue: {line}"
        assert claim.crosses_out, f"Crosses out nothing: {line}"
        assert claim.crosses_out <= _live(candidates, claim.forbids), f"Doesn't follow: {line}"
        _cross_out(candidates, claim.crosses_out)
    assert len(conclusion.kept) == 1, f"No conclusion: {lines[-1]}"
    assert _live(candidates, conclusion.among) == conclusion.kept, f"Doesn't follow: {lines[-1]}"
    [(cell, digit)] = conclusion.kept
    for index, line in enumerate(lines[:-1]):
        others = claims[:index] + claims[index + 1 :]
        assert not _follows(before, others, cell, digit), f"Not needed: {line}"
    return cell, digit


def check_answer_page(givens, page):
    """Check a whole page, and return how many steps it spells out."""
    _, drawn, prose = page.split("```")
    rows = [re.findall(r"\d", line)[1:] for line in drawn.splitlines() if line[:1].isdigit()]
    solved = dict(zip(CELLS, (digit for row in rows for digit in row), strict=True))
    assert all(given in (".", solved[cell]) for cell, given in zip(CELLS, givens, strict=True))
    assert all({solved[cell] for cell in unit} == set(DIGITS) for unit in UNITS.values())
    candidates, chain = candidates_in(givens), []
    _heading, *lines, last = prose.strip().splitlines()
    for line in lines:
        if line == "**No single is left.**":
            assert not singles(candidates), f"Untrue: {line}"
        elif line.startswith("**Singles**, in this order: "):
            for cell, digit in re.findall(r"(\w\d)=(\d)", line):
                assert is_single(candidates, cell, digit), f"Doesn't follow: {cell}={digit}"
                place(candidates, cell, digit)
        else:
            chain.append(line.removeprefix("- "))
            if "single:" in line:
                place(candidates, *check_chain(candidates, chain))
                chain = []
    assert not chain, f"No conclusion: {chain}"
    assert re.search(rf"the other {len(candidates)} cells?\.$", last), f"Miscounted: {last}"
    assert "no room" in last or not after_singles(candidates), f"Untrue: {last}"
    return sum(line.startswith("- ") for line in lines)


def read_hint(attempt):
    """Take a hint and tap Next step to its end. Returns the attempt and each screen's steps."""
    attempt, screens = attempt.submit("/hint"), []
    while True:
        board = attempt.board()
        steps = [line for line in board.status().splitlines() if "Next step" not in line]
        screens.append(steps)
        if "single:" in steps[-1]:
            return attempt, screens
        [onward] = [choice for choice in board.controls()[0] if choice.label == "Next step"]
        attempt = attempt.submit(onward.move)


def check_hints(attempt):
    """Solve by hints alone, checking each. Returns each hint's lines."""
    candidates, hints = candidates_in(attempt.puzzle.givens), []
    while not attempt.is_over:
        attempt, screens = read_hint(attempt)
        hints.append([line for screen in screens for line in screen])
        cell, digit = check_chain(candidates, hints[-1])
        attempt = attempt.submit(", ".join([*["next"] * (len(screens[-1]) - 1), f"{cell} {digit}"]))
        place(candidates, cell, digit)
    return hints
