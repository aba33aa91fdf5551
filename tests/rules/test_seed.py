import hashlib
import hmac
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.seed import Dice, Seed, date_of, day_of, xmur3
from puzzles.streak import Streak

FROM_JAVASCRIPT = [
    ("ladder:0", 1540445634, [878532665, 603586351, 1929574873, 713465424, 193695703]),
    ("ladder:1097", 3343929809, [377140384, 2508216276, 3678301022, 1344371771, 151603313]),
    ("sumfold:1", 1631604285, [444326418, 2160440845, 3776460401, 3920382715, 1161995059]),
    ("sudoku:981", 2683134560, [2185759658, 3876411038, 293409215, 289825132, 3765350066]),
    ("", 167010153, [4190637403, 2672292534, 2825484934, 999763393, 409701053]),
]


@pytest.mark.parametrize(("seed", "hashed", "first"), FROM_JAVASCRIPT)
def test_draws_equal_javascripts(seed, hashed, first):
    dice = Dice(seed)
    assert xmur3(seed) == hashed
    assert [dice.draw() for _ in first] == first


def test_day_numbers():
    assert day_of(date(2027, 1, 2)) == 1097
    assert date_of(0) == date(2024, 1, 1)
    assert [Seed("x", day).level for day in (0, 2, 4, 6)] == ["Easy", "Medium", "Hard", "Expert"]


def test_a_secret_replaces_the_seed_with_its_hmac():
    keyed = hmac.new("sésame".encode(), b"ladder:7", hashlib.sha256).hexdigest()
    assert Seed("ladder", 7, "sésame").dice().draw() == Dice(keyed).draw()
    assert Seed("ladder", 7).dice().draw() == Dice("ladder:7").draw()


def test_a_cycle_uses_everything_once_and_then_reshuffles():
    drawn = [Seed("word", 0).cycle(range(30), index) for index in range(60)]
    assert sorted(drawn[:30]) == sorted(drawn[30:]) == list(range(30))
    assert drawn[:30] != drawn[30:]


@given(st.sets(st.integers(0, 30)), st.integers(30, 33))
def test_streaks_equal_counting_back(wins, today):
    def run_to(day):
        return run_to(day - 1) + 1 if day in wins else 0

    streak = Streak.of(wins)
    assert streak.current(today) == (run_to(today) or run_to(today - 1))
    assert streak.best == max(map(run_to, range(31)))
