"""Share grids, comparing moves with a sharer's, and the card of a player's whole day."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.records.boards import Ending, PuzzleId, Share
from bot.records.cards import DAY_CARD, LIVE, CardKey
from bot.services.caller import Caller
from bot.services.membership import enrolment
from bot.services.play import Play
from bot.store import attempts, cards, players, results, shares, streaks
from bot.store.database import Database
from puzzles.attempt import Attempt
from puzzles.streak import Streak
from puzzles.typed import Rejected


class Played(NamedTuple):
    """One column of a comparison."""

    name: str | None  # None for a player who hides.
    attempt: Attempt
    ending: Ending | None


class NotFinished(Rejected):
    """The caller may still play this puzzle, so can't be shown anyone's moves."""

    def __init__(self, puzzle_id: PuzzleId) -> None:
        super().__init__("Finish this puzzle first, and then you can compare moves.")
        self.puzzle_id = puzzle_id


class DaySummary(NamedTuple):
    number: int
    endings: Mapping[str, Ending]  # Those that counted.
    streak: int  # As it stood on that day.
    contrast: bool


class Sharing:
    def __init__(self, db: Database, play: Play) -> None:
        self._db, self._play = db, play

    async def record(
        self, caller: Caller, puzzle_id: PuzzleId, share_id: int, channel: int
    ) -> None:
        """Let this channel compare moves with the caller's, and put them on its server's boards."""
        share = Share(caller.player, caller.name, puzzle_id)
        await self._db.commit(shares.add(share_id, share, channel), *enrolment(caller))

    async def compare(
        self, caller: Caller, share_id: int, channel: int
    ) -> tuple[PuzzleId, list[Played]]:
        share = await shares.get(self._db, share_id, channel)
        theirs = share and await self._play.finished(share.player, share.puzzle_id)
        if not share or not theirs:
            raise Rejected("Those moves are no longer stored.")
        mine = await self._play.finished(caller.player, share.puzzle_id)
        if not mine:
            raise NotFinished(share.puzzle_id)
        if share.player == caller.player:
            return share.puzzle_id, [Played("You", *mine)]
        return share.puzzle_id, [Played("You", *mine), Played(share.name, *theirs)]

    async def day(self, player: int, number: int) -> DaySummary:
        opened = await attempts.of_day(self._db, player, number)
        _, excused = await streaks.of_player(self._db, player)
        wins = {day for _, day, _ in await results.wins(self._db, player) if day <= number}
        return DaySummary(
            number=number,
            endings={game: ending for game, ending in opened.items() if ending and ending.counted},
            streak=Streak.of(wins, excused).current(number),
            contrast=(await players.settings(self._db, player)).display.contrast,
        )

    async def begin_day_card(self, caller: Caller, key: CardKey, state: str) -> None:
        """A card with no message yet, in place of any that can no longer be edited."""
        await self._db.commit(
            cards.add(key, caller.server or 0, state, caller.at, caller.name),
            cards.change(
                key, state=state, name=caller.name, message=None, token=None, claimed_at=None
            ),
            *enrolment(caller),
        )

    async def owe_day_card(self, caller: Caller, day: int, channel: int) -> None:
        """For the bot to post, unless the channel has had one that day."""
        key = CardKey(DAY_CARD, caller.player, day, channel)
        await self._db.commit(cards.add(key, caller.server or 0, LIVE, caller.at, caller.name))
