import os
import subprocess
import sys
from pathlib import Path

SAMEDAY = str(Path(sys.executable).with_name("sameday"))


def sameday(*args, typed=b"", **settings):
    """Run the installed command. It must never end in a traceback."""
    done = subprocess.run(
        [SAMEDAY, *map(str, args)],
        input=typed,
        env=os.environ | settings,
        capture_output=True,
        timeout=60,
    )
    done.out, done.err = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.err, done.err
    return done
