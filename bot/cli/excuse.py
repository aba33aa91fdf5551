"""`sameday excuse`: a day that breaks nobody's streak."""

import time

import click

from bot.cli.transfer import existing
from bot.config import load_config
from bot.services.calendar import EARLIEST, Calendar
from bot.services.streaks import Streaks
from bot.services.typed_days import read_day
from bot.store.database import migrations
from puzzles.seed import date_of
from puzzles.typed import Rejected

MOST_AHEAD = 366


async def excuse_day(typed: str) -> None:
    config = load_config()
    day = read_day(typed, Calendar(config.puzzle_timezone).day(time.time()))
    if day > EARLIEST.day(time.time()) + MOST_AHEAD:
        raise Rejected(f"#{day} is {date_of(day)}, which is more than a year away.")
    async with existing(config.database) as db:
        if await db.version() < len(migrations()):  # An older bot may still be using it.
            raise Rejected(f"{db.where} is in an older format. `sameday run` upgrades it.")
        await Streaks(db).excuse(day)
    click.echo(f"#{day}, {date_of(day)}, is excused: it breaks no streak and spends no freeze.")
