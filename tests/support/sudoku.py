"""A well-known grid of singles, for tests that name its cells."""

from tests.support.games import begin

DIGITS = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def page():
    return begin("sudoku", givens=GIVENS, digits=DIGITS, grade="singles")
