"""A throwaway PostgreSQL server on loopback, from whichever installation is on this machine."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Self


def programs() -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Cluster:
    def __init__(self) -> None:
        self._names, self._port = itertools.count(), free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.

    def _run(self, program: str, *args: str) -> None:
        command = [str((programs() or Path()) / program), *args]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )

    def __enter__(self) -> Self:
        self._folder = tempfile.mkdtemp(prefix="sameday-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "sameday", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.control("start")
        return self

    def __exit__(self, *_: object) -> None:
        self.control("stop")
        shutil.rmtree(self._folder)

    def control(self, action: str) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k ''"
        self._run("pg_ctl", action, "-D", "data", "-l", "log", "-m", "fast", "-o", options)

    def new_database(self) -> str:
        name = f"sameday{next(self._names)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "sameday", name)
        return f"postgresql://sameday@127.0.0.1:{self._port}/{name}"
