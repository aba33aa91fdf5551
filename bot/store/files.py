"""Where database files go, and making them so that they are private and never half written."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import StorageError

PARTIAL = ".partial"  # Ends the name of a folder in which a file is being made.
SPARE_BYTES = 50_000_000  # What a copy leaves free, so that the live file can still grow.


def full_path(typed: str) -> Path:
    """Where a database file is, or is to go. A folder is refused."""
    try:
        path = Path(typed).expanduser().absolute()
    except RuntimeError:
        raise StorageError(f"There is no home folder for {Path(typed).parts[0]}.") from None
    # Unlike Path.is_dir, this leaves a lack of permission for the opening to report.
    if typed.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112
        raise StorageError(f"{path} is a folder. Name a file, such as {path / 'sameday.db'}.")
    return path


def create_private(path: Path) -> None:
    """A new file for its owner alone. SQLite gives its WAL files the same mode."""
    os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def check_room(folder: Path, size: int) -> None:
    needed = size + SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise StorageError(f"the disk is too full for a copy, which needs {needed / 1e6:,.0f} MB")


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """An empty private file, which takes the place of `path` only if the block ends well."""
    with TemporaryDirectory(prefix=f"{path.name}.", suffix=PARTIAL, dir=path.parent) as folder:
        unfinished = Path(folder) / "unfinished"
        create_private(unfinished)
        yield unfinished
        # SQLite would replay an earlier database's journal into the new one.
        for suffix in ("-wal", "-shm", "-journal"):
            beside(path, suffix).unlink(missing_ok=True)
        unfinished.replace(path)
