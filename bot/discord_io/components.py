"""Components V2 as the plain JSON that Discord takes, and the Screen that holds them.

A control's `custom_id` is a verb and its arguments, joined by colons. It holds all that a tap
needs, so nothing is kept in memory and every control outlives a restart. Building discord.py's
item objects would only add to each reply's time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from puzzles.board import in_rows

Component = dict[str, Any]

PRIMARY, SECONDARY, SUCCESS, DANGER = 1, 2, 3, 4
BLUE, GREEN, RED = 0x5561E8, 0x25874F, 0xD23C46
PICTURE = "board.png"

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]@]|[:/](?=\S)|\.(?=[^\W\d])|^[-+]|(?<=^\d)\.")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@dataclass(slots=True)
class Screen:
    """A message. By default it is private, and takes the place of a private one that was tapped."""

    components: list[Component]
    file: tuple[str, bytes] | None = None
    public: bool = False
    new: bool = False


@dataclass(slots=True)
class Prompt:
    """A modal with one text box."""

    title: str
    label: str
    example: str
    custom_id: str


def escape(text: str) -> str:
    """Shown as typed: no markup, link, ping, new line or change of direction."""
    return _MARKUP.sub(r"\\\g<0>", _CONTROLS.sub(" ", text))


def address(verb: str, *args: object) -> str:
    return ":".join([verb, *map(str, args)])


def text(*lines: str) -> Component:
    return {"type": 10, "content": "\n".join(filter(None, lines))}


def button(label: str, custom_id: str, style: int = SECONDARY, emoji: str = "") -> Component:
    component = {"type": 2, "style": style, "label": label, "custom_id": custom_id}
    if emoji:
        component["emoji"] = {"name": emoji}
    return component


def row(components: Sequence[Component]) -> Component:
    return {"type": 1, "components": components}


def rows(buttons: Sequence[Component], width: int = 5) -> list[Component]:
    return [row(each) for each in in_rows(buttons, width)]


def option(label: str, value: object, chosen: bool = False, description: str = "") -> Component:
    described = {"description": description} if description else {}
    return {"label": label, "value": str(value), "default": chosen, **described}


def select(prompt: str, custom_id: str, options: Sequence[Component], **more: int) -> Component:
    menu = {"type": 3, "custom_id": custom_id, "placeholder": prompt, "options": options, **more}
    return row([menu])


def section(content: str, accessory: Component) -> Component:
    return {"type": 9, "components": [text(content)], "accessory": accessory}


def picture(alt: str) -> Component:
    item = {"media": {"url": f"attachment://{PICTURE}"}, "description": alt[:1024]}
    return {"type": 12, "items": [item]}


def card(*components: Component, accent: int = BLUE) -> list[Component]:
    return [{"type": 17, "accent_color": accent, "components": list(components)}]


def notice(message: str) -> Screen:
    """A private line that leaves the tapped message as it is."""
    return Screen([text(message)], new=True)


def confirmation(question: str, yes: Component, no: Component) -> Screen:
    return Screen(card(text(question), row([yes, no]), accent=RED))
