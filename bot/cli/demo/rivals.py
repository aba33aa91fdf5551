"""The simulated rivals on their private boards. Nobody sees those, so they call the services."""

from dataclasses import dataclass
from math import ceil

import simcord

from bot.cli.demo.moves import whole_game
from bot.records.boards import PuzzleId, daily
from bot.services import Services
from bot.services.caller import Caller
from bot.services.shared_boards import SHAREABLE
from puzzles.seed import Dice

SKILLS = {"Sim Ace": 10, "Sim Steady": 9, "Sim Casual": 7}  # Chances in ten of a clean game.
STREAKS = {"Sim Ace": 7, "Sim Steady": 4, "Sim Casual": 2}  # Days played before the demo begins.
PAST_GAMES = 3  # Yesterday's, for the recap. Earlier days have one, to keep start-up quick.
MOST_STEPS = 4  # In which a board is played, however many moves it takes.


@dataclass
class Playing:
    """A board that a rival has begun."""

    puzzle_id: PuzzleId
    guesses: list[str]
    at_a_time: int


class Rival:
    def __init__(self, actor: simcord.MemberActor, services: Services) -> None:
        self.actor, self._services = actor, services
        self._dice = Dice(actor.name)

    async def _caller(self, at: float) -> Caller:
        actor = self.actor
        return await self._services.calendars.caller(actor.id, actor.name, actor.guild.id, at)

    async def has_finished(self, puzzle_id: PuzzleId) -> bool:
        return await self._services.play.finished(self.actor.id, puzzle_id) is not None

    async def begin(self, puzzle_id: PuzzleId, at: float) -> Playing:
        result = await self._services.play.act(await self._caller(at), puzzle_id)
        guesses = whole_game(result.attempt, self._dice, SKILLS[self.actor.name])
        return Playing(puzzle_id, guesses, ceil(len(guesses) / MOST_STEPS))

    async def begin_daily(self, game: str, now: float) -> Playing:
        """As if opened some minutes ago, so that its time is a person's."""
        caller = await self._caller(now)
        opened_at = max(caller.calendar.moment(caller.today), now - 90 - self._dice.below(400))
        return await self.begin(daily(game, caller.today), opened_at)

    async def step(self, playing: Playing, at: float) -> None:
        """Make the next few moves. No guesses are left once the board has ended."""
        caller = await self._caller(at)
        for _ in range(playing.at_a_time):
            if playing.guesses:
                guess = playing.guesses.pop(0)
                if (await self._services.play.act(caller, playing.puzzle_id, guess)).ending:
                    playing.guesses.clear()

    async def finish(self, playing: Playing, at: float) -> None:
        while playing.guesses:
            await self.step(playing, at)

    async def play_the_past(self, today: int) -> None:
        for day in range(today - STREAKS[self.actor.name], today):
            noon = self._services.calendars.host.moment(day, 12)
            for game in SHAREABLE[: PAST_GAMES if day == today - 1 else 1]:
                await self.finish(await self.begin_daily(game, noon), noon)
