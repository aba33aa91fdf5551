"""Days and their hours in one time zone."""

from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from puzzles.seed import date_of, day_of
from puzzles.typed import Rejected, quoted

HOUR = 3600
DAY = 24 * HOUR
GRACE = HOUR  # A board opened on its day still counts this long after the day's end.


@dataclass(frozen=True, slots=True)
class Calendar:
    zone: ZoneInfo
    floor: int = 0  # A change of zone never turns the day back past this.

    def day(self, at: float) -> int:
        return max(self.floor, day_of(datetime.fromtimestamp(at, self.zone).date()))

    def moment(self, day: int, hour: int = 0) -> int:
        """When the clocks show this hour of that day."""
        return int(datetime.combine(date_of(day), time(hour), self.zone).timestamp())

    def end(self, day: int) -> int:
        return self.moment(day + 1)

    def deadline(self, day: int) -> int:
        return self.end(day) + GRACE


# The last and the first places where a day begins. These zones' signs are reversed.
LATEST, EARLIEST = Calendar(ZoneInfo("Etc/GMT+12")), Calendar(ZoneInfo("Etc/GMT-14"))


def read_hour(text: str) -> int:
    if text not in map(str, range(24)):
        raise Rejected(f"{quoted(text)} isn't an hour. Give one from 0 to 23.")
    return int(text)


def first_days(day: int) -> dict[str, int]:
    """Where each period of totals that holds this day begins. Weeks begin on Monday."""
    return {"week": day - day % 7, "month": day + 1 - date_of(day).day, "all": 0}
