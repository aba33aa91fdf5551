"""/duel, Rematch, Compare and the head-to-head record."""

import discord
import pytest

from puzzles.games import GAMES
from tests.support.messages import parts
from tests.support.together import as_now, erase, misses, private_reply, resign, solution, solve
from tests.support.world import DAY

HOURS = 3600


def pinged(world):
    """Each user whom a message of the bot's was allowed to notify."""
    bodies = [request.json for request in world.env.backend.http_requests if request.json]
    messages = [body.get("data") or body for body in bodies if isinstance(body, dict)]
    allowed = [message.get("allowed_mentions") or {} for message in messages]
    assert not any(each.get("parse") for each in allowed)
    return [int(user) for each in allowed for user in each.get("users", ())]


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_can_be_duelled_to_a_ranking(world, server, ann, bob, game):
    card = await ann.slash("duel", game=game, member=bob.actor)
    assert not card.private
    await resign(bob, card)
    await solve(ann, card, game)
    await world.catch_up()
    card = as_now(server, card)
    assert "Ann wins!" in card
    assert card.text.index("🥇 Ann") < card.text.index("❌ Bob")
    assert list(card.buttons) == ["Rematch", "Compare"]
    moves = await bob.tap(card, "Compare")
    assert moves.private
    assert "gave up" in moves
    assert "Answer" in (await bob.tap(moves, "My board")).buttons
    assert "won **1**, lost **0**" in await ann.slash("stats", member=bob.actor)
    assert "won **0**, lost **1**" in await bob.slash("stats", member=ann.actor, game=game)
    assert pinged(world) == [bob.id]


async def test_the_card_follows_each_player_and_a_finish_tells_nothing(world, server, ann, bob, cy):
    card = await ann.slash("duel", game="word", member=bob.actor)
    (answer,) = await solution(world, card)
    (miss,) = misses(answer, 1)
    assert "two other people" in await cy.tap(card, "Join")
    await bob.tap(card, "Join")
    await bob.guess("word", miss)
    await solve(ann, card, "word")
    await world.catch_up()
    card = as_now(server, card)
    assert "Ann · **1/6**" in card
    assert "Bob · playing, 1 move" in card
    for player, refusal in ((bob, "Finish your board first"), (cy, "Only its players")):
        assert refusal in await player.tap(card, "Compare")
    assert miss.upper() not in await ann.tap(card, "Compare")
    board = await bob.tap(card, "Join")
    for shown in (card, board):
        assert answer.upper() not in str(shown.components)


async def test_who_cannot_be_challenged(world, server, ann, bob):
    robot = server.guild.add_member(world.env.create_user("Robot", bot=True))
    await bob.switch("hidden")
    refusals = {
        ann.actor: "duel yourself",
        robot: "Bots can't",
        bob.actor: "can't be named",
        world.env.create_user("Stranger"): "aren't in this server",
    }
    for member, refusal in refusals.items():
        assert refusal in await ann.slash("duel", game="word", member=member)
    assert "Choose from Normal, Hard" in await ann.slash("duel", game="word", level="Expert")
    assert not server.public()
    assert not pinged(world)


async def test_a_level_is_kept_by_the_rematch_which_is_posted_once(world, server, ann, bob, cy):
    card = await ann.slash("duel", game="unfold", member=bob.actor, level="Hard")
    for player in (ann, bob):
        await resign(player, card)
    await world.catch_up()
    card = as_now(server, card)
    assert "nobody scored" in card
    assert "Only its players" in await cy.tap(card, "Rematch")
    rematch = await bob.tap(card, "Rematch")
    assert "Unfold duel · Hard" in rematch
    late = await ann.tap(card, "Rematch")
    assert late.private
    assert "Hard" in await ann.tap(late, "Join")
    assert len(server.public()) == 2
    assert pinged(world) == [bob.id, ann.id]


async def test_someone_who_never_answers_and_a_board_left_unfinished(world, server, ann, bob):
    card = await ann.slash("duel", game="word", member=bob.actor)
    (answer,) = await solution(world, card)
    board = await ann.tap(card, "Join")
    await world.wait(24 * HOURS)
    await world.tidy_up()
    await world.catch_up()
    card = as_now(server, card)
    assert "no contest" in card
    assert "Ann · didn't finish" in card
    assert "Bob · didn't join" in card
    late = await ann.enter(board, answer)
    assert "closed before you finished" in late
    assert "Solved" not in late
    assert "no finished duels" in await bob.slash("stats", member=ann.actor)


async def test_a_tap_after_24_hours_closes_it_without_the_timed_pass(world, ann, bob):
    card = await ann.slash("duel", game="word")
    await bob.tap(card, "Join")
    await world.wait(24 * HOURS)
    assert "Bob · didn't finish" in await ann.tap(card, "End")


