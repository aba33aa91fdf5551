from dataclasses import replace

import pytest

from puzzles.typed import Rejected
from tests.support.games import begin, daily, play
from tests.support.screens import screen_of

RANKS = "a23456789tjqk"


class Klondike:
    """The plain rules, on lists of names, apart from the game's own."""

    def __init__(self, puzzle):
        self.columns, self.stock = [list(c) for c in puzzle.columns], list(puzzle.stock)
        self.down, self.up = (
            {card for c in self.columns for card in c[:-1]},
            dict.fromkeys("shcd", 0),
        )
        self.send_up(self.is_safe)

    def is_safe(self, card):
        other_colour = "sc" if card[1] in "hd" else "hd"
        return RANKS.index(card[0]) <= max(1, min(self.up[suit] for suit in other_colour))

    def send_up(self, wanted):
        for card in self.stock + [column[-1] for column in self.columns if column]:
            if RANKS.index(card[0]) == self.up[card[1]] and wanted(card):
                self.move(card, "f")
                return self.send_up(wanted)
        return None

    def move(self, card, place):
        assert card not in self.down
        pile = next(pile for pile in [self.stock, *self.columns] if card in pile)
        lifted = [card] if pile is self.stock else pile[pile.index(card) :]
        if place == "f":
            assert (lifted, RANKS.index(card[0])) == ([card], self.up[card[1]])
            self.up[card[1]] += 1
        else:
            column = self.columns[int(place) - 1]
            assert not column or (column[-1][1] in "hd") != (card[1] in "hd")
            assert RANKS.index(card[0]) + 1 == (RANKS.index(column[-1][0]) if column else 13)
            column += lifted
        pile[:] = [other for other in pile if other not in lifted]
        self.down -= {column[-1] for column in self.columns if column}


def test_every_solution_wins_under_the_plain_rules(days):
    for day in days:
        puzzle = daily("solitaire", day)
        assert [len(column) for column in puzzle.columns] == [1, 2, 3, 4, 5, 6, 7]
        assert len({*puzzle.stock, *(card for c in puzzle.columns for card in c)}) == 52
        assert len(puzzle.solution) <= 80
        table = Klondike(puzzle)
        for move in puzzle.solution:
            table.move(*move.split())
            table.send_up(table.is_safe)
        table.send_up(lambda card: True)
        assert list(table.up.values()) == [13] * 4


@pytest.mark.parametrize("text_boards", [False, True])
def test_nothing_shown_depends_on_the_hidden_cards(text_boards):
    def screen(puzzle):
        return screen_of(begin("solitaire", puzzle), text_boards=text_boards)

    puzzle = daily("solitaire", 0)
    still_down = Klondike(puzzle).down
    shifted = dict(zip(sorted(still_down), sorted(still_down)[::-1], strict=True))
    other = replace(
        puzzle, columns=[[shifted.get(card, card) for card in c] for c in puzzle.columns]
    )
    assert other != puzzle
    assert screen(other) == screen(puzzle)


def table():
    ups = ["8s", "8c", "6c", "qd", "kh", "4d", "js"]
    stock = ["7h", "tc", "th", "9d"]
    return begin("solitaire", columns=[["2c", up] for up in ups], stock=stock, solution=["x"] * 30)


@pytest.mark.parametrize("guess", ["7h 2", "7H2", "7♥ 2", "7♥️ to 2", "7h on 8c"])
def test_ways_to_name_a_move(guess):
    assert "2: 1 down, 8♣ 7♥" in table().submit(guess).board().text()


@pytest.mark.parametrize("guess", ["th 7, js", "10h 7 js", "10♥ js 4"])
def test_a_card_with_one_place_needs_none_named(guess):
    assert "4: 1 down, Q♦ J♠ 10♥" in table().submit(guess).board().text()


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("7h", "has a choice: 7h 1 or 7h 2"),
        ("7h 3", "doesn't fit on column 3"),
        ("7h f", "can't go up yet"),
        ("2c", "isn't face up"),
        ("kh", "needs an empty column"),
        ("7h 9", "can't read.*7h 3"),
        ("7h 1, 9d", "Nothing was played"),
    ],
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        table().submit(guess)


def test_undo_and_restart_keep_their_costs():
    first, *_ = line = daily("solitaire", 0).solution
    assert play(begin("solitaire"), first, "/undo", *line).outcome(0).points == 99
    assert play(begin("solitaire"), first, "/restart", *line).outcome(0).points == 89


@pytest.mark.parametrize("day", range(6))
def test_hints_alone_reach_a_win(day):
    attempt = begin("solitaire", daily("solitaire", day))
    while not attempt.is_over:
        attempt = attempt.submit("/hint")
    assert attempt.outcome(0).points == 40


def test_a_hint_that_finds_no_win_is_free():
    with pytest.raises(Rejected, match="no win from here"):
        table().submit("/hint")
