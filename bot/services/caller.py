"""Who is asking, where and when."""

from typing import NamedTuple

from bot.services.calendar import Calendar


class Caller(NamedTuple):
    player: int
    name: str
    server: int | None  # Only a server that the bot is in.
    at: int
    calendar: Calendar
    today: int
