"""Screens as discord.py sends them."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.discord_io.screen import Prompt, Screen


class ComponentsView(ui.LayoutView):
    """Ready-made components. It is born finished, so discord.py keeps no timer or copy of it."""

    def __init__(self, screen: Screen) -> None:
        # The base class would only set up what dispatching needs.
        self._screen = screen

    @property  # type: ignore[misc]
    def timeout(self) -> None:
        return None

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False

    def to_components(self) -> list[dict[str, Any]]:
        return self._screen.components

    def has_components_v2(self) -> bool:
        return True


def files(screen: Screen) -> list[discord.File]:
    return [discord.File(BytesIO(screen.file[1]), screen.file[0])] if screen.file else []


def as_message(screen: Screen) -> dict[str, Any]:
    """The arguments that send it as a new message."""
    if screen.plain:
        return {"content": screen.plain}
    return {"view": ComponentsView(screen), "files": files(screen)}


def as_edit(screen: Screen) -> dict[str, Any]:
    """The arguments that put it in another message's place."""
    if screen.plain:
        return {"content": screen.plain}
    return {"view": ComponentsView(screen), "attachments": files(screen)}


def modal(prompt: Prompt) -> ui.Modal:
    form = ui.Modal(title=prompt.title, custom_id=prompt.control.encode())
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", placeholder=f"Such as {prompt.example}"
    )
    form.add_item(ui.Label(text=prompt.label, component=box))
    form.stop()
    return form


def tapped_in_public(interaction: discord.Interaction) -> discord.Message | None:
    """The message that was tapped, unless it was a private one."""
    tapped = interaction.message
    return tapped if tapped and not tapped.flags.ephemeral else None


def picked(interaction: discord.Interaction) -> list[str]:
    """What was chosen in a select, or typed in a modal."""
    data: Any = interaction.data
    if "components" in data:
        return [data["components"][0]["component"]["value"]]
    return list(data.get("values", ()))
