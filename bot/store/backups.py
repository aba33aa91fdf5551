"""The daily copies that a SQLite database keeps beside itself, none for longer than a week."""

import asyncio
import logging
import os
import re
import shutil
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from bot.errors import StorageError
from bot.store.database import Database
from bot.store.files import PARTIAL, beside
from bot.store.sqlite import SQLite

DAY = 86400
WEEK = 7 * DAY
_DAILY = r"\.daily-[0-9]{4}-[0-9]{2}-[0-9]{2}"
_BEFORE_UPGRADE = r"\.format[0-9]+(-[0-9]+)?"
_UNFINISHED = rf"({_DAILY}|{_BEFORE_UPGRADE})\.\w+{re.escape(PARTIAL)}"

log = logging.getLogger(__name__)


def _made_at(db: SQLite, suffix: str) -> dict[Path, float]:
    """The files named as the database plus this pattern, each with its Unix time."""
    name = re.compile(re.escape(db.path.name) + suffix)
    paths = filter(lambda path: name.fullmatch(path.name), db.path.parent.iterdir())
    return {path: path.stat().st_mtime for path in paths}


def _remove_expired(db: SQLite, now: float) -> None:
    """Old copies hold data that players have since erased."""
    for path, made in _made_at(db, _DAILY).items():
        # By whole days, so that there are seven. One from a wrong clock's future would outstay.
        if not 0 <= now // DAY - made // DAY < 7:
            path.unlink(missing_ok=True)
    for path, made in _made_at(db, _BEFORE_UPGRADE).items():
        if now - made >= WEEK:
            path.unlink(missing_ok=True)
    for folder, made in _made_at(db, _UNFINISHED).items():  # Left by a crash.
        if now - made >= DAY:
            shutil.rmtree(folder)


def _keep(db: SQLite, today: Path, now: float) -> None:
    _remove_expired(db, now)
    if not today.exists():
        db.copy_to(today)
        os.utime(today, (now, now))


@lru_cache(maxsize=1)
def _warn_once(path: Path, cause: str) -> None:
    """The cache keeps a lasting fault to one line a day, not one a minute."""
    log.warning("Can't make the daily backup %s: %s. Still trying.", path, cause)


async def keep_daily_copy(db: Database, now: float) -> None:
    """Make this UTC day's copy if it is missing, and remove expired ones. Trouble is logged."""
    if not isinstance(db, SQLite):
        return
    today = beside(db.path, f".daily-{datetime.fromtimestamp(now, UTC).date()}")
    try:
        await asyncio.to_thread(_keep, db, today, now)
    except OSError as error:
        _warn_once(today, str(error.strerror).lower())
    except StorageError as error:
        _warn_once(today, str(error))


def newest_copy(db: SQLite) -> float | None:
    """When the newest daily copy was made, if there is one."""
    if not db.path.exists():
        return None
    return max(_made_at(db, _DAILY).values(), default=None)
