"""A PostgreSQL URL as hosted services hand it out, made fit for asyncpg."""

import ssl
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from bot.errors import StorageError

CONNECT_SECONDS = 10.0
# Options of libpq and of other languages' drivers. asyncpg would send them on as server settings.
_CLIENT_OPTIONS = {
    "channel_binding",
    "client_encoding",
    "connection_limit",
    "fallback_application_name",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "pgbouncer",
    "pool_timeout",
    "sslcompression",
    "sslsni",
    "supa",
    "tcp_user_timeout",
}


class Address(NamedTuple):
    arguments: dict[str, Any]  # For `asyncpg.connect`.
    connect_seconds: float


def without_secrets(url: str) -> str:
    """The host and database alone. A password may be before the @ or among the options."""
    rest = url.partition("://")[2].partition("password=")[0]
    return "postgresql://" + rest.rpartition("@")[2].partition("?")[0]


def _with_login_encoded(base: str) -> str:
    """Generated passwords hold punctuation such as @ and /, and people paste them as they are."""
    login, at, place = base.partition("://")[2].rpartition("@")
    return f"postgresql://{quote(login, safe=':%')}{at}{place}"


def read_url(url: str) -> Address:
    base, _, query = url.partition("?")
    if "@" in query and "=" not in query.partition("@")[0]:
        raise ValueError("a ? in the password")
    options = {name: value for name, value in parse_qsl(query) if name not in _CLIENT_OPTIONS}
    arguments: dict[str, Any] = {}
    seconds = options.pop("connect_timeout", "0")
    if not seconds.isdecimal():
        raise StorageError("the URL's connect_timeout must be a whole number of seconds")
    if options.get("ssl") in ("true", "1", "require"):
        del options["ssl"]
        options.setdefault("sslmode", "require")
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        arguments["ssl"] = ssl.create_default_context()
    arguments["dsn"] = f"{_with_login_encoded(base)}?{urlencode(options)}"
    return Address(arguments, int(seconds) or CONNECT_SECONDS)