async def test_an_open_duel_takes_eight_and_ends_when_they_have_finished(world, server, ann):
    card = await ann.slash("duel", game="word")
    *eight, ninth = (server.join(f"Player {number}") for number in range(9))
    for player in eight:
        await player.tap(card, "Join")
    assert "full: it takes 8" in await ninth.tap(card, "Join")
    for player in eight:
        await resign(player, card)
    await world.catch_up()
    assert "Rematch" in as_now(server, card).buttons


async def test_the_starter_ends_an_open_duel_once_nobody_is_playing(world, server, ann, bob):
    card = await ann.slash("duel", game="word")
    assert "Ann · yet to join" in card
    await ann.tap(card, "Join")
    assert "You are still playing" in await ann.tap(card, "End")
    await resign(ann, card)
    await bob.tap(card, "Join")
    assert "Someone is still playing" in await ann.tap(card, "End")
    await solve(bob, card, "word")
    await world.catch_up()
    assert "Ann can **End** it" in as_now(server, card)
    assert "Only whoever started" in await bob.tap(card, "End")
    assert "Bob wins!" in await ann.tap(card, "End")


async def test_the_sixth_is_refused_and_a_deleted_card_can_still_be_ended(world, server, ann):
    cards = [await ann.slash("duel", game="word") for _ in range(5)]
    world.env.backend.delete_message(server.channel.id, cards[0].message.id)
    assert "the limit" in await ann.slash("setword")
    refused = await ann.slash("duel", game="word")
    assert refused.private
    assert sum(part.get("label") == "Show" for part in parts(refused.components)) == 5
    assert "Ended" in await ann.tap(await ann.tap(refused, "Show"), "End")
    assert not (await ann.slash("duel", game="word")).private


async def test_a_rematch_a_button_and_a_late_word_meet_the_same_limit(world, ann, bob):
    ended = await ann.tap(await ann.slash("duel", game="word", member=bob.actor), "End")
    form = await ann.actor.slash(ann.channel, "setword")
    for _ in range(5):
        await ann.slash("duel", game="word")
    for refused in (
        await ann.tap(ended, "Rematch"),
        await ann.submit(form, "quart"),
        await ann.tap(await ann.win("ladder"), "Post a duel"),
    ):
        assert "the limit" in refused
        assert list(refused.buttons) == ["Show"]


async def test_a_duel_that_discord_made_private_is_called_off(ann, bob, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(discord.InteractionCallbackResponse, "is_ephemeral", lambda _: True)
        card = await ann.slash("duel", game="word")
    assert "called it off" in card.then[0]
    assert "has ended" in private_reply(await bob.tap(card, "Join"))


@pytest.mark.parametrize("trouble", ["deleted", "forbidden"])
async def test_a_card_that_cannot_be_edited_stops_nobody(world, server, ann, bob, trouble):
    card = await ann.slash("duel", game="word", member=bob.actor)
    (answer,) = await solution(world, card)
    boards = [await player.tap(card, "Join") for player in (ann, bob)]
    await world.wait(20 * 60)
    if trouble == "deleted":
        world.env.backend.delete_message(server.channel.id, card.message.id)
    else:
        world.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    await ann.enter(boards[0], answer)
    await world.catch_up()
    scores = await bob.tap(await bob.enter(boards[1], answer), "Scores")
    assert scores.text.count("1/6") == 2
    assert "Rematch" in scores.buttons


async def test_hiding_and_erasing_leave_the_others_game_whole(world, server, ann, bob, cy):
    card = await ann.slash("duel", game="word")
    await solve(ann, card, "word")
    await resign(bob, card)
    await cy.tap(card, "Join")
    await bob.switch("hidden")
    await erase(ann)
    await world.catch_up()
    card = as_now(server, card)
    assert "Ann" not in card
    assert "Bob" not in card
    assert "can't rejoin" in await ann.tap(card, "Join")
    moves = await cy.tap(await solve(cy, card, "word"), "Compare")
    assert "Someone" in moves
    assert "Bob" not in str(moves.components)


async def test_a_named_duel_ends_when_the_one_left_finishes(world, server, ann, bob):
    card = await ann.slash("duel", game="word", member=bob.actor)
    await bob.tap(card, "Join")
    await erase(bob)
    await solve(ann, card, "word")
    await world.catch_up()
    assert "can't be named now" in await ann.tap(as_now(server, card), "Rematch")


async def test_the_daily_is_untouched_and_typed_guesses_ask_after_a_duel(world, ann):
    await ann.guess("word", "crane")
    before = (await ann.slash("stats")).text, (await ann.slash("leaderboard")).text
    await solve(ann, await ann.slash("duel", game="word"), "word")
    assert before == ((await ann.slash("stats")).text, (await ann.slash("leaderboard")).text)
    asked = await ann.guess("word", "moist")
    assert "Nothing has been played" in asked
    board = await ann.tap(asked, "Today's")
    assert f"#{DAY}" in board
    assert "CRANE" in board.alt.replace(" ", "")


async def test_a_finished_daily_offers_a_duel(ann, bob):
    card = await ann.tap(await ann.win("ladder"), "Post a duel")
    assert not card.private
    assert "Ladder" in await bob.tap(card, "Join")
