"""Settings, from the environment or a .env file in the working directory."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ENV_FILE, ENCODING = ".env", "utf-8-sig"


class ConfigError(Exception):
    """A setting is wrong. The message names it, and never repeats its value."""


def data_file(name: str) -> Path:
    return user_data_path("sameday", appauthor=False, ensure_exists=True) / name


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE, env_file_encoding=ENCODING, env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("")
    puzzle_secret: SecretStr = SecretStr("")
    puzzle_timezone: ZoneInfo = ZoneInfo("UTC")
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("*", mode="before")
    @classmethod
    def _unquote(cls, value: object) -> object:
        # Docker's and systemd's env files leave quotes in, and editors curl them.
        return value.strip().strip("\"'“”‘’").strip() if isinstance(value, str) else value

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
    def _read_ids(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        spans = [
            re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
            for part in re.findall(r"[^\s,\[\]\"']+", ids)
        ]
        numbers = {
            n for span in spans if span for n in range(int(span[1]), int(span[2] or span[1]) + 1)
        }
        if not numbers or not all(spans):
            raise ValueError("give shard numbers, such as 0,1 or 0-3")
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


def _check_name(name: str, where: str) -> None:
    """A misspelt PUZZLE_SECRET must not quietly serve the public puzzles."""
    known = [field.upper() for field in Config.model_fields]
    if name.upper() not in known and (close := get_close_matches(name.upper(), known, 1, 0.85)):
        raise ConfigError(f"{where} sets {name}, which is not a setting. Did you mean {close[0]}?")


def _check_file(path: Path) -> None:
    with path.open(encoding=ENCODING) as file:
        for line in parse_stream(file):
            if line.error or (line.key and line.value is None):
                where = f"{path}, line {line.original.line},"
                raise ConfigError(f"{where} isn't NAME=value. Check its quotes.")
            _check_name(line.key or "", str(path))


def load_config() -> Config:
    try:
        for name in os.environ:
            if name.startswith("PUZ"):  # Names such as DATABASE_URI may be another program's.
                _check_name(name, "The environment")
        if Path(ENV_FILE).is_file():
            _check_file(Path(ENV_FILE))
        return Config()
    except UnicodeDecodeError:
        raise ConfigError(f"{ENV_FILE} is not UTF-8. Save it again with that encoding.") from None
    except OSError as error:
        raise ConfigError(f"Can't read or create {error.filename}: {error.strerror}.") from None
    except ValidationError as invalid:
        first = invalid.errors()[0]
        name = f"{str(first['loc'][0]).upper()} is wrong: " if first["loc"] else ""
        raise ConfigError(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None
