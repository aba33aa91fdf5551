"""Cards: public messages that follow stored state."""

from typing import NamedTuple

# The kinds of card. Their subjects are a server, a starting time, a player and a match.
POST, ACTIVITY, DAY_CARD, MATCH = "post", "activity", "day", "match"

# A card's states. Only a live one is edited, or posted if it has no message yet.
LIVE = "live"
POSTING = "posting"  # Whoever made the card is sending its message.
OUT_OF_REACH = "out of reach"  # It catches up at the next tap.
DELETED = "deleted"


class CardKey(NamedTuple):
    kind: str
    subject: int
    day: int
    channel: int


class Card(NamedTuple):
    key: CardKey
    server: int  # 0 where the bot is only installed for a user.
    name: str  # A day card's player.
    state: str
    message: int | None
    token: str | None  # The interaction that last drew it, which may edit it for 15 minutes.
    token_until: int
    version: int  # Raised in the same commit as any change that the card may show.
    shown: int  # An edit is owed while this differs.
    digest: str  # Of what it shows, so that an edit that changes nothing is skipped.
    due_at: int  # No edit before this.
    claimed_at: int | None  # When the bot began to post it.
