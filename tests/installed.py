"""The package as others get it. It needs the network, so only `make wheel-test` runs it."""

import json
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from standin import BotProcess, StandIn
from standin.server import words_of
from tests.support.pythons import python

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, **options)


@pytest.mark.parametrize(
    ("version", "source"), [("3.11", "wheel"), ("3.13", "wheel"), ("3.11", "git"), ("3.13", "git")]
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
    with subprocess.Popen(
        [sameday, "demo", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            with urllib.request.urlopen(demo.stdout.readline().split()[-1]) as page:
                assert b"SimCord" in page.read()
        finally:
            demo.terminate()
