"""A record of what the bot sends, to check against Discord's schema.

When SAMEDAY_PAYLOADS names a file, each request's body is added to it as a line of JSON.
"""

import os
from pathlib import Path

import orjson

# Resolved at once, since tests change the working directory.
FILE = Path(name).resolve() if (name := os.environ.get("SAMEDAY_PAYLOADS")) else None


def record(method: str, path: str, body: object) -> None:
    if FILE and body is not None:
        with FILE.open("ab", buffering=0) as file:  # One write, as test processes share the file.
            file.write(orjson.dumps({"method": method, "path": path, "json": body}) + b"\n")
