"""Giving Discord the bot's commands, in the form that its application allows."""

import hashlib
from typing import Any

import discord
import orjson
from discord import app_commands

from bot.discord_io.errors import describe, is_refusal

Tree = app_commands.CommandTree[Any]

ENTRY_POINT = 4  # The type of the command that enabling Activities creates.
WOULD_REMOVE_ENTRY_POINT, INVALID_FORM = 50240, 50035
INSTALLATION = "Installation in the Developer Portal"
FIXES = {
    20012: "Check that DISCORD_TOKEN is this application's, under Bot in the Developer Portal.",
    30032: "The application has too many commands. Give Sameday an application of its own.",
    30034: "Discord allows only so many new commands a day. Start again tomorrow.",
    50001: f"Add the applications.commands scope under {INSTALLATION}, and start again.",
    WOULD_REMOVE_ENTRY_POINT: "Turn Activities off in the Developer Portal, and start again.",
}


class SyncRefused(Exception):
    """Its message has Discord's reason and the fix."""


def has_guild_install(application: discord.AppInfo) -> bool:
    """An application that names no install type is taken to allow both."""
    return bool(application.guild_integration_config or not application.user_integration_config)


def has_user_install(application: discord.AppInfo) -> bool:
    return bool(application.user_integration_config or not application.guild_integration_config)


def fit_commands(tree: Tree, application: discord.AppInfo) -> None:
    """Offer only the install types that the application has, as Discord refuses any other."""
    guild, user = has_guild_install(application), has_user_install(application)
    tree.allowed_installs = app_commands.AppInstallationType(guild=guild, user=user)
    tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=user
    )
    if not guild:
        for command in tree.get_commands():
            if command.allowed_installs and not command.allowed_installs.user:
                tree.remove_command(command.name)


def command_payload(tree: Tree) -> list[dict[str, Any]]:
    return [command.to_dict(tree) for command in tree.get_commands()]


def commands_digest(tree: Tree) -> str:
    """It changes with the application, the commands or their install types."""
    described = orjson.dumps([str(tree.client.application_id), command_payload(tree)])
    return hashlib.sha256(described).hexdigest()


async def send_commands(tree: Tree) -> None:
    try:
        await _replace_all_but_entry_point(tree)
    except discord.HTTPException as error:
        if not is_refusal(error) or error.status == 401:
            raise
        reason = describe(error).rstrip(".")
        raise SyncRefused(f"Discord refused my commands. {reason}. {_fix(error)}") from None


async def _replace_all_but_entry_point(tree: Tree) -> None:
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.code != WOULD_REMOVE_ENTRY_POINT:
            raise
        # discord.py's commands can't hold an entry point, so it goes back as the JSON that came.
        http, application = tree.client.http, tree.client.application_id or 0
        present: list[Any] = await http.get_global_commands(application)
        kept = [command for command in present if command.get("type") == ENTRY_POINT]
        await http.bulk_upsert_global_commands(application, command_payload(tree) + kept)


def _fix(error: discord.HTTPException) -> str:
    if error.code == INVALID_FORM and "integration_types" in error.text:
        return f"Tick Guild Install and User Install under {INSTALLATION}, and start again."
    return FIXES.get(error.code, "Upgrade Sameday, and if that doesn't help, report this message.")
