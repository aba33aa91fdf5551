"""The stand-in's channels and application, as discord.py sees them."""

import io
import time
from contextlib import nullcontext

import aiohttp
import discord
import pytest
from discord import app_commands, ui

from standin import Fault, StandIn
from standin.payloads import GUILD_INSTALL, TOKEN
from standin.server import words_of


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code


def with_picture(words):
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png"))
    return ui.LayoutView().add_item(ui.TextDisplay(words)).add_item(gallery)


def upload():
    return discord.File(io.BytesIO(b"pixels"), "a.png")


async def test_a_post_is_edited_fetched_threaded_and_deleted(standin, client, channel):
    post = await channel.send(view=with_picture("one"), file=upload())
    await post.edit(view=with_picture("two"), attachments=[upload()])
    await post.edit(view=with_picture("three"))  # The picture stays.
    assert words_of(standin.rest.messages[channel.id][0]) == "three"
    assert (await channel.fetch_message(post.id)).components[0].content == "three"
    assert [(edit.channel, edit.message) for edit in standin.rest.edits] == [
        (channel.id, post.id)
    ] * 2
    thread = await post.create_thread(name="Talk")
    assert (await client.fetch_channel(thread.id)).parent_id == channel.id
    assert await refusal(post.create_thread(name="Again")) == (400, 160004)
    assert (await client.fetch_channel(channel.id)).last_message_id == post.id
    assert await refusal(client.fetch_channel(5)) == (404, 10003)

    second = await channel.send("second")
    standin.delete(standin.visible(channel.id)[0])
    assert [message.id async for message in channel.history()] == [second.id]
    await second.delete()
    assert await refusal(post.edit(view=with_picture("four"))) == (404, 10008)
    assert await refusal(second.delete()) == (404, 10008)
    assert (len(standin.rest.messages[channel.id]), standin.visible(channel.id)) == (2, [])


async def test_the_fourth_edit_of_an_old_message_waits_its_turn(standin, channel):
    post = await channel.send("new")
    for _ in range(5):
        await post.edit(content="young")
    standin.clock_offset += 3601
    began = standin.now()
    for _ in range(3):
        await post.edit(content="old")
    assert standin.rest.over_limit == 0
    standin.clock_offset += began + 14.5 - standin.now()
    await post.edit(content="late")  # discord.py waits for as long as it is told, and retries.
    assert standin.rest.over_limit == 1
    assert standin.now() >= began + 15


async def test_a_payload_over_a_limit_is_refused_and_fails_the_test(standin, channel):
    with pytest.raises(discord.HTTPException, match=r"50035(.|\n)*a\.png.*not uploaded"):
        await channel.send(view=with_picture("no file"))
    assert standin.wire.invalid.pop()
    assert not standin.visible(channel.id)


@pytest.mark.parametrize("strict", [True, False])
async def test_only_a_strict_stand_in_minds_a_41st_component(strict):
    body = {"flags": 1 << 15, "components": [{"type": 10, "content": "x"}] * 41}
    outcome = pytest.raises(AssertionError, match="not 41") if strict else nullcontext()
    with outcome:
        async with StandIn(strict=strict) as standin, aiohttp.ClientSession(standin.url) as http:
            headers = {"Authorization": f"Bot {TOKEN}"}
            answer = await http.post("/channels/1/messages", json=body, headers=headers)
    assert answer.status == (400 if strict else 200)


async def test_injected_faults_and_latency(standin, client, channel):
    rest = standin.rest
    rest.faults[channel.id] = [None, Fault(403, 50001)]
    rest.edit_faults[channel.id] = [403]
    rest.dm_faults[7] = [Fault(403, 40003)]
    post = await channel.send("first")
    assert await refusal(channel.send("second")) == (403, 50001)
    assert await refusal(post.edit(content="edited")) == (403, 50013)
    assert await refusal(client.create_dm(discord.Object(7))) == (403, 40003)
    rest.outage = Fault(401)
    assert await refusal(channel.send("third")) == (401, 0)
    rest.outage, standin.latency = None, 0.1
    began = time.monotonic()
    assert (await client.create_dm(discord.Object(7))).id == 7
    assert time.monotonic() - began >= 0.099
    assert standin.wire.refusals == {403: 3, 401: 1}


async def test_a_sync_must_fit_the_application(standin, client):
    tree = app_commands.CommandTree(client)

    @tree.command(description="Play")
    @app_commands.allowed_installs(guilds=True, users=True)
    async def play(interaction: discord.Interaction):
        pass

    assert (await client.application_info()).user_integration_config
    standin.rest.sync_faults = [Fault(403, 50001)]
    assert await refusal(tree.sync()) == (403, 50001)
    assert [command.name for command in await tree.sync()] == ["play"]
    standin.application.add_entry_point()
    assert await refusal(tree.sync()) == (400, 50240)
    standin.application.install_types = {GUILD_INSTALL}
    assert not (await client.application_info()).user_integration_config
    with pytest.raises(app_commands.CommandSyncFailure, match=r"play(.|\n)*integration type"):
        await tree.sync()
