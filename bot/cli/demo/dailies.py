"""The rivals' day: they play its puzzles one after another, and share a few grids."""

from collections import deque

import simcord

from bot.cli.demo.rivals import Playing, Rival
from bot.records.boards import daily
from bot.services import Services

STEP_SECONDS = 1.5  # Between two steps, whoever takes them.
GAMES_EACH = 5
FIRST_SHARE = 20  # Seconds into the day's play. Until then, only the scoreboard moves.


class RivalsDay:
    def __init__(
        self, services: Services, rivals: list[Rival], day: int, games: list[str], now: float
    ) -> None:
        """`games` has the featured one first, which they all play."""
        self.day, self._services, self._rivals = day, services, rivals
        self._featured, self._others = games[0], games[1:]
        self._to_play = {rival: self._games_of(place) for place, rival in enumerate(rivals)}
        self._playing: dict[Rival, Playing] = {}
        self._turns = deque(rivals)
        self._shared: set[str] = set()
        self._games = games
        self.start_at(now)

    def _games_of(self, place: int) -> list[str]:
        others = self._others[place:] + self._others[:place]
        return [self._featured, *others[: GAMES_EACH - 1]]

    def start_at(self, now: float) -> None:
        self._next_step_at, self._first_share_at = now, now + FIRST_SHARE

    async def head_start(self, now: float) -> None:
        """One result and one board under way, so that the post opens with a scoreboard."""
        await self._finish(self._rivals[0], self._featured, now)
        await self._step(self._rivals[1], now)

    async def play_on(self, now: float) -> None:
        if now >= self._next_step_at:
            self._next_step_at = now + STEP_SECONDS
            await self._step(self._turns[0], now)
            self._turns.rotate()

    async def wind_up(self, now: float) -> None:
        """Everyone plays the featured game and finishes their board, for a full recap."""
        for rival in self._rivals:
            await self._finish(rival, self._featured, now)
            if playing := self._playing.get(rival):
                await rival.finish(playing, now)

    async def share(self, channel: simcord.ChannelHandle, visitor: int, now: float) -> None:
        """Post at most one grid: of a game that the visitor can Compare, or the featured one."""
        for game in self._games:
            if game not in self._shared and await self._is_worth_sharing(game, visitor, now):
                rival = self._rivals[len(self._shared) % len(self._rivals)]
                self._shared.add(game)
                await self._finish(rival, game, now)
                await rival.actor.slash(channel, f"{game} share", day=str(self.day))
                return

    async def _is_worth_sharing(self, game: str, visitor: int, now: float) -> bool:
        if game == self._featured and now >= self._first_share_at:
            return True
        return await self._services.play.finished(visitor, daily(game, self.day)) is not None

    async def _step(self, rival: Rival, now: float) -> None:
        playing = self._playing.get(rival)
        if not (playing and playing.guesses):
            if not self._to_play[rival]:
                return
            playing = await rival.begin_daily(self._to_play[rival].pop(0), now)
            self._playing[rival] = playing
        await rival.step(playing, now)

    async def _finish(self, rival: Rival, game: str, now: float) -> None:
        if game in self._to_play[rival]:
            self._to_play[rival].remove(game)
        playing = self._playing.get(rival)
        if playing and playing.puzzle_id.game == game:
            await rival.finish(playing, now)
        elif not await rival.has_finished(daily(game, self.day)):
            await rival.finish(await rival.begin_daily(game, now), now)
