"""A real bot process, pointed at the stand-in."""

import asyncio
import os
import signal
import sys
from pathlib import Path
from typing import Self

from standin.payloads import TOKEN
from standin.server import StandIn

LAUNCHER = Path(__file__).with_name("launch.py")
SETTINGS = ("DISCORD_", "DATABASE_", "PUZZLE_", "SHARD_", "HEALTH_", "LOG_")


class BotProcess:
    """Runs in `folder`, and takes its settings as keywords, so a developer's own never reach it."""

    def __init__(
        self,
        discord: StandIn,
        folder: Path,
        command: str = "run",
        program: str = "bot.cli:app",
        python: str = sys.executable,
        **settings: str,
    ) -> None:
        self._discord, self._folder = discord, folder
        self._argv = [
            python,
            "-P",
            str(LAUNCHER),
            discord.url,
            str(discord.clock_offset),
            program,
            *command.split(),
        ]
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)
        }
        defaults = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": f"sqlite:///{folder / 'sameday.db'}"}
        self._environment = inherited | defaults | settings
        self.log = ""

    async def start(self) -> Self:
        self._process = await asyncio.create_subprocess_exec(
            *self._argv,
            cwd=self._folder,
            env=self._environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.pid, self._reader = self._process.pid, asyncio.create_task(self._read())
        return self

    async def _read(self) -> None:
        while self._process.stdout and (line := await self._process.stdout.readline()):
            self.log += line.decode()

    async def __aenter__(self) -> Self:
        await self.start()
        try:
            await self._discord.until(lambda: "Ready in" in self.log or self._reader.done())
        finally:
            if "Ready in" not in self.log:
                await self.stop(signal.SIGKILL)
                raise RuntimeError(f"The bot did not start:\n{self.log}")
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop(signal.SIGKILL)

    async def wait(self) -> int:
        async with asyncio.timeout(30):
            await self._reader
            return await self._process.wait()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        if self._process.returncode is None and not self._reader.done():
            os.kill(self.pid, how)
        return await self.wait()

    def megabytes(self) -> float:
        """Resident memory. Linux only."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
