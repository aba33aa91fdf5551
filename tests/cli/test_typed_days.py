import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.services.typed_days import read_day, suggest_days
from puzzles.seed import date_of
from puzzles.typed import Rejected

TODAY = 1099  # Monday 4 January 2027.
FORMS = {
    "2026-12-25": [
        *("Dec 25", "25 Dec 2026", "December 25th, 2026", "25 dec 26", "10 days ago"),
        *("25/12/2026", "12/25/26", "25.12.", "2026 12 25", "20261225", "Puzzle #1,089"),
    ],
    "2027-01-01": ["Friday", "fri", "last Friday", "1/1/2027", "1 Jan"],
    "2027-01-04": ["Monday", "today", "jan 4"],
    "2026-12-28": ["last monday"],
    "2026-12-31": ["Thurs."],
    "2026-03-04": ["2026/3/4", "Wed 2026-03-04"],
    "2026-09-27": ["1.000", "1,000", "1 000"],
    "2024-02-29": ["29 February"],
}


@pytest.mark.parametrize("meant", FORMS)
def test_any_form_that_can_mean_only_one_day_is_read(meant):
    read = {typed: str(date_of(read_day(typed, TODAY))) for typed in FORMS[meant]}
    assert read == dict.fromkeys(FORMS[meant], meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4/2026", "could be 2026-03-04 .* or 2026-04-03"),
        ("25/12/26", "could be 2025-12-26 .* or 2026-12-25"),
        ("2026-12", "whole month.*2026-12-01"),
        ("December", "whole month.*2026-12-01"),
        ("2026-13-01", "no such date"),
        ("10:30", "isn't a day"),
        ("friday 13", "isn't a day"),
        ("25 Dec 2023", "first puzzle"),
    ],
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Rejected, match=cause):
        read_day(typed, TODAY)


def test_a_month_or_an_unclear_date_suggests_its_days():
    def suggested(typed):
        return [str(date_of(day)) for day, _ in suggest_days(typed, TODAY)]

    assert suggested("2024-12") == [f"2024-12-{day:02}" for day in range(31, 6, -1)]
    assert suggested("3/4/2026") == ["2026-04-03", "2026-03-04"]
    assert suggested("jan 2027") == ["2027-01-04", "2027-01-03", "2027-01-02", "2027-01-01"]


@given(st.integers(0, 5000), st.sampled_from(["%d %b %Y", "%B %d, %Y", "%A %d %B %Y", "%Y.%m.%d"]))
def test_a_date_reads_back(day, form):
    assert read_day(date_of(day).strftime(form), TODAY) == day


PIECES = st.sampled_from([*"0129-/.: #", "12", "31", "2026", "9999", "feb", "fri", "am", "e"])


@given(st.lists(PIECES, max_size=8).map("".join) | st.text(max_size=20), st.integers(0, 2000))
def test_every_suggestion_is_a_day_so_far_whose_label_reads_back(typed, today):
    for day, label in suggest_days(typed, today):
        assert 0 <= read_day(label, today) == day <= today


def test_the_date_library_is_not_loaded_for_a_number_or_today():
    script = """import sys; from bot.services.typed_days import read_day
print(read_day("today", 9), read_day("#5", 9), "dateutil" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"9", b"5", b"False"]
