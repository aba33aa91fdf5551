import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks.levels.solitaire import MINDLESS, plain_search, wander, wins_mindlessly
from puzzles.attempt import Attempt
from puzzles.board import Menu
from puzzles.games import GAMES
from puzzles.games.solitaire import hints
from puzzles.games.solitaire.cards import NAMED
from puzzles.games.solitaire.layout import Layout, typed
from puzzles.games.solitaire.playouts import Playouts
from puzzles.games.solitaire.position import BIT, Position
from puzzles.seed import Dice
from puzzles.share import share_grid
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play
from tests.support.screens import screen_of

GAME = GAMES["solitaire"]
# Deals and attempts as the first release stored them, with the board and points that it gave.
STORED = json.loads((Path(__file__).parent / "stored" / "solitaire.json").read_text("utf-8"))
DEAD_END = "3c f, 4d f, 4h 1, qh 2, js 2, 5s 4, td 2, 9s 2, 8d 2, 9d 3, 8s 3, 7h 3, 3h 5"
RANKS = "a23456789tjqk"


def old_deal(number):
    return begin("solitaire", **STORED[str(number)]["puzzle"])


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


@pytest.mark.parametrize(
    "guess",
    [
        "7h 2",
        "7H2",
        "7♥ 2",
        "7♥️ to 2",
        "7h on 8c",
        "7h 8c",
        "7♥ 8♧",
        "7h onto 8c",
        "7h > 8c",
        "7h-2",
        "7 h to column 2",
        "Seven of hearts on eight of clubs",
    ],
)
def test_ways_to_name_a_move(guess):
    assert "2: 1 down, 8♣ 7♥" in table().submit(guess).board().text()


@pytest.mark.parametrize(
    "guess", ["th 7, js", "10h 7 js", "10♥ js 4", "10h js, js qd", "th then js"]
)
def test_a_card_with_one_place_needs_none_named(guess):
    assert "4: 1 down, Q♦ J♠ 10♥" in table().submit(guess).board().text()


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("7h", "has a choice: 7h 1 or 7h 2"),
        ("7h 3", "doesn't fit on column 3"),
        ("7h f", "can't go up before 6♥"),
        ("9d", "9♦ needs a column ending in 10♤ or 10♧"),
        ("7h 1, 8s f", "can't go up with 7♥ on it"),
        ("2c", "isn't face up"),
        ("kh", "needs an empty column"),
        ("7h 1, 7h 1", "already in column 1"),
        ("7h on 8h", "8♥ isn't at the end of a column"),
        ("7h 1, undo 2", "You have 1 move to undo"),
        ("7h 9", "can't read.*7h 3"),
        ("7h 1, 9d", "Nothing was played"),
    ],
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        table().submit(guess)


def test_a_list_may_name_a_card_that_goes_up_by_itself():
    columns = [["ac", "7h"], ["9c", "8s"], *[["9c", "kh"]] * 5]
    attempt = begin("solitaire", columns=columns, stock=["6s"])
    assert attempt.submit("7h 2, ac up, 6s") == attempt.submit("7h 2, 6s")
    with pytest.raises(Rejected, match="A♧ is already up"):
        attempt.submit("7h 2").submit("ac f")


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


def test_two_cards_mean_the_first_on_the_second():
    after = old_deal(1093).submit("8c 9d")
    assert after.state.moves == 1
    assert "9♦ 8♣" in after.board().text()
    assert "6♠ 5♦" in old_deal(1099).submit("5d 6s").board().text()


def test_every_label_can_be_typed_as_its_move():
    attempt = begin("solitaire")
    for move in attempt.puzzle.solution[:15]:
        for choice in offered(attempt):
            assert attempt.submit(choice.label) == attempt.submit(choice.move)
        attempt = attempt.submit(move)


