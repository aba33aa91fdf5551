"""`sameday doctor`. It uses REST only, so it can run beside the bot and costs no identify."""

import sys
import time

from bot.cli.doctor.channel_trial import read_channel, try_channel
from bot.cli.doctor.checkup import Doctor
from bot.cli.doctor.database_checks import check_backups, check_database
from bot.cli.doctor.report import Report
from bot.cli.login import plain_login_errors
from bot.config import ConfigError, load_config
from bot.services import Services
from bot.store import database_at


async def examine(channel: str | None) -> None:
    """Given a channel, it also tries each kind of message there."""
    channel_id = None if channel is None else read_channel(channel)
    config, report = load_config(), Report()
    db = database_at(config.database)
    async with Doctor(Services(db, config.puzzle_timezone), report) as doctor:
        try:
            condition = await check_database(db, report)
            check_backups(db, report, time.time())
            with plain_login_errors():
                await doctor.check_discord(config.token, condition)
                if channel_id is not None:
                    await try_channel(doctor, channel_id)
        except ConfigError as error:
            report.fix("Discord", str(error))
        finally:
            await db.close()
    if not report.is_healthy:
        sys.exit(1)
