"""The floor: a bare discord.py command that replies with a fixed line."""

import os

import discord


def main() -> None:
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def guess(interaction: discord.Interaction, word: str) -> None:
        await interaction.response.send_message("Not that one.", ephemeral=True)

    @client.event
    async def on_ready() -> None:
        print("Ready in", len(client.guilds), flush=True)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
