"""What wakes the bot's timed work."""

from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.cron import CronTrigger
from apscheduler.triggers.interval import IntervalTrigger

from bot.client import Sameday


def start_scheduler(bot: Sameday) -> AsyncIOScheduler:
    """A wake each minute, which includes every zone's hours, and a tick each second.

    A late one is better than none.
    """

    async def wake() -> None:
        bot.wake()

    async def tick() -> None:
        bot.tick()

    scheduler = AsyncIOScheduler(
        timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True}
    )
    scheduler.add_job(wake, CronTrigger(second=0, timezone=UTC))
    scheduler.add_job(tick, IntervalTrigger(seconds=1, timezone=UTC))
    scheduler.start()
    return scheduler
