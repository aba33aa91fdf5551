"""Components V2 as the plain JSON that Discord takes.

Building discord.py's item objects would only add to each reply's time.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from bot.discord_io.custom_ids import Control
from puzzles.board import in_rows

Component = dict[str, Any]

PRIMARY, SECONDARY, SUCCESS, DANGER = 1, 2, 3, 4
BLUE, GREEN, RED = 0x5561E8, 0x25874F, 0xD23C46
PICTURE = "board.png"
MAX_COMPONENTS, MAX_TEXT = 40, 4000

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]@]|[:/](?=\S)|\.(?=[^\W\d])|^[-+]|(?<=^\d)\.")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = ("R", "AL", "AN")


def escape(text: str) -> str:
    """Shown as typed: no markup, link, ping or new line, and no effect on the order of its line."""
    escaped = _MARKUP.sub(r"\\\g<0>", _CONTROLS.sub(" ", text))
    if text.isascii() or not any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in text):
        return escaped
    return f"\N{FIRST STRONG ISOLATE}{escaped}\N{POP DIRECTIONAL ISOLATE}"


def text(*lines: str) -> Component:
    return {"type": 10, "content": "\n".join(filter(None, lines))}


def separator() -> Component:
    return {"type": 14}


def encoded_button(label: str, custom_id: str, style: int) -> Component:
    return {"type": 2, "style": style, "label": label, "custom_id": custom_id}


def button(label: str, control: Control, style: int = SECONDARY, emoji: str = "") -> Component:
    component = encoded_button(label, control.encode(), style)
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


def encoded_select(
    prompt: str, custom_id: str, options: Sequence[Component], **more: int
) -> Component:
    menu = {"type": 3, "custom_id": custom_id, "placeholder": prompt, "options": options, **more}
    return row([menu])


def select(prompt: str, control: Control, options: Sequence[Component], **more: int) -> Component:
    return encoded_select(prompt, control.encode(), options, **more)


def section(content: str, accessory: Component) -> Component:
    return {"type": 9, "components": [text(content)], "accessory": accessory}


def picture(alt: str) -> Component:
    item = {"media": {"url": f"attachment://{PICTURE}"}, "description": alt[:1024]}
    return {"type": 12, "items": [item]}


def card(*components: Component, accent: int = BLUE) -> list[Component]:
    return [{"type": 17, "accent_color": accent, "components": list(components)}]
