"""Work that needs no Discord: generators, and the command line."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.large import large_database
from benchmarks.report import row, table
from puzzles.games import GAMES
from puzzles.seed import Seed
from standin import BotProcess, StandIn
from standin.postgres import Cluster, programs

SAMEDAY = str(Path(sys.executable).with_name("sameday"))


def _milliseconds(command: list[str], **options: object) -> float:
    began = time.perf_counter()
    subprocess.run(
        command, check=True, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL, **options
    )
    return 1000 * (time.perf_counter() - began)


async def generation(folder: Path) -> None:
    table("Generating a year, under a fresh secret", "Game", "Median ms", "Worst ms")
    secret = os.urandom(8).hex()
    for key, game in GAMES.items():
        times = []
        for day in range(365):
            began, seed = time.perf_counter(), Seed(key, day, secret)
            game.generate(seed)
            times.append(1000 * (time.perf_counter() - began))
        row(key, f"{statistics.median(times):.1f}", f"{max(times):.0f}")


async def command_line(folder: Path) -> None:
    table("The command line, start-up included", "Command", "Median ms")
    environment = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(folder), "HOME": str(folder)}
    for command in (
        "--help",
        "puzzle word",
        "puzzle word --count 3650 --json",
        "puzzle word --day friday",
        "play ladder",
    ):
        times = [
            _milliseconds([SAMEDAY, *command.split()], env=environment, cwd=folder)
            for _ in range(5)
        ]
        row(f"sameday {command}", f"{statistics.median(times):,.0f}")
    for size in ("empty", "1,000,000 results"):
        async with StandIn(strict=False) as discord:
            began, bot = time.perf_counter(), await BotProcess(discord, folder).start()
            await discord.until(lambda: discord.gateway.sessions)
            row(
                f"sameday run, until connected: {size}",
                f"{1000 * (time.perf_counter() - began):,.0f}",
            )
            await bot.stop()
            began = time.perf_counter()
            await (await BotProcess(discord, folder, "doctor").start()).wait()
            row(f"sameday doctor: {size}", f"{1000 * (time.perf_counter() - began):,.0f}")
        await large_database(folder)
    began = time.perf_counter()
    with subprocess.Popen(
        [SAMEDAY, "demo", "--no-browser"], env=environment, cwd=folder, stdout=subprocess.PIPE
    ) as demo:
        demo.stdout.readline()
        row("sameday demo, until its page is up", f"{1000 * (time.perf_counter() - began):,.0f}")
        demo.terminate()


def _transfer(name: str, folder: Path, database: str, *args: str) -> None:
    began = time.perf_counter()
    process = subprocess.Popen(
        [SAMEDAY, *args], env={"DATABASE_URL": database}, cwd=folder, stdout=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text()
        peak = max(peak, int((status.partition("VmHWM:")[2].split() or [0])[0]))
        time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"{name} failed")
    row(name, f"{time.perf_counter() - began:.1f}", f"{peak / 1000:.0f}")


async def transfer(folder: Path) -> None:
    path = await large_database(folder)
    table(
        f"Excuse, backup and copy at 1,000,000 results ({path.stat().st_size / 1e6:.0f} MB)",
        "Work",
        "Seconds",
        "Peak MB",
    )
    url = f"sqlite:///{path}"
    _transfer("Excuse yesterday", folder, url, "excuse", "yesterday")
    _transfer("Back up SQLite", folder, url, "backup", "backup.db")
    _transfer(
        "Restore it with copy", folder, url, "copy", "sqlite:///backup.db", "sqlite:///restored.db"
    )
    if programs():
        with Cluster() as cluster:
            postgres = cluster.new_database()
            _transfer("Copy to PostgreSQL", folder, url, "copy", url, postgres)
            _transfer("Back up PostgreSQL", folder, postgres, "backup", "from-postgres.db")
