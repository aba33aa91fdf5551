"""Posting share grids: in the day's thread if there is one, or else where they were asked for."""

from contextlib import suppress

import discord

from bot.cogs.base import Cog, tap
from bot.discord_io.components import Screen, notice
from bot.discord_io.responder import UNREACHABLE
from bot.views.shares import day_share_screen, share_screen
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.typed import Rejected


async def _days_thread(
    cog: Cog, interaction: discord.Interaction, day: int
) -> discord.Thread | None:
    """Only if it is still wanted and open, and both the bot and the player may post in it."""
    guild, member = cog.bot.get_guild(interaction.guild_id or 0), interaction.user
    if guild is None or day < 0 or not isinstance(member, discord.Member):
        return None
    post = await cog.services.announcements.entry(guild.id, day)
    thread = guild.get_thread(post.thread) if post and post.thread else None
    if not thread or not thread.parent or thread.locked or thread.id == interaction.channel_id:
        return None
    allowed = all(
        thread.permissions_for(who).send_messages_in_threads for who in (guild.me, member)
    )
    return thread if allowed and (await cog.services.servers.setup(guild.id)).thread else None


async def _post(cog: Cog, interaction: discord.Interaction, day: int, screen: Screen) -> Screen:
    screen.new = True
    await cog.services.play.enrol(caller := cog.caller(interaction))
    if interaction.custom_id:  # A double tap must not post twice.
        tapped = caller.player, interaction.channel_id, interaction.custom_id
        cog.context.share_taps.admit(tapped, caller.at)
    if thread := await _days_thread(cog, interaction, day):
        with suppress(*UNREACHABLE):
            key = f"{thread.id}:{interaction.user.id}:{screen.components}"
            await cog.context.sender.send(thread, screen, key)
            return notice(f"Shared in {thread.mention}.")
    return screen


async def share_board(
    cog: Cog, interaction: discord.Interaction, game: AnyGame, number: int | None
) -> Screen:
    caller = cog.caller(interaction)
    turn = await cog.services.play.finished(caller, game, number)
    if not turn or not turn.ending:
        name = game.name(cog.today(interaction) if number is None else number)
        raise Rejected(f"Finish {name} first, and then you can share it.")
    screen = share_screen(caller.name, game, turn.number, turn.ending, turn.display.contrast)
    return await _post(cog, interaction, turn.number, screen)


class Sharing(Cog):
    @tap("share")
    async def share(self, interaction: discord.Interaction, key: str, number: str) -> Screen:
        return await share_board(self, interaction, GAMES[key], int(number))

    @tap("shareday")
    async def share_day(self, interaction: discord.Interaction, number: str) -> Screen:
        caller = self.caller(interaction)
        day = await self.services.players.day(caller.player, int(number))
        if not (
            endings := {
                key: ending for key, ending in day.opened.items() if ending and ending.counted
            }
        ):
            raise Rejected("Finish a puzzle first, and then you can share your day.")
        display = (await self.services.players.settings(caller.player)).display
        return await _post(
            self,
            interaction,
            day.number,
            day_share_screen(caller.name, day, endings, display.contrast),
        )
