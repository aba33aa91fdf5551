import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

OLDEST, NEWEST = "3.11", "3.15"  # .ci/run installs these.
PYENV = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")


def python(version):
    """Another Python on this machine. If it is missing the test is skipped, or in CI may fail."""
    for folder in (*PYENV.glob(f"versions/{version}*/bin"), *os.get_exec_path()):
        program = str(Path(folder) / f"python{version}")
        with suppress(OSError, subprocess.CalledProcessError):  # A pyenv shim may lead nowhere.
            subprocess.run([program, "-c", ""], check=True, capture_output=True)
            return program
    required = os.environ.get("CI") and version in (OLDEST, NEWEST)
    return (pytest.fail if required else pytest.skip)(f"Python {version} is not installed")
