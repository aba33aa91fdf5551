from importlib.resources import files
from string import ascii_lowercase

import pytest

from bot.services.zones import read_zone, suggest_zones
from puzzles.typed import Rejected


def test_every_iana_name_is_read_in_any_case_and_with_spaces():
    for key in set((files("tzdata") / "zones").read_text().split()) - {"EST", "MST", "Factory"}:
        assert read_zone(key.lower()).key == read_zone(key.upper().replace("_", " ")).key == key


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        (" los  angeles ", "America/Los_Angeles"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Istanbul", "Europe/Istanbul"),
        ("calcutta", "Asia/Calcutta"),
        ("Europe / Paris", "Europe/Paris"),
    ],
)
def test_a_city_is_enough(typed, key):
    assert read_zone(typed).key == key


@pytest.mark.parametrize(
    ("typed", "advised"),
    [
        ("PST", "America/Los_Angeles"),
        ("est", "America/New_York"),
        ("MST", "America/Denver"),
        ("Central Time", "America/Chicago"),
        ("BST", "Europe/London"),
        ("UTC+2", "Europe/Athens"),
        ("GMT-5", "America/New_York"),
        ("+05:30", "Asia/Kolkata"),
        ("germany", "Europe/Berlin"),
        ("Mars/Olympus", "America/New_York"),
        ("../../etc", "America/New_York"),
        ("", "America/New_York"),
    ],
)
def test_a_refusal_names_a_zone_to_use(typed, advised):
    with pytest.raises(Rejected, match=f"such as {advised}"):
        read_zone(typed)


def test_suggestions_fit_discord_and_read_back():
    for typed in ("", "kiev", "utc+2", *ascii_lowercase.replace("x", "")):
        suggestions = suggest_zones(typed)
        assert 0 < len(suggestions) <= 25
        for label, key in suggestions:
            assert len(label) <= 100
            assert read_zone(label).key == key


def test_suggestions_put_the_likeliest_first():
    assert suggest_zones("")[0] == ("UTC", "UTC")
    assert suggest_zones("los")[0] == ("Los Angeles, United States", "America/Los_Angeles")
    assert suggest_zones("japan") == [("Japan", "Japan"), ("Tokyo, Japan", "Asia/Tokyo")]
