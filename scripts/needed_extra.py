"""For `make run`: prints the extra that the settings call for, or `base` if they need none."""

from bot.config import ConfigError, load_config
from bot.store import POSTGRES


def needed_extra() -> str:
    try:
        config = load_config()
    except ConfigError:  # `sameday run` reports it next.
        return "base"
    if not config.discord_token:
        return "demo"
    return "postgres" if config.database.startswith(POSTGRES) else "base"


print(needed_extra())
