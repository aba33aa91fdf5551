"""Duels and shared boards in real processes, over real sockets."""

import asyncio
import signal
from contextlib import asynccontextmanager

from bot.discord_io.controls import SharedGuess
from bot.store import database_at
from bot.views.shared_boards import shared_screen
from standin import BotProcess, StandIn
from standin.faults import DROP
from standin.payloads import EPHEMERAL, GROUP_DM, User, channel_of, server_id
from standin.server import words_of
from tests.support.load import NOON
from tests.support.messages import text_in
from tests.support.services import started
from tests.support.together import button, match_id, solution_of

ANN, BOB, FIFTY = 1, 2, range(100, 150)


def was_refused(reply):
    """The process that doesn't hold the server redraws the card first, as for a user install."""
    messages = [reply, *reply.interaction.follow_ups]
    return any(m["flags"] & EPHEMERAL and "It cost nothing" in words_of(m) for m in messages)


@asynccontextmanager
async def stored(url):
    async with database_at(url) as db:
        yield await started(db)


async def test_fifty_people_tap_one_board_through_two_processes(tmp_path, cluster):
    url = cluster.new_database()
    async with StandIn(2, shard_count=2, now=NOON) as discord, stored(url) as services:

        def shard(number):
            return BotProcess(
                discord, tmp_path, DATABASE_URL=url, SHARD_COUNT="2", SHARD_IDS=str(number)
            )

        async def shuffle(player):
            for _ in range(4):
                seen = dict(discord.current(card))
                reply = await discord.tap(player, seen, button(seen, "Shuffle"), shard=player % 2)
                taps.append((player, reply))

        async def guess(player, form):
            reply = await discord.submit(player, card, form, words[player % 5], shard=player % 2)
            taps.append((player, reply))

        async with shard(0) as first, shard(1) as second:
            card, taps = await discord.slash(ANN, "coop", game="anagrams"), []
            number, discord.latency = match_id(card["components"]), 0.02
            words = await solution_of(services, number)
            await asyncio.gather(*map(shuffle, FIFTY))
            shuffles = len((await services.shared_boards.get(number)).attempt.moves)
            form = SharedGuess(number, shuffles, nonce=0).encode()
            await asyncio.gather(*(guess(player, form) for player in FIFTY))
            board = await services.shared_boards.get(number)
            expected = text_in(shared_screen(board).components)

            def played():
                return [player for player, reply in taps if not was_refused(reply)]

            await discord.until(lambda: len(played()) <= len(board.attempt.moves))
            await discord.until(lambda: words_of(discord.current(card)) == expected)
    assert len(board.attempt.moves) == shuffles + 1 > 1
    assert sorted(each.player for each in board.authors.values()) == sorted(played())
    assert f"Player {played()[-1]} **{words[played()[-1] % 5].upper()}**" in expected
    assert "Traceback" not in first.log + second.log


async def test_matches_outlive_kill_9_in_a_server_and_through_user_installs(tmp_path, file_url):
    async with StandIn(now=NOON) as discord:
        places = [discord.servers[0], server_id(7), GROUP_DM]

        async def tap(player, message, label):
            """The private reply, or else the card. A user install's comes after the card."""
            place = int(message["channel_id"]) - 1
            reply = await discord.tap(player, message, button(message, label), place)
            is_private = "custom_id" in reply or reply["flags"] & EPHEMERAL
            return reply if is_private else await reply.interaction.follow_up()

        async def answers(cards):
            async with stored(file_url) as services:
                return [await solution_of(services, match_id(c["components"])) for c in cards]

        async with BotProcess(discord, tmp_path) as bot:
            duels = [
                await discord.slash(ANN, "duel", p, game="word", member=User(BOB)) for p in places
            ]
            boards = [await discord.slash(ANN, "coop", place, game="anagrams") for place in places]
            words, racks, forms = await answers(duels), await answers(boards), []
            for duel, (word,) in zip(duels, words, strict=True):
                await discord.fill(ANN, await tap(ANN, await tap(ANN, duel, "Join"), "Guess"), word)
                forms.append(await tap(BOB, await tap(BOB, duel, "Join"), "Guess"))
            for board, rack in zip(boards, racks, strict=True):
                form = await tap(BOB, board, "Guess")
                move = await discord.fill(BOB, form, rack[0])
                assert (move.interaction.callback_type, move.interaction.follow_ups) == (7, [])
            # One more move is stored, and its reply is lost.
            form = await tap(ANN, discord.current(boards[0]), "Guess")
            discord.interactions.faults += [DROP] * 5
            lost = asyncio.create_task(discord.fill(ANN, form, racks[0][1]))
            await discord.until(lambda: len(discord.interactions.faults) < 5)
            await bot.stop(signal.SIGKILL)
            lost.cancel()
            discord.interactions.faults.clear()
        discord.clock_offset += 20 * 60
        async with BotProcess(discord, tmp_path) as bot:
            await discord.until(lambda: "2 of 5" in words_of(discord.current(boards[0])))
            for form, (word,) in zip(forms, words, strict=True):
                assert "Solved!" in words_of(await discord.fill(BOB, form, word))
            await discord.until(lambda: "Player 1 wins" in words_of(discord.current(duels[0])))
            for duel in duels[1:]:
                assert "Player 1 wins" not in words_of(discord.current(duel))
                assert "**You** 1/6" in words_of(await tap(ANN, duel, "Compare"))
                assert "Player 1 wins" in words_of(discord.current(duel))
            for board, rack in zip(boards, racks, strict=True):
                form = await tap(BOB, discord.current(board), "Guess")
                assert "Solved together" in words_of(await discord.fill(BOB, form, " ".join(rack)))
    assert {edit.channel for edit in discord.rest.edits} == {channel_of(places[0])}
    assert "Traceback" not in bot.log
