"""Opt-in reminders, each sent once."""

from functools import partial

from bot.cogs.base import Cog
from bot.discord_io.context import BotContext
from bot.discord_io.dm_opener import DmOpener
from bot.discord_io.errors import retried_next_pass
from bot.discord_io.outlet import ChannelOutlet
from bot.discord_io.screen import Screen
from bot.services.reminders import DueReminder
from bot.views.today import reminder_marker, reminder_screen


class RemindersCog(Cog):
    def __init__(self, context: BotContext) -> None:
        super().__init__(context)
        self._dms = DmOpener(context.bot, context.sender)
        self._reminding = False
        self._started_at = self.now()

    @Cog.listener()
    async def on_due(self) -> None:
        if 0 not in self.context.shards.ids or self._reminding:  # DMs belong to shard 0.
            return
        self.context.delay_shutdown()
        self._reminding = True
        self._dms.begin_pass()
        try:
            with retried_next_pass("Reminding"):
                now = self.now()
                due = await self.services.reminders.due(now)
                await self.context.sender.each(due, partial(self._remind, now))
        finally:
            self._reminding = False

    async def _remind(self, now: float, due: DueReminder) -> None:
        has_channel = due.reminder.dm_channel is not None
        if self._dms.is_spent and not has_channel:
            return
        with retried_next_pass("A reminder"):
            await self.services.reminders.deliver(
                due,
                now,
                partial(self._dms.open, due.reminder.player),
                partial(self._outlet, due, now),
                look_first=has_channel and due.due_at < self._started_at,
            )

    def _outlet(self, due: DueReminder, now: float, channel: int) -> ChannelOutlet:
        async def draw() -> Screen:
            day = await self.services.players.day(due.reminder.player, None, due.day)
            return reminder_screen(day, due.day_ends_at)

        marker = reminder_marker(due.day)
        return ChannelOutlet(
            self.bot, self.context.sender, channel, marker, draw, can_look=True, meant_for=now
        )
