"""What a counted finish adds to the results and their summaries, in the last move's commit."""

from bot.services.calendar import Calendar, first_days
from bot.store import results, servers
from bot.store.boards import Ending
from bot.store.database import Database, Statement
from bot.store.results import OVERALL
from puzzles.streak import Streak


async def score(
    db: Database, calendar: Calendar, player: int, game: str, day: int, ending: Ending, at: int
) -> tuple[Ending, list[Statement]]:
    outcome, streaks = ending.outcome, await results.streaks(db, player)
    steps = [
        results.add(player, day, game, outcome, at),
        results.add_to_totals(player, game, outcome, first_days(day)),
    ]
    for scope in (OVERALL, game):
        read = streak = streaks.get(scope, Streak())
        if outcome.won and day >= read.last_win:
            streak = read.after_win(day, calendar.excused)
        elif outcome.won:  # Last night's board, finished after a win today, may join two runs.
            days = await results.wins_by_day(db, player, scope)
            streak = Streak.of([day, *filter(days.get, days)], calendar.excused)
        if streak != read or scope not in streaks:
            steps.append(results.set_streak(player, scope, read, streak))
    if not outcome.won:
        return ending, steps
    return ending._replace(streak=streak.length), [*steps, servers.credit_win(player, day)]
