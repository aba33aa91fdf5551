"""Time zones as people type them."""

import re
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from puzzles.typed import Rejected, quoted, tidy

MOST_SUGGESTIONS = 25  # Discord's limit.

# Offered before anything is typed, and named first wherever several zones fit.
COMMON = (
    "UTC",
    "America/Los_Angeles",
    "America/Denver",
    "America/Chicago",
    "America/New_York",
    "America/Phoenix",
    "America/Mexico_City",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Athens",
    "Europe/Moscow",
    "Africa/Lagos",
    "Africa/Johannesburg",
    "Asia/Dubai",
    "Asia/Karachi",
    "Asia/Kolkata",
    "Asia/Jakarta",
    "Asia/Shanghai",
    "Asia/Singapore",
    "Asia/Manila",
    "Asia/Seoul",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
)
# Everyday names that the IANA database lacks. "Time" may follow each.
_NICKNAMES = {
    "America/Los_Angeles": ("pt", "pacific"),
    "America/Denver": ("mt", "mountain"),
    "America/Chicago": ("ct", "central"),
    "America/New_York": ("et", "eastern"),
    "Europe/London": ("british",),
}
# IANA's EST and MST ignore summer time, which those who type them rarely mean. Factory is no place.
_MISLEADING = ("EST", "MST", "Factory")
_OFFSET = re.compile(r"(?:utc|gmt)? ?(?P<sign>[-+−]) ?(?P<hours>\d\d?):?(?P<minutes>[0-5]\d)?")


def _plain(text: str) -> str:
    return " ".join(tidy(text).replace("_", " ").replace("/", " / ").split())


def _city(key: str) -> str:
    return key.rpartition("/")[2].replace("_", " ")


def _tzdata(name: str) -> list[list[str]]:
    """The rows of one of the IANA database's tables."""
    lines = (files("tzdata") / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _keys() -> dict[str, str]:
    """Every IANA name, old ones included, by its plain form."""
    return {_plain(row[0]): row[0] for row in _tzdata("zones") if row[0] not in _MISLEADING}


@cache
def _labels() -> dict[str, str]:
    """The zones in use, common ones first, each with a label such as "Tokyo, Japan"."""
    countries = {row[0]: row[1] for row in _tzdata("zoneinfo/iso3166.tab")}
    places = sorted(_tzdata("zoneinfo/zone.tab"), key=lambda row: _city(row[2]))
    labels = {row[2]: f"{_city(row[2])}, {countries[row[0]]}" for row in places}
    return {key: labels.get(key, key) for key in (*COMMON, *labels)}


@cache
def _names() -> dict[str, str]:
    """The zone that each IANA name, label or city means. A zone in use wins over an old name."""
    old_cities = {_plain(_city(key)): key for key in _keys().values() if _names_a_city(key)}
    cities = {_plain(_city(key)): key for key in _labels()}
    labels = {_plain(label): key for key, label in _labels().items()}
    return old_cities | cities | labels | _keys()


def _names_a_city(key: str) -> bool:
    """Unlike US/Pacific or Australia/West."""
    return key.startswith(("Africa/", "America/", "Asia/", "Europe/", "Pacific/"))


@cache
def _seasons(key: str) -> list[datetime]:
    """A moment in each half of the year, with standard time first."""
    halves = [datetime(2026, month, 15, tzinfo=ZoneInfo(key)) for month in (1, 7)]
    return sorted(halves, key=lambda moment: moment.utcoffset() or timedelta())


def _meant_by(text: str) -> list[str]:
    """The zones that go by an abbreviation, a nickname or an offset, common ones first."""
    if match := _OFFSET.fullmatch(text):
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        offset = offset if match["sign"] == "+" else -offset
        return [key for key in _labels() if _seasons(key)[0].utcoffset() == offset]
    if nicknamed := [key for key in _NICKNAMES if text.removesuffix(" time") in _NICKNAMES[key]]:
        return nicknamed
    if not re.fullmatch("[a-z]{3,4}", text):
        return []
    return [key for key in _labels() if text.upper() in map(datetime.tzname, _seasons(key))]


def _some_of(keys: list[str]) -> str:
    common = [key for key in keys if key in COMMON]
    return " or ".join((common or keys)[:3])


def read_zone(typed: str) -> ZoneInfo:
    """An IANA name, a zone's city, or a label from `suggest_zones`."""
    text, shown = _plain(typed), quoted(typed.strip())
    if key := _names().get(text):
        return ZoneInfo(key)
    if meant := _meant_by(text):
        cause = "names no place, and summer time goes by place"
        raise Rejected(f"{shown} {cause}. Give your zone's name, such as {_some_of(meant)}.")
    example = _some_of([key for _, key in suggest_zones(typed)] if text else [])
    raise Rejected(
        f"{shown} isn't a time zone that I know. "
        f"Give its name or its main city, such as {example or 'America/New_York'}."
    )


@cache
def _searchable() -> dict[str, str]:
    return {key: _plain(f"{label} {key}") for key, label in _labels().items()}


def suggest_zones(typed: str) -> list[tuple[str, str]]:
    """Up to 25 zones that fit what was typed so far, best first, each as a label and a key."""
    text = _plain(typed)
    named = [_names()[text]] if text in _names() else []
    by_city = [key for key, words in _searchable().items() if words.startswith(text)]
    by_any_word = [key for key, words in _searchable().items() if f" {text}" in words]
    keys = dict.fromkeys([*named, *_meant_by(text), *by_city, *by_any_word])
    return [(_labels().get(key, key), key) for key in keys][:MOST_SUGGESTIONS]
