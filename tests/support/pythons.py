import os
import shutil
from pathlib import Path

import pytest

PYENV = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")


def python(version):
    """Another Python on this machine, or else the test is skipped."""
    found = next(PYENV.glob(f"versions/{version}*/bin/python"), None) or shutil.which(
        f"python{version}"
    )
    return str(found or pytest.skip(f"Python {version} is not installed"))
