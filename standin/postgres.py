"""Throwaway PostgreSQL and PgBouncer servers on loopback, from this machine's installations."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Self


def programs() -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _server_user() -> str | None:
    return "postgres" if os.geteuid() == 0 else None  # Neither server will run as root.


def _server_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="sameday-postgres-")
    if user := _server_user():
        shutil.chown(folder, user)
    return Path(folder)


class Cluster:
    """Keywords are added to the server's environment."""

    def __init__(self, **environment: str) -> None:
        self._names, self.port = itertools.count(), free_port()
        self._environment = os.environ | environment

    def _run(self, program: str, *args: str) -> None:
        subprocess.run(
            [shutil.which(program, path=programs()) or program, *args],
            user=_server_user(),
            cwd=self._folder,
            env=self._environment,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def __enter__(self) -> Self:
        self._folder = _server_folder()
        self._run("initdb", "-D", "data", "-U", "sameday", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.control("start")
        return self

    def __exit__(self, *_: object) -> None:
        self.control("stop")
        shutil.rmtree(self._folder)

    def control(self, action: str) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self._run("pg_ctl", action, "-D", "data", "-l", "log", "-m", "fast", "-o", options)

    def _execute(self, sql: str) -> None:
        self._run("psql", "-X", "-c", sql, f"postgresql://sameday@127.0.0.1:{self.port}/postgres")

    def new_database(self) -> str:
        name = f"sameday{next(self._names)}"
        self._execute(f"CREATE DATABASE {name}")
        return f"postgresql://sameday@127.0.0.1:{self.port}/{name}"

    def require_tls_and_password(self, password: str) -> Path:
        """From now on, be as a hosted service is. Returns the self-signed certificate."""
        data = self._folder / "data"
        self._run(
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2"),
            *("-subj", "/CN=sameday", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", "data/server.key", "-out", "data/server.crt"),
        )
        self._execute(f"ALTER ROLE sameday PASSWORD '{password}'")
        self._execute("ALTER SYSTEM SET ssl = on")
        (data / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256\n")
        self.control("restart")
        return data / "server.crt"


def pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class Pooler:
    """PgBouncer in transaction mode, which passes its clients round three connections."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster, self._port = cluster, free_port()

    def __enter__(self) -> Self:
        self._folder = _server_folder()
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._cluster.port} user=sameday\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self._port}\n"
            "unix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        self._process = subprocess.Popen(
            [pgbouncer() or "pgbouncer", "--quiet", "pgbouncer.ini"],
            user=_server_user(),
            cwd=self._folder,
        )
        while self._process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self._port)):
                return self
            time.sleep(0.02)
        raise RuntimeError("PgBouncer did not start")

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        shutil.rmtree(self._folder)

    def new_database(self) -> str:
        return self._cluster.new_database().replace(f":{self._cluster.port}/", f":{self._port}/")
