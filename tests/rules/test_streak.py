"""Streaks against a recount that walks through the days one by one."""

from random import Random

from puzzles.streak import Streak
from tests.support.streak_rule import recount


def test_a_streak_and_its_freezes_equal_a_day_by_day_recount():
    random, most_freezes = Random(1), 0
    for _ in range(150):
        keenness = random.choice([0.6, 0.85, 0.95])
        wins = {day for day in range(50) if random.random() < keenness}
        excused = set(random.sample(range(55), random.randrange(8)))
        for today in range(55):
            streak = Streak.of((day for day in wins if day <= today), excused)
            expected = recount(wins, excused, today)
            assert streak.current(today) == expected.length
            assert streak.freezes_held(today, excused) == expected.freezes
            assert streak.best == expected.best
            most_freezes = max(most_freezes, expected.freezes)
    assert most_freezes == 2