@pytest.mark.parametrize("number", STORED)
def test_old_attempts_replay_as_they_did(number):
    old = STORED[number]
    attempt = Attempt.replay(GAME, old_deal(number).puzzle, "", old["moves"])
    assert attempt.board().text().split() == old["text"].split()
    assert (attempt.outcome(0).won, attempt.outcome(0).points) == (old["won"], old["points"])


def test_moves_are_offered_lowest_card_first():
    offered = [choice.move for row in table().board().controls() for choice in row]
    assert offered == ["7h 1", "7h 2", "th 7", "js 4"]


def offered(attempt):
    rows = attempt.board().controls()
    return [choice for row in rows for choice in getattr(row, "choices", row)]


def openings():
    deals = [old_deal(number) for number in STORED]
    return [play(deal, *deal.puzzle.solution[:moves]) for deal in deals for moves in range(8)]


def test_every_move_is_offered_and_only_stock_moves_give_up_a_button():
    crowded = 0
    for attempt in [wander(old_deal(number).puzzle, Random(0)) for number in STORED] + openings():
        layout, rows = attempt.state.layout, attempt.board().controls()
        assert sorted(each.move for each in offered(attempt)) == sorted(map(typed, layout.moves()))
        if len(rows) > 1 and isinstance(rows[-1], Menu):
            from_stock = [NAMED[each.move[:2]] in layout.stock for each in offered(attempt)]
            buttons = len(from_stock) - len(rows[-1].choices)
            assert all(from_stock[buttons:]) or not any(from_stock[:buttons])
            crowded += 1
    assert crowded >= 5


def test_a_text_board_shows_every_column_to_its_end_on_a_phone():
    attempt = begin("solitaire")
    for move in attempt.puzzle.solution:
        board = attempt.board()
        assert max(map(len, board.text().splitlines()[1:])) <= 26
        assert board.spoken().replace(".", "").split() == board.text().split()
        attempt = attempt.submit(move)


def test_a_taller_board_has_fewer_buttons():
    def size(attempt):
        board = attempt.board()
        buttons = sum(len(row) for row in board.controls() if not isinstance(row, Menu))
        return board.picture().bottom, buttons

    ups = ["ks", "kc", "qs", "8c", "6c", "4s", "jh"]
    run = ["qh", "js", "th", "9s", "8h", "7s", "6h", "5s", "4h", "3s", "2h"]
    stock = [*run, "jc", "qd", "jd", "td", "tc", "ts", "9d", "7d", "7h", "5d", "5h", "3d", "3h"]
    attempt = begin("solitaire", columns=[["2c"] * 6 + [up] for up in ups], stock=stock)
    sizes = [size(attempt)]
    for card in run:
        attempt = attempt.submit(f"{card} 1")
        sizes.append(size(attempt))
    assert {buttons for _, buttons in sizes} == {8, 6, 4}
    assert max(height + 37 * buttons for height, buttons in sizes) < 790


def test_careless_play_seldom_wins():
    random, prefer = Random(0), MINDLESS["Turn a card, or else anything"]
    wins = [
        sum(wins_mindlessly(daily("solitaire", day), prefer, random) for _ in range(10))
        for day in range(7)
    ]
    assert sum(wins[:4]) <= 5
    assert wins[4:] == [0, 0, 0]


def test_the_generator_opens_a_deal_as_the_board_does():
    for seed in range(200):
        deck = Dice(str(seed)).shuffled(NAMED)
        columns = [[deck.pop() for _ in range(depth)] for depth in range(1, 8)]
        bits = [[BIT[NAMED[name]] for name in pile] for pile in [*columns, deck]]
        start = Playouts(bits[:7], bits[7], Dice("")).start
        assert start == Position.of(Layout.dealt(columns, deck))


def test_no_mindless_policy_wins(days):
    for day in days:
        for name in ("First button", "Greedy"):
            assert not wins_mindlessly(daily("solitaire", day), MINDLESS[name], Random(day))
    old_deals = [old_deal(number).puzzle for number in STORED]
    assert any(wins_mindlessly(puzzle, MINDLESS["Greedy"], Random(0)) for puzzle in old_deals)


