"""The use cases, called directly, for tests that need both databases or a race."""

from zoneinfo import ZoneInfo

from bot.records.boards import daily as daily_id
from bot.services import Services
from bot.services.calendar import Calendar
from bot.services.caller import Caller
from tests.support.games import daily

UTC = Calendar(ZoneInfo("UTC"))
SERVER = 1 << 60


def caller(day, hour=12, player=1, server=SERVER):
    return Caller(player, f"P{player}", server, int(UTC.moment(day) + 3600 * hour), UTC, day)


async def started(db, secret=""):
    services = Services(db, UTC.zone, secret)
    await services.start(UTC.moment(0))
    return services


async def win(services, who, game, day=None):
    day = who.today if day is None else day
    for move in daily(game, day).solution:
        result = await services.play.act(who, daily_id(game, day), move)
    return result


async def nobody_left(server, players):
    return ()
