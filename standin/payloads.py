"""Discord's objects, with the fields that discord.py reads."""

from typing import Any

Json = dict[str, Any]

BOT = 1000
TOKEN = "stand-in.token"
EVERYTHING = (1 << 50) - 1 ^ 8  # All but Administrator.
JOINED = "2024-01-01T00:00:00+00:00"


def server_id(number: int) -> int:
    """Consecutive numbers fall on consecutive shards."""
    return (1_000_000 + number) << 22


def channel_of(server: int) -> int:
    return server + 1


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


def channel(server: int) -> Json:
    return {
        "id": str(channel_of(server)),
        "guild_id": str(server),
        "type": 0,
        "name": "puzzles",
        "position": 0,
        "permission_overwrites": [],
    }


def guild(server: int, permissions: int) -> Json:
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
        "channels": [channel(server)],
        "members": [member(BOT)],
    }


def application() -> Json:
    return {
        "id": str(BOT),
        "name": "Sameday",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
    }


def message(message_id: int, channel_id: int, body: Json) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(BOT),
        "content": body.get("content") or "",
        "components": body.get("components", []),
        "flags": body.get("flags", 0),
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


def interaction(interaction_id: int, kind: int, server: int, player: int, data: Json) -> Json:
    return {
        "id": str(interaction_id),
        "application_id": str(BOT),
        "type": kind,
        "token": f"secret{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": str(server),
        "channel": channel(server),
        "member": member(player) | {"permissions": str(EVERYTHING)},
        "app_permissions": str(EVERYTHING),
        "locale": "en-GB",
        "guild_locale": "en-US",
        "context": 0,
        "entitlements": [],
        "authorizing_integration_owners": {"0": str(server)},
        "attachment_size_limit": 10 << 20,
    }


def command(name: str, options: dict[str, str]) -> Json:
    group, _, subcommand = name.partition(" ")
    given: list[Json] = [{"type": 3, "name": key, "value": value} for key, value in options.items()]
    if subcommand:
        given = [{"type": 1, "name": subcommand, "options": given}]
    return {"id": "1", "type": 1, "name": group, "options": given}
