"""Watching what the bot posts and edits in SimCord, and doing what admins and hosts do to it."""

import discord
from simcord.backend.models.channel import Overwrite, OverwriteType

from bot.records.boards import daily as daily_id
from tests.support.games import daily
from tests.support.world import Seen

MISSES = ["fjord", "nymph", "waltz", "vexed", "glyph"]


def sends(world, channel):
    path = f"/channels/{channel.id}/messages"
    return [r for r in world.env.http_requests if r.method == "POST" and r.path == path]


def edits(world, channel):
    path = f"/channels/{channel.id}/messages/"
    return [r for r in world.env.http_requests if r.method == "PATCH" and r.path.startswith(path)]


def words(seen):
    """A message's text as it reads, without bold or small type, or no-break spaces."""
    return seen.text.replace("**", "").replace("-# ", "").replace("\N{NO-BREAK SPACE}", " ")


def latest(server):
    return words(server.posts()[-1])


def dms(player):
    return [Seen(message) for message in player.actor.user.dm_channel.history()]


def day_numbers(server):
    return [int(post.text.split("#")[4].split()[0]) for post in server.posts()]


async def wake_at(world, day, clock="00:00", zone=None):
    await world.go_to(day, clock, zone)
    await world.wake()


async def delete(server, seen):
    server.world.env.backend.delete_message(server.channel.id, seen.message.id)
    await server.world.env.settle()


async def deny(server, **permissions):
    """Take these from everyone in the server's channel, and give back any others."""
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(server.guild.id, OverwriteType.ROLE, deny=denied)
    server.world.env.backend.set_overwrite(server.channel.id, overwrite)
    await server.world.env.settle()


async def play(server, player, game, moves):
    """Today's puzzle, through the services, which is quicker than through SimCord."""
    world = server.world
    caller = await world.caller(player, server)
    for move in moves:
        await world.services.play.act(caller, daily_id(game, caller.today), move)


async def win(server, player, game="word", misses=0):
    today = (await server.world.caller(player, server)).today
    await play(server, player, game, [*MISSES[:misses], *daily(game, today).solution])
