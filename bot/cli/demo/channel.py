"""The demo's channel as the visitor sees it, read for the controls on its messages."""

from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

import discord

from bot.discord_io.custom_ids import Control

C = TypeVar("C", bound=Control)


def _custom_ids(components: Iterable[object]) -> Iterator[str]:
    for part in components:
        if custom_id := getattr(part, "custom_id", None):
            yield custom_id
        yield from _custom_ids(getattr(part, "children", ()))


class Found(NamedTuple, Generic[C]):
    message: discord.Message
    control: C


class ChannelView(NamedTuple):
    messages: list[discord.Message]

    def controls(self, kind: type[C]) -> list[Found[C]]:
        return [
            Found(message, control)
            for message in self.messages
            for custom_id in _custom_ids(message.components)
            if isinstance(control := Control.decode(custom_id), kind)
        ]

    def edition(self) -> list[object]:
        """It differs whenever there is something new to show."""
        return [(message.id, message.edited_at) for message in self.messages]
