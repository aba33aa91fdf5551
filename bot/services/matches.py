"""What duels, set words and shared boards have in common: opening, finding and closing."""

from bot.records.cards import POSTING, Card
from bot.records.matches import Match
from bot.services.calendar import DAY
from bot.services.caller import Caller
from bot.services.library import random_id, storing
from bot.store import cards, matches
from bot.store.database import Database, Statement
from puzzles.game import Puzzle
from puzzles.typed import Rejected

AT_ONCE = 200


def new_match(kind: str, game: str, caller: Caller, channel: int) -> Match:
    return Match(
        id=random_id(),
        kind=kind,
        game=game,
        server=caller.server or 0,
        channel=channel,
        starter=caller.player,
        closes_at=caller.at + DAY,
    )


def opening(match: Match, puzzle: Puzzle, at: int, card_state: str = POSTING) -> list[Statement]:
    return [
        matches.add(match),
        storing(match.puzzle_id, puzzle),
        cards.add(match.card_key, match.server, card_state, at),
    ]


class Matches:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, match_id: int, at: float | None = None) -> Match:
        """Given a request's time, it closes a match whose time is up."""
        match = await matches.get(self._db, match_id)
        if match is None:
            raise Rejected("That game is no longer stored.")
        if at is not None and match.ended_at is None and match.closes_at <= at:
            await self._close([match])
            return match._replace(ended_at=match.closes_at)
        return match

    async def close_overdue(self, now: float) -> None:
        while overdue := await matches.overdue(self._db, int(now), AT_ONCE):
            await self._close(overdue)

    async def _close(self, overdue: list[Match]) -> None:
        await self._db.commit(
            *(matches.end(match.id, match.closes_at) for match in overdue),
            *(cards.touch_match(match.id) for match in overdue),
        )

    async def withdraw(self, match: Match) -> bool:
        """Close a match whose card has never been public."""
        card = await cards.get(self._db, match.card_key)
        if card is None or card.message is not None:
            return False
        await self._db.commit(matches.withdraw(match.id, match.closes_at - DAY))
        return True

    async def card(self, match: Match, at: int) -> Card:
        """Old cards are pruned, so one that is tapped may have to be made again."""
        while (card := await cards.get(self._db, match.card_key)) is None:
            await self._db.commit(cards.add(match.card_key, match.server, POSTING, at))
        return card
