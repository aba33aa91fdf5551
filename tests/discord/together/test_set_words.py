"""/setword."""

import pytest

from puzzles import words
from tests.support.together import as_now, erase, set_word

BLOCKED = min(word for word in words.blocked() if len(word) == 5 and words.is_accepted(word))


async def test_friends_play_it_and_only_the_setter_watches(world, server, ann, bob, cy):
    card = await set_word(ann, " Quart ")
    assert "can't play it" in await ann.tap(card, "Join")
    assert "Nobody has joined" in await ann.tap(card, "Compare")
    board = await bob.tap(card, "Join")
    watching = await ann.tap(card, "Compare")
    await bob.enter(board, BLOCKED)
    assert "•••••" in await ann.tap(watching, "Refresh")
    assert "Solved!" in await cy.enter(await cy.tap(card, "Join"), "quart")
    watched = await ann.tap(card, "Compare")
    assert "QUART" in await ann.choose(watched, "Whose", watched.menus[0]["options"][1]["value"])
    assert "Finish your board" in await bob.tap(card, "Compare")
    await world.catch_up()
    assert "quart" not in str(as_now(server, card).components).lower()
    await bob.guess("word", "quart")
    ended = await ann.tap(card, "End")
    assert "The word was **QUART**" in ended
    assert ended.text.index("🥇 Cy") < ended.text.index("🥈 Bob")


@pytest.mark.parametrize(
    ("word", "refusal"),
    [(BLOCKED, "can't be set"), ("zzzzq", "zzzzq"), ("cat", "3 letters"), ("a" * 6000, "6,000")],
    ids=["blocked", "unknown", "short", "long"],
)
async def test_a_bad_word_is_refused_privately_and_can_be_changed(server, ann, word, refusal):
    refused = await set_word(ann, word)
    assert refusal in refused.text.lower()
    assert not server.public()
    assert not (await ann.enter(refused, "quart", "Try another word")).private


async def test_the_setter_cannot_get_in_by_erasing(world, server, ann, bob):
    card = await set_word(ann, "quart")
    await erase(ann)
    assert "can't rejoin" in await ann.tap(card, "Join")
    assert "Solved!" in await bob.enter(await bob.tap(card, "Join"), "quart")
    await world.catch_up()
    assert "Someone set a word" in as_now(server, card)


async def test_twenty_long_names_fit_the_card(world, server, ann):
    card = await set_word(ann, "quart")
    for number in range(20):
        player = server.join(f"{number:02}" + "*_" * 15)
        await player.tap(card, "Join")
        await player.guess("word", "quart")
    assert len((await ann.tap(card, "Compare")).menus[0]["options"]) == 20
    await world.catch_up()
    assert as_now(server, card).text.count("1/6") == 20
