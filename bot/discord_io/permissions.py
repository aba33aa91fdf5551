"""The least that the bot needs in a server, and a plain account of what it lacks."""

import discord

from bot.records.servers import ServerSettings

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
    setup: ServerSettings, held: discord.Permissions | None, role: discord.Role | None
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


def sharing_problems(channel: discord.abc.GuildChannel, has_thread: bool) -> list[str]:
    """What would turn a member's share in this channel into a private message."""
    everyone = channel.permissions_for(channel.guild.default_role)
    if not everyone.view_channel:
        return []  # Who may write in a private channel depends on roles that are unknown here.
    if has_thread and everyone.send_messages_in_threads:
        return []
    if not everyone.send_messages:
        return ["Members can't send messages there, so Discord won't let them share there."]
    if getattr(channel, "slowmode_delay", 0):
        return ["Slowmode is on there, so Discord may make some members' shares private."]
    return []


def why_not_public(interaction: discord.Interaction) -> str:
    """Why Discord would make a public reply to this interaction private, if it would."""
    if interaction.guild_id is None:
        return ""
    held, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if not (held.send_messages_in_threads if in_thread else held.send_messages):
        return "You can't send messages in this channel"
    is_users_own = interaction.is_user_integration() and not interaction.is_guild_integration()
    if is_users_own and not held.use_external_apps:
        return "This server doesn't let you use your own apps in public"
    return ""


def visible_channel(
    bot: discord.Client, server: int, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """A channel or thread in which the bot can edit its own messages, judged from the cache."""
    guild = bot.get_guild(server)
    if guild is None or guild.unavailable:
        return None
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return None
    return channel if channel.permissions_for(guild.me).view_channel else None


def may_send(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    held = channel.permissions_for(channel.guild.me)
    if isinstance(channel, discord.Thread):
        return held.send_messages_in_threads and not channel.locked
    return held.send_messages
