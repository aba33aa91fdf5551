"""Posting share grids: in the day's thread if there is one, and otherwise where they were asked for."""

from contextlib import suppress

import discord

from bot.cogs.base import Cog, tap
from bot.cogs.desk import UNREACHABLE
from bot.views.boards import puzzle_name
from bot.views.kit import Screen, notice
from bot.views.shares import day_share_screen, share_screen
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.typed import Rejected


async def _post(cog: Cog, interaction: discord.Interaction, day: int, screen: Screen) -> Screen:
    visit, screen.new = cog.visit(interaction), True
    await cog.arcade.play.enrol(visit)
    post = (
        await cog.arcade.announcements.entry(visit.server, day)
        if visit.server and day >= 0
        else None
    )
    if (
        post
        and post.thread
        and post.thread != interaction.channel_id
        and _may_speak(interaction, post.channel)
    ):
        with suppress(*UNREACHABLE):  # The thread may have been deleted or locked.
            thread = cog.bot.get_partial_messageable(post.thread)
            await cog.services.courier.send(
                thread, screen, f"{post.thread}:{visit.player}:{screen.components}"
            )
            return notice(f"Shared in <#{post.thread}>.")
    return screen


def _may_speak(interaction: discord.Interaction, channel_id: int) -> bool:
    """The bot must not carry a grid into a channel that is closed to the player."""
    channel = interaction.guild and interaction.guild.get_channel(channel_id)
    member = interaction.user
    return bool(
        channel
        and isinstance(member, discord.Member)
        and channel.permissions_for(member).view_channel
    )


async def share_board(
    cog: Cog, interaction: discord.Interaction, game: AnyGame, number: int | None
) -> Screen:
    visit = cog.visit(interaction)
    turn = await cog.arcade.play.finished(visit, game, number)
    if not turn or not turn.ending:
        name = puzzle_name(game, cog.today(interaction) if number is None else number)
        raise Rejected(f"Finish {name} first, and then you can share it.")
    screen = share_screen(visit.name, game, turn.number, turn.ending, turn.look.contrast)
    return await _post(cog, interaction, turn.number, screen)


class Sharing(Cog):
    @tap("share")
    async def share(self, interaction: discord.Interaction, key: str, number: str) -> Screen:
        return await share_board(self, interaction, GAMES[key], int(number))

    @tap("shareday")
    async def share_day(self, interaction: discord.Interaction, number: str) -> Screen:
        visit = self.visit(interaction)
        day = await self.arcade.players.day(visit.player, int(number))
        if not (
            endings := {
                key: ending for key, ending in day.opened.items() if ending and ending.counted
            }
        ):
            raise Rejected("Finish a puzzle first, and then you can share your day.")
        look = (await self.arcade.players.settings(visit.player)).look
        return await _post(
            self, interaction, day.number, day_share_screen(visit.name, day, endings, look.contrast)
        )