def test_a_dead_end_is_said_though_moves_remain():
    stuck = old_deal(763).submit(DEAD_END)
    assert [row.prompt for row in stuck.board().controls()] == ["Moves left"]
    assert "no card can be turned" in stuck.board().status()
    assert "no card" not in stuck.submit("undo 13").board().status()


def test_a_hint_finds_a_win_that_needs_a_detour():
    attempt = old_deal(1056).submit("qh 4, js 4, kc 1, qd 1, jc 1, th 1")
    while not attempt.is_over:
        attempt = attempt.submit("/hint")
    assert attempt.outcome(0).won


def test_a_hint_plays_one_move_and_shows_the_rest_of_the_way_to_a_card():
    attempt, plans = begin("solitaire"), 0
    while not attempt.is_over:
        hinted = attempt.submit("/hint")
        assert hinted.state.moves == attempt.state.moves + 1
        _, _, plan = hinted.last_hint.partition("go on with ")
        after = hinted.submit(plan) if plan else hinted
        assert after.state.layout.face_down < attempt.state.layout.face_down
        attempt, plans = after, plans + bool(plan)
    assert plans


def steps_back(attempt, verdict):
    with pytest.raises(Rejected, match=verdict) as refusal:
        attempt.submit("/hint")
    return int(re.search(r"(\d+) moves? back", str(refusal.value))[1])


def test_a_hint_from_a_lost_position_says_how_far_back_to_go():
    stuck = play(old_deal(763), "9d 3", "/restart", DEAD_END)
    back = steps_back(stuck, "There is no win from here")
    assert stuck.submit(f"undo {back}").submit("/hint").hints == 1
    assert steps_back(stuck.submit(f"undo {back - 1}"), "There is no win from here") == 1


def test_a_search_that_runs_out_never_says_lost(monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 5)
    attempt = old_deal(1056).submit("qh 4, js 4, kc 1")
    assert attempt.submit("/hint").last_hint.startswith("5♧ to 6")  # As in the stored solution.
    assert steps_back(attempt.submit("qd 1"), "I couldn't tell") == 1


def test_hints_and_dead_ends_agree_with_a_plain_search():
    verdicts = []
    for seed in range(40):
        attempt = wander(old_deal(list(STORED)[seed % len(STORED)]).puzzle, Random(seed))
        can_be_won = plain_search(attempt.state.layout, 600)
        if can_be_won:
            assert "Dead end" not in attempt.board().status()
            assert attempt.submit("/hint").hints == 1
        elif can_be_won is False:
            assert steps_back(attempt, "There is no win from here") > 0
        verdicts.append(can_be_won)
    assert min(verdicts.count(True), verdicts.count(False)) >= 5


def test_undoing_several_moves_is_the_same_as_one_by_one():
    attempt = play(begin("solitaire"), *daily("solitaire", 0).solution[:6])
    assert attempt.submit("undo 3").state.layouts == play(attempt, *["/undo"] * 3).state.layouts


@pytest.mark.parametrize(
    ("before", "grid"),
    [
        ([], "🟩🟩🟩🟩🟩🟩🟩"),
        (["3s f", "/undo"], "🟩🟨🟩🟩🟩🟩🟩\n🟨"),
        (["3s f", "/restart"], "🟩🟩🟩🟩🟩🟩🟩\n🟨🟥"),
        (["/hint", "/restart"], "🟩🟩🟩🟩🟩🟩🟩\n🟨🟥💡"),
    ],
)
def test_the_grid_tells_a_clean_win_from_a_scrappy_one(before, grid):
    attempt = old_deal(1099)
    assert share_grid(play(attempt, *before, *attempt.puzzle.solution).outcome(0)) == grid


def test_the_answer_names_the_move_that_a_hard_deal_must_pass_up():
    assert "passes up" in GAME.explain(begin("solitaire", daily("solitaire", 4)).state)
