"""Simulated rivals for the demo. They play through the services like anyone else."""

from collections.abc import Mapping

from bot.records.boards import daily
from bot.services import Services
from bot.services.caller import Caller
from puzzles.attempt import GIVE_UP, HINT
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.seed import Dice

# Each one's chance in ten of playing a puzzle, and of then solving it unaided.
RIVALS = {"Sim Ace": (6, 8), "Sim Steady": (4, 6), "Sim Casual": (2, 5)}
DAYS = 8


async def _play(
    services: Services, caller: Caller, game: AnyGame, day: int, dice: Dice, skill: int
) -> None:
    turn = await services.play.act(caller, daily(game.key, day))
    guesses = list(turn.attempt.puzzle.solution)
    if dice.below(10) >= skill:
        guesses = [HINT, *guesses] if game.hints else [*guesses[:-1], GIVE_UP]
    if not game.can_undo:  # Other days' answers make believable wrong guesses.
        others = [
            await services.library.puzzle(daily(game.key, day - 9 - n))
            for n in range(1 + dice.below(3))
        ]
        guesses = [other.solution[-1] for other in others] + guesses
    caller = caller._replace(at=caller.at + 60 + dice.below(1200))
    for guess in [*guesses, GIVE_UP]:
        if not turn.ending:
            turn = await services.play.act(caller, daily(game.key, day), guess)


async def play_history(
    services: Services, server: int, rivals: Mapping[int, str], now: float
) -> None:
    today, dice = services.calendars.host.day(now), Dice("rivals")
    for day in range(today - DAYS, today + 1):
        for player, name in rivals.items():
            keenness, skill = RIVALS[name]
            caller = await services.calendars.caller(
                player, name, server, services.calendars.host.moment(day)
            )
            for game in GAMES.values():
                if dice.below(10) < keenness:
                    await _play(services, caller, game, day, dice, skill)
