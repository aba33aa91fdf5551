"""Where the bot can only answer, and may edit a card for just 15 minutes after a tap."""

import pytest

from tests.support.together import as_now, misses, remove_bot, solution, solve


@pytest.fixture(autouse=True)
async def without_the_bot(world, server, ann, bob):
    await remove_bot(server)
    yield
    paths = [request.path for request in world.env.backend.http_requests]
    assert not [path for path in paths if path.startswith("/channels/")]


async def test_a_duels_card_follows_while_it_can_and_then_catches_up(world, server, ann, bob):
    card = await ann.slash("duel", game="word", member=bob.actor)
    (answer,) = await solution(world, card)
    await solve(ann, card, "word")
    joined = await bob.tap(card, "Join")
    assert "Bob · playing, 0 moves" in joined
    await bob.guess("word", misses(answer, 1)[0])
    await world.catch_up()
    assert "Bob · playing, 1 move" in as_now(server, card)
    await world.wait(16 * 60)
    await bob.guess("word", answer)
    await world.catch_up()
    assert "Bob · playing" in as_now(server, card)
    caught_up = await ann.tap(card, "Compare")
    assert "Ann wins!" in caught_up
    assert caught_up.then[0].private


async def test_a_shared_board_catches_up_with_a_move_made_off_it(world, server, ann, bob):
    card = await ann.slash("coop", game="anagrams")
    first, second, *_ = await solution(world, card)
    typing = await bob.actor.click(card.message, label="Guess")
    await ann.enter(card, first)
    (refused,) = (await bob.submit(typing, second)).then
    await world.wait(16 * 60)
    assert "at its next tap" in await bob.tap(refused, "Play it anyway")
    await world.catch_up()
    card = as_now(server, card)
    assert "1 of 5 solved" in card
    caught_up = await ann.tap(card, "Guess")
    assert "2 of 5 solved" in caught_up
    assert "tap Guess again" in caught_up.then[0]
