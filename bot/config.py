"""Settings, from the environment or a .env file in the working directory."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bot.services.zones import read_zone
from puzzles.typed import Rejected

ENV_FILE = Path(".env")
UTC = ZoneInfo("UTC")


class ConfigError(Exception):
    """A setting is wrong. The message names it, and never repeats a secret."""


def data_file(name: str) -> Path:
    return user_data_path("sameday", appauthor=False) / name


@dataclass(frozen=True)
class Config:
    discord_token: str = field(default="", repr=False)
    database_url: str = field(default="", repr=False)
    puzzle_secret: str = field(default="", repr=False)
    puzzle_timezone: ZoneInfo = UTC
    shard_count: int | None = None
    shard_ids: list[int] | None = None
    health_port: int | None = None
    health_host: str = "127.0.0.1"
    log_level: str = "INFO"

    def __post_init__(self) -> None:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ConfigError("SHARD_IDS needs a SHARD_COUNT that is greater than each of them.")

    @property
    def token(self) -> str:
        if self.discord_token:
            return self.discord_token
        raise ConfigError(
            "DISCORD_TOKEN is not set. Put it in .env, or try `sameday demo` without one."
        )

    @property
    def secret(self) -> str:
        return self.puzzle_secret

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{data_file('sameday.db')}"


SETTINGS = [each.name for each in fields(Config)]


def _read_token(typed: str) -> str:
    bare = re.sub(r"(?i)^bot\s+", "", typed)
    if not re.fullmatch("[!-~]*", bare):
        raise Rejected("it holds a space or another character that no token has.")
    return bare


def _read_number(typed: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", typed) or not 1 <= int(typed) <= 65535:
        raise Rejected("give a whole number from 1 to 65535.")
    return int(typed)


def _read_shard_ids(typed: str) -> list[int]:
    numbers: set[int] = set()
    for part in re.findall(r"[^\s,\[\]\"']+", typed) or [typed]:
        span = re.fullmatch(r"(?P<first>\d{1,5})(?:-(?P<last>\d{1,5}))?", part)
        ids = range(int(span["first"]), int(span["last"] or span["first"]) + 1) if span else ()
        if not ids:
            raise Rejected("give shard numbers, such as 0,1 or 0-3.")
        numbers.update(ids)
    return sorted(numbers)


def _read_log_level(typed: str) -> str:
    if typed.upper() not in ("DEBUG", "INFO", "WARNING", "ERROR"):
        raise Rejected("give DEBUG, INFO, WARNING or ERROR.")
    return typed.upper()


# The settings that aren't plain text.
_READERS: dict[str, Callable[[str], Any]] = {
    "discord_token": _read_token,
    "puzzle_timezone": read_zone,
    "shard_count": _read_number,
    "shard_ids": _read_shard_ids,
    "health_port": _read_number,
    "log_level": _read_log_level,
}


def _read(name: str, typed: str) -> Any:
    try:
        return _READERS.get(name, str)(typed)
    except Rejected as refusal:
        raise ConfigError(f"{name.upper()} is wrong: {refusal}") from None


def _is_setting(name: str) -> bool:
    return name.lower() in SETTINGS


def _check_spelling(name: str, where: str) -> None:
    """Refuse a nearly right name, so that a misspelt secret never serves the public puzzles."""
    known = [setting.upper() for setting in SETTINGS]
    if not _is_setting(name) and (close := get_close_matches(name.upper(), known, 1, 0.85)):
        raise ConfigError(f"{where} sets {name}, which is not a setting. Did you mean {close[0]}?")


def _unquoted(value: str) -> str:
    # Docker's and systemd's env files leave quotes in, and editors curl them.
    return value.strip().strip("\"'“”‘’").strip()


def _from_file(path: Path) -> dict[str, str]:
    """The settings that a .env file gives a value, as typed: `${NAME}` is not expanded."""
    if not path.is_file():
        return {}
    settings: dict[str, str] = {}
    with path.open(encoding="utf-8-sig") as file:
        for line in parse_stream(file):
            if line.error or (line.key and line.value is None):
                # dotenv counts from the blank lines before an entry.
                blank = line.original.string.removesuffix(line.original.string.lstrip())
                number = line.original.line + blank.count("\n")
                raise ConfigError(f"{path}, line {number}, isn't NAME=value. Check its quotes.")
            name, value = line.key or "", _unquoted(line.value or "")
            _check_spelling(name, str(path))
            if value and _is_setting(name) and settings.setdefault(name.lower(), value) != value:
                raise ConfigError(f"{path} gives {name.upper()} two different values. Keep one.")
    return settings


def _from_environment() -> dict[str, str]:
    for name in os.environ:
        if name.startswith("PUZ"):  # Names such as DATABASE_URI may be another program's.
            _check_spelling(name, "The environment")
    values = {name.lower(): _unquoted(value) for name, value in os.environ.items()}
    return {name: value for name, value in values.items() if value and _is_setting(name)}


def load_config() -> Config:
    """The settings. The environment overrides .env, and a blank value sets nothing."""
    try:
        typed = _from_file(ENV_FILE) | _from_environment()
    except UnicodeDecodeError:
        raise ConfigError(f"{ENV_FILE} is not UTF-8. Save it again with that encoding.") from None
    except OSError as error:
        raise ConfigError(f"Can't read {error.filename}: {error.strerror}.") from None
    return Config(**{name: _read(name, value) for name, value in typed.items()})
