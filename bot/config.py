"""Settings, from the environment or a .env file in the working directory."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, Self
from zoneinfo import ZoneInfo

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, Field, SecretStr, ValidationError, field_validator, model_validator

from bot.services.zones import read_zone
from puzzles.typed import Rejected

ENV_FILE = Path(".env")


class ConfigError(Exception):
    """A setting is wrong. The message names it, and never repeats a secret."""


def data_file(name: str) -> Path:
    return user_data_path("sameday", appauthor=False) / name


class Config(BaseModel):
    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("")
    puzzle_secret: SecretStr = SecretStr("")
    puzzle_timezone: ZoneInfo = ZoneInfo("UTC")
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: list[int] | None = None
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("puzzle_timezone", mode="before")
    @classmethod
    def _read_zone(cls, typed: str) -> ZoneInfo:
        try:
            return read_zone(typed)
        except Rejected as refusal:
            raise ValueError(str(refusal)) from None

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr) -> SecretStr:
        bare = re.sub(r"(?i)^bot\s+", "", token.get_secret_value())
        if not re.fullmatch("[!-~]*", bare):
            raise ValueError("it holds a space or another character that no token has")
        return SecretStr(bare)

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper(cls, level: str) -> str:
        return level.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_ids(cls, typed: str) -> list[int]:
        numbers: set[int] = set()
        for part in re.findall(r"[^\s,\[\]\"']+", typed) or [typed]:
            span = re.fullmatch(r"(?P<first>\d{1,5})(?:-(?P<last>\d{1,5}))?", part)
            ids = range(int(span["first"]), int(span["last"] or span["first"]) + 1) if span else ()
            if not ids:
                raise ValueError("give shard numbers, such as 0,1 or 0-3")
            numbers.update(ids)
        return sorted(numbers)

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT that is greater than each of them")
        return self

    @property
    def token(self) -> str:
        if token := self.discord_token.get_secret_value():
            return token
        raise ConfigError(
            "DISCORD_TOKEN is not set. Put it in .env, or try `sameday demo` without one."
        )

    @property
    def secret(self) -> str:
        return self.puzzle_secret.get_secret_value()

    @property
    def database(self) -> str:
        return self.database_url.get_secret_value() or f"sqlite:///{data_file('sameday.db')}"


def _is_setting(name: str) -> bool:
    return name.lower() in Config.model_fields


def _check_spelling(name: str, where: str) -> None:
    """Refuse a nearly right name, so that a misspelt secret never serves the public puzzles."""
    known = [field.upper() for field in Config.model_fields]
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
        return Config.model_validate(_from_file(ENV_FILE) | _from_environment())
    except UnicodeDecodeError:
        raise ConfigError(f"{ENV_FILE} is not UTF-8. Save it again with that encoding.") from None
    except OSError as error:
        raise ConfigError(f"Can't read {error.filename}: {error.strerror}.") from None
    except ValidationError as invalid:
        first = invalid.errors()[0]
        name = f"{str(first['loc'][0]).upper()} is wrong: " if first["loc"] else ""
        cause = first["msg"].removeprefix("Value error, ").removesuffix(".")
        raise ConfigError(f"{name}{cause}.") from None
