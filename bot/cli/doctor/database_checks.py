"""The doctor's checks of the database and its backups. A running bot may be using them."""

from enum import Enum, auto

from bot.cli.doctor.report import Report
from bot.errors import NoData, StorageError
from bot.services.calendar import DAY, HOUR
from bot.store.backups import newest_copy
from bot.store.database import Database, migrations
from bot.store.sqlite import SQLite
from puzzles.formats import count

OVERDUE = 2 * DAY


class Condition(Enum):
    UNUSABLE = auto()
    OLD_FORMAT = auto()  # It is only read.
    CURRENT = auto()


async def check_database(db: Database, report: Report) -> Condition:
    try:
        await db.open(as_found=True)
        if await db.version() < len(migrations()):
            report.ok("Database", f"{db.where}, in an older format. `sameday run` will upgrade it.")
            return Condition.OLD_FORMAT
        await db.check()
    except NoData:
        report.ok("Database", f"none yet at {db.where}. `sameday run` will make it.")
    except StorageError as error:
        report.fix("Database", str(error), "Check DATABASE_URL.")
    else:
        report.ok("Database", db.where)
        return Condition.CURRENT
    return Condition.UNUSABLE


def _age(seconds: float) -> str:
    if seconds < HOUR:
        return "under an hour"
    if seconds < OVERDUE:
        return count(int(seconds // HOUR), "hour")
    return count(int(seconds // DAY), "day")


def check_backups(db: Database, report: Report, now: float) -> None:
    if not isinstance(db, SQLite):
        return report.ok("Backups", "none are made of PostgreSQL. `sameday backup` makes one.")
    try:
        made_at = newest_copy(db)
    except OSError as error:
        return report.fix("Backups", f"Can't look in {db.path.parent}: {error.strerror}.")
    if made_at is None:
        return report.ok("Backups", "none yet. The bot makes one each day that it runs.")
    finding = f"the newest daily copy is {_age(now - made_at)} old."
    if now - made_at < OVERDUE:
        return report.ok("Backups", finding)
    return report.fix("Backups", finding, "Start the bot, or if it is running, see its log.")
