"""/coop and the day's shared board."""

import discord
import pytest

from bot.services.shared_boards import SHAREABLE
from puzzles import words
from tests.support.together import as_now, erase, misses, solution
from tests.support.world import DAY


def shared_cards(server):
    return [seen for seen in server.public() if "hared board" in seen.text.splitlines()[0]]


async def solve_together(world, card, players):
    for turn, move in enumerate(await solution(world, card)):
        card = await players[turn % len(players)].enter(card, move)
    return card


@pytest.mark.parametrize("game", SHAREABLE)
async def test_a_channel_solves_one_board_together(world, server, ann, bob, cy, game):
    card = await ann.slash("coop", game=game)
    assert "timed" not in card
    assert not any(label.startswith("Hint") for label in card.buttons)
    assert "no hints" in await bob.enter(card, "/hint")
    helpers = [bob, cy, ann][: len(await solution(world, card))]
    card = await solve_together(world, card, helpers)
    assert "Solved together!" in card
    assert f"Played by {', '.join(each.actor.name for each in helpers)}." in card
    assert len(server.public()) == 1
    assert "Guess" in (await cy.tap(card, "Play another")).buttons


async def test_a_move_is_one_call_to_discord_and_owes_no_edit(world, ann, bob):
    card = await ann.slash("coop", game="word")
    typing = await bob.actor.click(card.message, label="Guess")
    before = len(world.env.backend.http_requests)
    assert "Bob **CRANE**" in await bob.submit(typing, "crane")
    await world.catch_up()
    assert len(world.env.backend.http_requests) == before + 1


async def test_nobody_moves_twice_running_within_two_minutes(world, ann, bob):
    card = await ann.slash("coop", game="word")
    first, second, third, fourth = misses((await solution(world, card))[0], 4)
    card = await ann.enter(card, first)
    assert f"Ann **{first.upper()}**" in card
    refused = await ann.tap(card, "Guess")
    assert refused.private
    assert "You made the last move" in refused
    card = await ann.enter(await bob.enter(card, second), third)
    await world.wait(120)
    assert f"Ann **{fourth.upper()}**" in await ann.enter(card, fourth)


async def test_the_later_of_two_moves_is_refused_and_can_be_played_anyway(world, server, ann, bob):
    card = await ann.slash("coop", game="word")
    first, second = misses((await solution(world, card))[0], 2)
    typing = await bob.actor.click(card.message, label="Guess")
    await ann.enter(card, first)
    refused = await bob.submit(typing, second)
    assert refused.private
    assert f"Ann played **{first.upper()}** first" in refused
    assert "in a moment" in await bob.tap(refused, "Play it anyway")
    await world.catch_up()
    assert f"Bob **{second.upper()}**" in as_now(server, card)


async def test_bad_words_are_refused_privately_and_cost_no_turn(world, server, ann):
    card = await ann.slash("coop", game="word")
    blocked = min(word for word in words.blocked() if len(word) == 5 and words.is_accepted(word))
    for word in (blocked, f"||{blocked.upper()}||", "zzzzq", "a" * 6000, "/giveup"):
        refused = await ann.enter(card, word)
        assert refused.private
        assert "⚠️" in refused
    await world.catch_up()
    assert as_now(server, card).text == card.text
    assert not (await ann.enter(card, "crane")).private


async def test_only_the_starter_or_a_manager_gives_up(world, server, ann, bob):
    for quitter in (ann, server.admin):
        card = await ann.slash("coop", game="word")
        (answer,) = await solution(world, card)
        assert "Only whoever started" in await bob.tap(card, "Give up")
        await quitter.tap(await quitter.tap(card, "Give up"), "Give up")
        await world.catch_up()
        card = as_now(server, card)
        assert answer.upper() in card
        assert "Played by" not in card


async def test_asking_again_brings_the_board_to_the_bottom(world, server, ann, bob, cy):
    card = await ann.slash("coop", game="anagrams")
    first, second, *_ = await solution(world, card)
    await ann.enter(card, first)
    await world.wait(20 * 60)
    again = await bob.slash("coop", game="word")
    assert "1 of 5 solved" in again
    assert "already has a shared Anagrams board" in again.then[0]
    assert [each.message.id for each in server.public()] == [again.message.id]
    world.env.backend.delete_message(server.channel.id, again.message.id)
    assert "2 of 5 solved" in await cy.enter(await cy.slash("coop", game="word"), second)


async def test_it_closes_after_24_hours_and_frees_the_channel(world, server, ann):
    card = await ann.slash("coop", game="word")
    (answer,) = await solution(world, card)
    typing = await ann.actor.click(card.message, label="Guess")
    await world.wait(24 * 3600)
    assert "has ended" in await ann.submit(typing, answer)
    await world.catch_up()
    assert "Time ran out" in as_now(server, card)
    assert "Ladder" in await ann.slash("coop", game="ladder")


async def test_those_who_hide_or_erase_drop_out_and_their_moves_stay(world, server, ann, bob, cy):
    card = await ann.slash("coop", game="anagrams")
    first, second, *rest = await solution(world, card)
    card = await bob.enter(await ann.enter(card, first), second)
    await erase(ann)
    await bob.switch("hidden")
    await world.catch_up()
    card = as_now(server, card)
    assert f"Someone **{first.upper()}** · Someone **{second.upper()}**" in card
    assert "Played by Cy, Someone." in await cy.enter(card, " ".join(rest))


async def test_the_days_board_rotates_and_the_recap_keeps_the_run(world, server, ann, bob):
    await server.set_up()
    await world.catch_up()
    assert not shared_cards(server)
    await server.admin.slash("setup", coop=True)
    for day in (DAY + 1, DAY + 2):
        await world.catch_up()
        card = shared_cards(server)[-1]
        assert "Only a manager" in await ann.tap(card, "Give up")
        await solve_together(world, card, [ann, bob])
        await world.go_to(day, "00:00:30")
        await world.wake()
    assert "won 2 days running" in server.posts()[-1]
    await world.catch_up()
    assert len({card.text.splitlines()[0] for card in shared_cards(server)}) == 3
    assert not (await ann.slash("coop", game="word")).then
    await world.go_to(DAY + 3, "00:00:30")
    await world.wake()
    assert "Shared board" not in server.posts()[-1]


async def test_without_attach_files_the_days_board_is_text(world, server, ann):
    closed = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    ann.channel = server.channel = server.guild.create_text_channel("plain", overwrites=closed)
    await server.set_up(coop=True)
    await world.catch_up()
    (card,) = shared_cards(server)
    assert "```" in card
    assert "Ann **" in await ann.enter(card, (await solution(world, card))[0])
