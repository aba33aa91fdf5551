"""What to tell the host about logging in to Discord: why it failed, or how to install the bot."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.config import ConfigError
from bot.discord_io.command_sync import INSTALLATION, SyncRefused, has_guild_install
from bot.discord_io.errors import UNREACHABLE, describe
from bot.discord_io.permissions import invite_link

BAD_TOKEN = "Discord refused DISCORD_TOKEN. Get a new one under Bot in the Developer Portal."
CLOSINGS = {
    4004: BAD_TOKEN,
    4010: "Discord refused this process's shards. Check SHARD_COUNT and SHARD_IDS.",
    4011: "Discord says that the bot needs more shards. Raise SHARD_COUNT, or leave it unset.",
}


def _explained(error: discord.HTTPException) -> str:
    if error.status == 401:
        return BAD_TOKEN
    if error.status >= 500:
        return f"{describe(error)}. The trouble is on its side, so try again shortly."
    if error.status == 429:
        return f"{describe(error)}. It is limiting this machine's requests, so wait an hour."
    return f"{describe(error)}."


@contextmanager
def plain_login_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise ConfigError(BAD_TOKEN) from None
    except SyncRefused as refusal:
        raise ConfigError(str(refusal)) from None
    except discord.ConnectionClosed as error:
        unknown = f"Discord closed the connection for good, with code {error.code}."
        raise ConfigError(CLOSINGS.get(error.code, unknown)) from None
    except discord.GatewayNotFound:
        raise ConfigError("Discord gave no address for its gateway. Try again shortly.") from None
    except discord.HTTPException as error:
        raise ConfigError(_explained(error)) from None
    except UNREACHABLE as error:
        raise ConfigError(f"Can't reach Discord: {describe(error)}.") from None


def invitation(application: discord.AppInfo) -> str:
    """A link that works with the application's install types, and whom it works for."""
    if not has_guild_install(application):
        link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
        return f"Add the bot to your account: {link}&integration_type=1"
    who = "" if application.bot_public else " (only its owner can, as it isn't a Public Bot)"
    return f"Invite the bot to a server{who}: {invite_link(application.id)}"


def application_problems(application: discord.AppInfo) -> list[str]:
    """Settings in the Developer Portal that keep the bot from working, each with its fix."""
    found = []
    if not has_guild_install(application):
        found.append(f"No server can add the bot. Tick Guild Install under {INSTALLATION}.")
    if application.bot_require_code_grant:
        found.append(
            "The invite link can't work. "
            "Turn off Requires OAuth2 Code Grant, under Bot in the Developer Portal."
        )
    if application.interactions_endpoint_url:
        found.append(
            "No command or tap will reach the bot. "
            "Clear Interactions Endpoint URL, under General Information in the Developer Portal."
        )
    return found
