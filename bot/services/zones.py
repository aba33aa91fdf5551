"""Time zones as people type them."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from puzzles.typed import Rejected, quoted, tidy


def _plain(text: str) -> str:
    return tidy(text).replace("_", " ")


def _label(key: str) -> str:
    return key.replace("_", " ")


@cache
def _keys() -> list[str]:
    return sorted(key for key in available_timezones() if "/" in key or key == "UTC")


def read_zone(typed: str) -> ZoneInfo:
    """An IANA name, a city that names one zone, or a label from `suggest_zones`."""
    text = _plain(typed)
    found = [key for key in _keys() if text in (_plain(key), _plain(key.rpartition("/")[2]))]
    if not found:
        raise Rejected(f"{quoted(typed)} isn't a time zone. Give one such as America/New_York.")
    return ZoneInfo(found[0])


def suggest_zones(typed: str) -> list[tuple[str, str]]:
    """Up to 25 zones that fit what was typed so far, each as a label and a key."""
    return [(_label(key), key) for key in _keys() if _plain(typed) in _plain(key)][:25]
