"""Discord's objects, with the fields that discord.py reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

BOT = 1000
TOKEN = "stand-in.token"
EVERYTHING = (1 << 53) - 1 ^ 8  # All but Administrator.
JOINED = "2024-01-01T00:00:00+00:00"

COMMAND, TAP, SUBMIT = 2, 3, 5  # Kinds of interaction.
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15  # Message flags.
GUILD_INSTALL, USER_INSTALL = 0, 1
GROUP_DM = 999 << 22  # In place of a server: a chat that only a user install reaches.
ENTRY_POINT = 4  # The kind of command that launches an Activity.


@dataclass(frozen=True)
class User:
    """A member picked in a command's option or a select."""

    id: int
    bot: bool = False


@dataclass(frozen=True)
class Channel:
    """A text channel picked in a command's option or a select."""

    id: int


Value = str | int | bool | User | Channel
OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Channel: 7}
SELECT_TYPES = {str: 3, User: 5, Channel: 8}


def server_id(number: int) -> int:
    """Consecutive numbers fall on consecutive shards."""
    return (1_000_000 + number) << 22


def channel_of(server: int) -> int:
    return server + 1


def server_of(channel_id: int) -> int:
    return channel_id - 1


def user(user_id: int) -> Json:
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "global_name": f"Player {user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT,
    }


def member(user_id: int) -> Json:
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": JOINED,
        "flags": 0,
        "deaf": False,
        "mute": False,
    }


def channel(server: int, last_message: int | None = None) -> Json:
    return {
        "id": str(channel_of(server)),
        "guild_id": str(server),
        "type": 0,
        "name": "puzzles",
        "position": 0,
        "permission_overwrites": [],
        "last_message_id": str(last_message) if last_message else None,
    }


def dm_channel(player: int) -> Json:
    """A player's DM channel has the player's id."""
    return {"id": str(player), "type": 1, "recipients": [user(player)]}


def thread(thread_id: int, parent: int, name: str) -> Json:
    metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": JOINED}
    return {
        "id": str(thread_id),
        "guild_id": str(server_of(parent)),
        "parent_id": str(parent),
        "owner_id": str(BOT),
        "type": 11,
        "name": name,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": metadata,
    }


def guild(server: int, permissions: int, only_channel: Json) -> Json:
    everyone = {
        "id": str(server),
        "name": "@everyone",
        "permissions": str(permissions),
        "position": 0,
    }
    return {
        "id": str(server),
        "name": f"Server {server >> 22}",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 100,
        "roles": [everyone],
        "channels": [only_channel],
        "members": [member(BOT)],
    }


def application(install_types: Iterable[int]) -> Json:
    return {
        "id": str(BOT),
        "name": "Sameday",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "integration_types_config": {str(kind): {} for kind in install_types},
    }


def message(message_id: int, channel_id: int, body: Json) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(BOT),
        "content": body.get("content") or "",
        "components": body.get("components") or [],
        "flags": body.get("flags") or 0,
        "timestamp": JOINED,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }


def interaction(interaction_id: int, kind: int, where: Json, player: int, data: Json) -> Json:
    return {
        "id": str(interaction_id),
        "application_id": str(BOT),
        "type": kind,
        "token": f"secret{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": where["guild_id"],
        "channel": where,
        "member": member(player) | {"permissions": str(EVERYTHING)},
        "app_permissions": str(EVERYTHING),
        "locale": "en-GB",
        "guild_locale": "en-US",
        "context": 0,
        "entitlements": [],
        "authorizing_integration_owners": {"0": where["guild_id"]},
        "attachment_size_limit": 10 << 20,
    }


def through_user_install(payload: Json) -> Json:
    """An interaction from a server that the bot is not in, or from the group DM."""
    who = payload["member"]["user"]
    payload = payload | {"authorizing_integration_owners": {str(USER_INSTALL): who["id"]}}
    if int(payload["guild_id"]) != GROUP_DM:
        return payload
    chat = {"id": payload["channel"]["id"], "type": 3, "name": "Friends", "owner_id": who["id"]}
    payload["data"].get("resolved", {}).pop("members", None)
    for of_a_server in ("guild_id", "guild_locale", "member"):
        del payload[of_a_server]
    return payload | {"user": who, "channel": chat, "context": 2}


def _sent_as(value: Value) -> str | int | bool:
    return str(value.id) if isinstance(value, User | Channel) else value


def _with_resolved(data: Json, values: Iterable[Value]) -> Json:
    """Add the users and channels that were picked, which Discord sends whole."""
    permissions = {"permissions": str(EVERYTHING)}
    resolved: Json = {}
    for value in values:
        if isinstance(value, User):
            key = str(value.id)
            resolved.setdefault("users", {})[key] = user(value.id) | {
                "bot": value.bot or value.id == BOT
            }
            resolved.setdefault("members", {})[key] = member(value.id) | permissions
        elif isinstance(value, Channel):
            picked = channel(server_of(value.id)) | permissions
            resolved.setdefault("channels", {})[str(value.id)] = picked
    return data | {"resolved": resolved} if resolved else data


def command(name: str, options: dict[str, Value]) -> Json:
    group, _, subcommand = name.partition(" ")
    given: list[Json] = [
        {"type": OPTION_TYPES[type(value)], "name": key, "value": _sent_as(value)}
        for key, value in options.items()
    ]
    if subcommand:
        given = [{"type": 1, "name": subcommand, "options": given}]
    return _with_resolved({"id": "1", "type": 1, "name": group, "options": given}, options.values())


def tap(custom_id: str, values: Sequence[Value] | None) -> Json:
    if values is None:
        return {"custom_id": custom_id, "component_type": 2}
    kind = SELECT_TYPES[type(values[0]) if values else str]
    picks = [_sent_as(value) for value in values]
    return _with_resolved({"custom_id": custom_id, "component_type": kind, "values": picks}, values)


def submit(custom_id: str, box: str, text: str) -> Json:
    label = {"type": 18, "component": {"type": 4, "custom_id": box, "value": text}}
    return {"custom_id": custom_id, "components": [label]}
