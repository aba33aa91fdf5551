"""/healthz and Prometheus /metrics."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.client import Sameday
from bot.config import ConfigError
from bot.discord_io.permissions import open_channel
from bot.discord_io.sender import RATE
from bot.errors import StorageError

GRACE_SECONDS = 300
BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3)


class Health:
    def __init__(self, bot: Sameday) -> None:
        self._bot, self._started = bot, bot.context.clock.now()
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        replies = Histogram(
            "sameday_reply_seconds",
            "Time to answer",
            ["outcome"],
            buckets=BUCKETS,
            registry=registry,
        )
        bot.context.responder.observe = lambda outcome, seconds: replies.labels(outcome).observe(
            seconds
        )
        Gauge("sameday_servers", "Servers on this process", registry=registry).set_function(
            lambda: len(bot.guilds)
        )
        self._checks = Gauge("sameday_healthy", "1 if a check passes", ["check"], registry=registry)

    async def _overdue(self) -> bool:
        """Whether a post that could go out has waited longer than posting to every server takes."""
        bot, context = self._bot, self._bot.context
        now = context.clock.now()
        patience = GRACE_SECONDS + 2 * len(bot.guilds) / (RATE * bot.share)
        return any(
            now - max(self._started, post.due_at) >= patience
            for post in await context.services.announcements.owed(context.shards, now)
            if open_channel(bot, post.server, post.channel)
        )

    async def check(self) -> dict[str, bool]:
        shards = self._bot.shards.values()
        checks = {
            "gateway": self._bot.is_ready() and not any(shard.is_closed() for shard in shards)
        }
        try:
            await self._bot.context.services.db.check()
            return checks | {"database": True, "announcements": not await self._overdue()}
        except StorageError:
            return checks | {"database": False, "announcements": False}

    async def healthz(self, request: web.Request) -> web.Response:
        checks = await self.check()
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(self, request: web.Request) -> web.Response:
        for name, passed in (await self.check()).items():
            self._checks.labels(name).set(passed)
        return web.Response(
            body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )


@asynccontextmanager
async def serving_health(bot: Sameday, host: str, port: int) -> AsyncIterator[None]:
    health, app = Health(bot), web.Application()
    app.add_routes([web.get("/healthz", health.healthz), web.get("/metrics", health.metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise ConfigError(
                f"HEALTH_PORT {port} can't be used on {host}: {error.strerror}."
            ) from None
        yield
    finally:
        await runner.cleanup()
