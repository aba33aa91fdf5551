"""PostgreSQL's failures in plain words."""

import socket
import ssl

import asyncpg

SILENT = "PostgreSQL isn't answering"
LOCKED = "another program has it locked"

# By the start of the SQLSTATE code. The first that fits is used.
_BY_STATE = {
    "55P03": LOCKED,
    "53100": "the disk is full",
    "53": "PostgreSQL is out of connections or memory",
    "25006": "it is read-only",
    "28": "PostgreSQL refused the user name or password",
    "42501": "this user lacks the right to use it",
    "3D000": "there is no database of that name",
    "08": SILENT,
    "57": SILENT,
}
_BROKEN = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError)


def cause_of_state(state: str) -> str | None:
    return next((cause for start, cause in _BY_STATE.items() if state.startswith(start)), None)


def cause_in_use(error: Exception) -> str | None:
    """Why an open connection failed, or None for what can only be a bug."""
    if isinstance(error, asyncpg.DataError):
        return None
    if isinstance(error, asyncpg.PostgresError):
        return cause_of_state(error.sqlstate or "")
    return SILENT if isinstance(error, _BROKEN) else None


def _refusal(error: asyncpg.PostgresError) -> str:
    """PgBouncer gives every refusal one code, so the server's own words are passed on."""
    state, words = error.sqlstate or "", str(error).splitlines()[0]
    if "password" in words or "SASL" in words:
        return _BY_STATE["28"]
    if "no encryption" in words or "SSL required" in words:
        return f"PostgreSQL may need TLS, so try sslmode=require in the URL (it says: {words})"
    if "parameter" in words:
        return f"PostgreSQL refused a parameter in the URL (it says: {words})"
    if state == "3D000":
        return _BY_STATE[state]
    return f"PostgreSQL refused the connection (it says: {words})"


def cause_on_connecting(error: Exception) -> str | None:
    """Why no connection was made. It never quotes the URL, which may hold a password."""
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its TLS certificate was refused ({error.verify_message}); check sslrootcert"
    if isinstance(error, ssl.SSLError):
        return f"TLS failed ({error.reason or 'unreadable certificate'})"
    if isinstance(error, ConnectionError) and "SSL" in str(error):
        return "the URL's sslmode asks for TLS, and the server doesn't offer it"
    if isinstance(error, socket.gaierror):
        return "there is no host of that name"
    if isinstance(error, FileNotFoundError):
        return "a TLS certificate file or a socket that the URL names is missing"
    if isinstance(error, PermissionError | IsADirectoryError):
        return f"a TLS file or a socket can't be used ({str(error.strerror).lower()})"
    if isinstance(error, asyncpg.ClientConfigurationError):
        return f"a parameter in the URL is wrong ({str(error).splitlines()[0]})"
    if isinstance(error, OverflowError):
        return "the port must be from 1 to 65535"
    if isinstance(error, ValueError | IndexError):
        return "the URL is malformed; percent-encode any punctuation in the password"
    if isinstance(error, asyncpg.PostgresError):
        return _refusal(error)
    return cause_in_use(error)
