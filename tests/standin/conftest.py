"""A bare discord.py client in this process, connected to the stand-in."""

import asyncio

import discord
import pytest
import yarl

from standin import StandIn
from standin.payloads import TOKEN, channel_of


@pytest.fixture
async def standin(monkeypatch):
    async with StandIn(2, shard_count=2) as standin:
        gateway = yarl.URL(standin.gateway.url)
        monkeypatch.setattr(discord.http.Route, "BASE", standin.url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield standin


@pytest.fixture
async def client(standin):
    """Shard 0 of two."""
    intents = discord.Intents(guilds=True)
    client = discord.Client(intents=intents, shard_id=0, shard_count=2, guild_ready_timeout=0.01)
    async with client:
        await client.login(TOKEN)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield client
    await connection


@pytest.fixture
def channel(standin, client):
    return client.get_channel(channel_of(standin.servers[0]))
