"""Keeping the database from growing for nothing. Nothing that a player played is deleted."""

from bot.services.calendar import DAY, first_days
from bot.services.calendars import Calendars
from bot.store import backups, pruning
from bot.store.database import Database

KEPT_DAYS = 8  # Of scoreboards, their cards and the ledger of posts.
MATCH_CARD_DAYS = 30


class Upkeep:
    def __init__(self, db: Database, calendars: Calendars) -> None:
        self._db, self._calendars = db, calendars

    async def each_minute(self, now: float) -> None:
        """Drop secrets whose time is up, and make the day's backup if there is none."""
        await pruning.expired_hashes(self._db, int(now))
        await pruning.dead_tokens(self._db, int(now))
        await backups.keep_daily_copy(self._db, now)

    async def prune(self, now: float) -> None:
        first_kept = self._calendars.host.day(now) - KEPT_DAYS
        await pruning.old_totals(self._db, first_days(first_kept))
        await pruning.old_days(self._db, first_kept)
        await pruning.untouched_practice(self._db, int(now) - DAY)
        await pruning.old_match_cards(self._db, int(now) - MATCH_CARD_DAYS * DAY)
