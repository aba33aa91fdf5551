"""Finding a match's card and its answer, for tests of playing together."""

from bot.discord_io.custom_ids import Control
from puzzles import words
from tests.support.messages import parts
from tests.support.world import Seen


def ids_in(components):
    return [part["custom_id"] for part in parts(components) if "custom_id" in part]


def match_id(components):
    """Of the match that a card's controls belong to."""
    controls = map(Control.decode, ids_in(components))
    return next(each.match_id for each in controls if hasattr(each, "match_id"))


def button(message, label):
    """The id of a button on one of the stand-in's messages."""
    return next(p["custom_id"] for p in parts(message["components"]) if p.get("label") == label)


async def solution_of(services, number):
    match = await services.matches.get(number)
    return (await services.library.puzzle(match.puzzle_id)).solution


async def solution(world, card):
    return await solution_of(world.services, match_id(card.components))


def misses(answer, count):
    """Five-letter guesses that are wrong."""
    return [word for word in words.common(5)[: count + 1] if word != answer][:count]


def as_now(server, card):
    """A public message as it is now."""
    return next(Seen(each) for each in server.channel.history() if each.id == card.message.id)


def private_reply(seen):
    """Where a card can only be edited by a tap, the private reply follows the redrawn card."""
    return seen if seen.private else seen.then[0]


async def solve(player, card, game):
    """Join, and type the solution."""
    await player.tap(card, "Join")
    for move in await solution(player.world, card):
        board = await player.guess(game, move)
    assert "Solved!" in board
    return board


async def resign(player, card):
    board = private_reply(await player.tap(card, "Join"))
    return await player.tap(await player.tap(board, "Give up"), "Give up")


async def set_word(player, word):
    return await player.submit(await player.actor.slash(player.channel, "setword"), word)


async def erase(player):
    await player.tap(await player.slash("mydata delete"), "Erase it all")


async def remove_bot(server):
    """Members can still call the bot there, as they can through a user install."""
    server.world.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.world.env.settle()
