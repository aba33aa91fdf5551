"""The least that the bot needs in a server, and a plain account of what it lacks."""

import discord

from bot.store.servers import Setup

TO_POST = {"view_channel": "View Channel", "send_messages": "Send Messages"}
TO_RECOVER = {"read_message_history": "Read Message History"}
FOR_THREADS = {
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
}


def invite_link(application: int) -> str:
    needed = discord.Permissions(**dict.fromkeys(TO_POST | TO_RECOVER | FOR_THREADS, True))
    return discord.utils.oauth_url(application, permissions=needed)


def lacking(held: discord.Permissions, needed: dict[str, str]) -> str:
    return " and ".join(name for flag, name in needed.items() if not getattr(held, flag))


def problems(
    setup: Setup, held: discord.Permissions | None, role: discord.Role | None
) -> list[str]:
    """`held` is what the bot may do in the chosen channel, or None if that is gone."""
    if setup.channel is None:
        return []
    if held is None:
        return ["The channel no longer exists. Pick another."]
    found = []
    if names := lacking(held, TO_POST):
        found.append(f"I can't post there. Give me {names} in that channel.")
    if held.view_channel and (names := lacking(held, TO_RECOVER)):
        found.append(f"Give me {names} there, so that after a crash I can check whether I posted.")
    if setup.thread and (names := lacking(held, FOR_THREADS)):
        found.append(f"I can't use threads there. Give me {names} in that channel.")
    if setup.role and role is None:
        found.append("The role to ping no longer exists. Pick another.")
    elif role and not role.mentionable and not held.mention_everyone:
        found.append("The ping won't notify anyone. Allow anyone to mention that role.")
    return found


def open_channel(
    bot: discord.Client, server: int, channel_id: int | None
) -> discord.TextChannel | None:
    """Judged from the cache, since requests that Discord refuses count towards a ban."""
    guild = bot.get_guild(server)
    channel = guild and not guild.unavailable and guild.get_channel(channel_id or 0)
    if isinstance(channel, discord.TextChannel) and not lacking(
        channel.permissions_for(channel.guild.me), TO_POST
    ):
        return channel
    return None
