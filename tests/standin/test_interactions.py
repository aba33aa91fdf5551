"""The stand-in's interactions, with the test playing both the player and the bot."""

import asyncio

import discord
import pytest
from discord import ui

from standin import Channel, Fault, User
from standin.interactions import PRIVATE_KEPT
from standin.limits import OverLimit


@pytest.fixture
def begin(client):
    """Start a player's action. Returns the bot's interaction and the player's awaited reply."""

    async def begin(action):
        reply = asyncio.create_task(action)
        return await client.wait_for("interaction", timeout=10), reply

    return begin


async def code_of(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


@pytest.mark.parametrize("private", [True, False])
async def test_a_tap_edits_its_message_and_keeps_its_audience(standin, channel, begin, private):
    command, reply = await begin(standin.slash(1, "play"))
    receipt = await command.response.send_message("one", ephemeral=private)
    first = await reply
    assert (receipt.message_id, receipt.is_ephemeral()) == (int(first["id"]), private)
    tap, reply = await begin(standin.tap(1, first, "pick", values=["a", "b"]))
    assert tap.data["values"] == ["a", "b"]
    await tap.response.edit_message(content="two")
    second = await reply
    assert (first["content"], second["content"]) == ("one", "two")
    assert (second["id"], second["flags"]) == (first["id"], first["flags"])
    assert standin.visible(channel.id) == ([] if private else [second])
    assert not standin.rest.messages[channel.id]


async def test_a_public_reply_is_edited_by_token_and_then_only_by_channel(standin, channel, begin):
    command, reply = await begin(standin.slash(1, "duel"))
    receipt = await command.response.send_message("one")
    await command.edit_original_response(content="two")
    assert standin.current(await reply)["content"] == "two"
    standin.clock_offset += 901
    assert await code_of(command.edit_original_response(content="late")) == 50027
    await channel.get_partial_message(receipt.message_id).edit(content="three")
    assert standin.current(await reply)["content"] == "three"


async def test_a_deferred_reply_its_follow_ups_and_its_acknowledgement(standin, begin):
    command, reply = await begin(standin.slash(1, "hint", age=1))
    assert (discord.utils.utcnow() - command.created_at).total_seconds() >= 1
    await command.response.defer(ephemeral=True)
    assert not reply.done()
    assert await code_of(discord.InteractionResponse(command).defer()) == 40060
    await command.edit_original_response(content="ready")
    seen = await reply
    assert (seen["content"], seen["flags"]) == ("ready", 64)
    assert seen.interaction.acknowledged_after >= 1
    extra = await command.followup.send("more")
    await extra.edit(content="edited")
    follow_up = await seen.interaction.follow_up()
    assert standin.current(follow_up)["content"] == "edited"
    await extra.delete()
    assert standin.current(follow_up) is None


async def test_a_follow_up_to_a_deleted_placeholder_fails(standin, begin):
    command, reply = await begin(standin.slash(1, "hint"))
    await command.response.defer()
    await command.delete_original_response()
    assert await code_of(command.followup.send("lost")) == 10008
    reply.cancel()


async def test_a_modal_is_returned_and_filled_in(standin, begin):
    modal = ui.Modal(title="Guess", custom_id="guess:1")
    modal.add_item(ui.Label(text="Word", component=ui.TextInput(custom_id="word")))
    modal.stop()
    command, reply = await begin(standin.slash(1, "setword"))
    await command.response.send_modal(modal)
    submit, reply = await begin(standin.fill(1, await reply, "crane"))
    box = submit.data["components"][0]["component"]
    assert (submit.custom_id, box["custom_id"], box["value"]) == ("guess:1", "word", "crane")
    assert await code_of(submit.response.send_modal(modal)) == 50035
    await submit.response.send_message("set")
    assert (await reply)["content"] == "set"


async def test_typed_options_reach_a_chosen_shard(standin, channel, begin):
    options = {"hour": 9, "on": True, "who": User(7, bot=True), "where": Channel(channel.id)}
    command, reply = await begin(standin.slash(1, "set", standin.servers[1], shard=0, **options))
    assert command.guild_id == standin.servers[1]
    given = discord.app_commands.Namespace(
        command, command.data["resolved"], command.data["options"]
    )
    assert (given.hour, given.on, given.where.id) == (9, True, channel.id)
    assert (given.who.id, given.who.bot) == (7, True)
    reply.cancel()


async def test_a_refused_callback_can_be_tried_again(standin, begin):
    standin.interactions.faults = [Fault(413)]
    command, reply = await begin(standin.slash(1, "play"))
    assert await code_of(command.response.send_message("picture")) == 40005
    await command.response.send_message("text")
    assert (await reply)["content"] == "text"


async def test_a_reply_over_a_limit_fails_the_player_at_once(standin, begin):
    command, reply = await begin(standin.slash(1, "play"))
    assert await code_of(command.response.send_message("x" * 2001)) == 50035
    with pytest.raises(OverLimit, match="2001"):
        await reply
    standin.wire.invalid.clear()


async def test_old_private_replies_are_forgotten_and_public_ones_are_not(standin, begin):
    commands = []
    for number in range(PRIVATE_KEPT + 2):
        command, reply = await begin(standin.slash(1, "play"))
        await command.response.send_message("x", ephemeral=number > 0)
        await reply
        commands.append(command)
    assert await code_of(commands[1].edit_original_response(content="y")) == 10015
    for kept in (commands[0], commands[2]):
        assert (await kept.edit_original_response(content="y")).content == "y"
