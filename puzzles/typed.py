"""Text as people type it, made plain, and the refusal for text that is no good."""

import re
import unicodedata

MAX_LENGTH = 500
_WRAPPING = re.compile(r"[\"'`‘’‚‛“”„‟«»‹›「」]|\|\|")  # Quotes, and Discord's spoiler bars.
# Normalising would leave the first two as they are, and turn ≠ into =.
_LOOKALIKES = str.maketrans({"。": ".", "、": ",", "≠": "!="})


class Rejected(Exception):
    """A request that changes nothing. The message is plain text for the player."""


class Repeated(Rejected):
    """A harmless repeat: skipped when it comes among other moves."""


def tidy(text: str) -> str:
    """Drop case, accents, full-width forms, quotes, spoiler bars and closing punctuation."""
    if len(text) > MAX_LENGTH:
        raise Rejected(f"That is {len(text):,} characters long, and the limit is {MAX_LENGTH}.")
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
        text = "".join(char for char in parts if unicodedata.category(char) not in ("Mn", "Cf"))
    return _WRAPPING.sub("", text).lower().strip().rstrip(".!? ")


def quoted(text: str) -> str:
    """A player's text, short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:30])
    return f"“{shown}{'…' if len(text) > 30 else ''}”"
