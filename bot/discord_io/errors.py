"""What Discord's refusals mean, and how to log them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.errors import StorageError
from bot.services.delivery import ChannelClosed, NotSent
from bot.services.reminders import DmsClosed

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008
DMS_OFF = (50007, 50278)
DMS_TOO_FAST = 40003
# Codes that are about the bot as a whole, whatever status they come with.
_BOT_WIDE = (0, 20012, 40001, 40002, DMS_TOO_FAST, 40004, 40333, 50014)


class MessageGone(ChannelClosed):
    """It, or its channel, has been deleted."""


def describe(error: Exception) -> str:
    """Safe to log: aiohttp's own messages may hold a URL with an interaction's token in it."""
    if isinstance(error, discord.HTTPException):
        reason = " ".join(error.text.split())[:300] if error.code else ""
        return f"Discord answered {error.status} (code {error.code}) {reason}".rstrip()
    return f"the connection failed ({type(error).__name__})"


def is_refusal(error: Exception) -> bool:
    """Discord said no, so nothing landed, and asking again at once wouldn't help."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


@contextmanager
def refusals_explained() -> Iterator[None]:
    """Turn Discord's refusals into the services' own, by whether they are about one channel."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        if error.code in DMS_OFF:
            raise DmsClosed(describe(error)) from error
        if error.status == 401 or error.code in _BOT_WIDE:
            raise NotSent(describe(error)) from error
        if error.code in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE):
            raise MessageGone(describe(error)) from error
        raise ChannelClosed(describe(error)) from error


@contextmanager
def retried_next_pass(what: str) -> Iterator[None]:
    """Timed work is idempotent, so the next pass makes good a failure."""
    try:
        yield
    except StorageError as error:
        log.warning("%s will wait, because the database failed: %s", what, error)
    except NotSent as error:
        log.warning("%s will wait: %s", what, error)
    except UNREACHABLE as error:
        log.warning("%s failed: %s", what, describe(error))
