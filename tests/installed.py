"""The package as others get it. It needs the network, so only `make wheel-test` runs it."""

import json
import os
import shutil
import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

from standin import BotProcess, StandIn
from standin.postgres import free_port
from standin.server import words_of
from tests.support.pythons import NEWEST, OLDEST, python

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, **options)


@contextmanager
def running(*command, **options):
    """In a process group of its own, so that what make starts is stopped too."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, start_new_session=True, **options
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def assert_serves_the_demo(process):
    announcement = next(line for line in process.stdout if "The demo is at" in line)
    with urllib.request.urlopen(announcement.split()[-1]) as page:
        assert b"SimCord" in page.read()


@pytest.mark.parametrize(
    ("version", "source"), [(OLDEST, "wheel"), (NEWEST, "wheel"), (OLDEST, "git"), (NEWEST, "git")]
)
async def test_play_demo_and_run_work_from_a_clean_install(tmp_path, version, source):
    run(python(version), "-m", "venv", "env")
    programs, package = tmp_path / "env" / "bin", f"git+file://localhost{ROOT}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
        package = next(tmp_path.glob("sameday-*.whl")).as_uri()
    install = programs / "pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt"
    sameday = programs / "sameday"

    run(*install, f"sameday @ {package}")
    solution = json.loads(run(sameday, "puzzle", "anagrams", "--solve", "--json"))["solution"]
    assert "Solved!" in run(sameday, "play", "anagrams", input="\n".join(solution))
    assert "demo extra" in subprocess.run([sameday, "demo"], capture_output=True, text=True).stderr
    async with (
        StandIn() as discord,
        BotProcess(discord, tmp_path, python=str(programs / "python")) as bot,
    ):
        assert "Ink Ladder" in words_of(await discord.slash(1, "ladder play"))
        assert await bot.stop() == 0

    run(*install, f"sameday[demo] @ {package}")
    with running(sameday, "demo", "--no-browser") as demo:
        assert_serves_the_demo(demo)


@pytest.mark.parametrize("version", [OLDEST, NEWEST])
def test_make_run_installs_only_what_the_settings_need(tmp_path, version):
    for name in run("git", "ls-files", cwd=ROOT).splitlines():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, name)
    make = "make", "run", f"PYTHON={python(version)}"

    def extras_after_failing_at(database):
        """The bot stops at a database that it can't use, before it would call Discord."""
        Path(".env").write_text(f"DISCORD_TOKEN=abc\nDATABASE_URL={database}\n")
        assert (
            "Can't use the database" in subprocess.run(make, capture_output=True, text=True).stderr
        )
        installed = run(".venv/bin/pip", "freeze")
        return [name for name in ("asyncpg", "simcord") if f"{name}==" in installed]

    assert extras_after_failing_at("sqlite:///Makefile/sameday.db") == []
    assert extras_after_failing_at(f"postgresql://127.0.0.1:{free_port()}/x") == ["asyncpg"]
    Path(".env").unlink()
    with running(*make, env=os.environ | {"BROWSER": "true"}) as demo:
        assert_serves_the_demo(demo)
