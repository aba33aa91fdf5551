"""What a cog returns: a message or a modal, with how it is to be delivered."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import orjson

from bot.discord_io import components as ui
from bot.discord_io.components import Component
from bot.discord_io.custom_ids import Control


class Delivered(NamedTuple):
    message: int
    private: bool  # Discord may make a public reply private.
    is_original: bool  # It is the message that the interaction's token calls `@original`.


@dataclass(slots=True)
class Screen:
    """A message. By default it is private, and takes the place of a private one that was tapped."""

    components: list[Component]
    file: tuple[str, bytes] | None = None
    public: bool = False
    new: bool = False
    plain: str = ""  # Ordinary text in place of components, which a phone can copy.
    ping: int | None = None  # The one user whom it may notify.
    # In case Discord refuses the picture.
    without_picture: Callable[[], "Screen"] | None = field(default=None, compare=False)
    then: "Screen | None" = None  # A second message.
    # Called once it has arrived. Any screen that it returns is sent next.
    on_sent: Callable[[Delivered], Awaitable["Screen | None"]] | None = None

    def digest(self) -> str:
        """A picture's alt text says all that it shows, so the components are enough."""
        return hashlib.blake2s(orjson.dumps(self.components), digest_size=12).hexdigest()


@dataclass(slots=True)
class Prompt:
    """A modal with one text box."""

    title: str
    label: str
    example: str
    control: Control


Reply = Screen | Prompt


def notice(message: str, *buttons: Component) -> Screen:
    """A private line that leaves the tapped message as it is."""
    return Screen([ui.text(message), *ui.rows(buttons)], new=True)


def refusal(reason: Exception, *buttons: Component) -> Screen:
    return notice(f"⚠️ {ui.escape(str(reason))}", *buttons)


def confirmation(question: str, yes: Component, no: Component) -> Screen:
    return Screen(ui.card(ui.text(question), ui.row([yes, no]), accent=ui.RED))
