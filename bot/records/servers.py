"""A server's settings, and its entries in the ledger of posts."""

from typing import NamedTuple

QUIET, LIVELY = "quiet", "lively"
SENDING, POSTED, REFUSED = "sending", "posted", "refused"


class ServerSettings(NamedTuple):
    channel: int | None = None
    role: int | None = None
    thread: int = 0
    muted_games: str = ""  # Keys, separated by spaces.
    zone: str | None = None  # None follows the host's.
    floor_day: int = 0
    hour: int = 0
    activity: str = LIVELY
    coop: int = 0


class LedgerEntry(NamedTuple):
    status: str
    claimed_at: int
    thread: int | None


class Shards(NamedTuple):
    """The part of a bot that one process serves."""

    total: int = 1
    ids: tuple[int, ...] = (0,)
