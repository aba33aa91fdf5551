"""The rivals in duels and on shared boards, which they join and play by real taps."""

from collections import deque
from dataclasses import dataclass

from bot.cli.demo.channel import ChannelView, Found
from bot.cli.demo.moves import shared_move
from bot.cli.demo.rivals import Playing, Rival
from bot.discord_io import controls
from bot.services import Services

OPEN_DUEL_RIVALS = 2
DUEL_STEP_SECONDS = 8
THINKING_SECONDS = 2  # After the visitor's move on a shared board.


@dataclass
class _Duelling:
    rival: Rival
    playing: Playing
    next_step_at: float


class RivalsMatches:
    def __init__(self, services: Services, rivals: list[Rival]) -> None:
        self._services, self._turns = services, deque(rivals)
        self._answered: set[int] = set()
        self._duelling: list[_Duelling] = []

    async def play_on(self, view: ChannelView, now: float) -> None:
        for card in view.controls(controls.Join):
            if card.control.match_id not in self._answered:
                self._answered.add(card.control.match_id)
                await self._accept(card, now)
        for each in self._duelling:
            if now >= each.next_step_at:
                each.next_step_at = now + DUEL_STEP_SECONDS
                await each.rival.step(each.playing, now)
        self._duelling = [each for each in self._duelling if each.playing.guesses]
        for board in view.controls(controls.SharedType):
            await self._take_turn(board, now)

    async def wind_up(self, now: float) -> None:
        for each in self._duelling:
            await each.rival.finish(each.playing, now)

    async def _accept(self, card: Found[controls.Join], now: float) -> None:
        duel = await self._services.duels.get(card.control.match_id)
        rivals = list(self._turns)[:OPEN_DUEL_RIVALS]
        if duel.match.by_invitation:
            named = {entrant.player for entrant in duel.entrants}
            rivals = [rival for rival in self._turns if rival.actor.id in named]
        if duel.match.ended_at is not None:
            return
        for rival in rivals:
            await rival.actor.click(card.message, custom_id=card.control.encode())
            playing = await rival.begin(duel.match.puzzle_id, now)
            self._duelling.append(_Duelling(rival, playing, now + DUEL_STEP_SECONDS))

    async def _take_turn(self, card: Found[controls.SharedType], now: float) -> None:
        """A rival opens the board, and after that one answers each of the visitor's moves."""
        board = await self._services.shared_boards.get(card.control.match_id, now)
        last = board.last_mover
        if board.match.ended_at is not None or card.control.seen != len(board.attempt.moves):
            return
        if last and last.player in {rival.actor.id for rival in self._turns}:
            return
        if last and now < last.made_at + THINKING_SECONDS:
            return
        if guess := shared_move(board.attempt):
            actor = self._turns[0].actor
            self._turns.rotate(-1)
            form = await actor.click(card.message, custom_id=card.control.encode())
            if form.modal:
                await actor.submit_modal(form, {"text": guess})
