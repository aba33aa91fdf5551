"""What a counted finish adds to the results and their summaries, in the last move's commit."""

from bot.records.boards import Ending, Highlights, PuzzleId
from bot.records.players import OVERALL, StreakRow
from bot.records.standings import merit
from bot.services.calendar import first_days
from bot.services.streaks import recount
from bot.store import cards, results, servers, streaks
from bot.store.database import Database, Statement
from puzzles.game import Outcome
from puzzles.games import GAMES
from puzzles.streak import MILESTONES, Streak

RECORD_FROM = 3  # Passing an earlier best streak shorter than this isn't news.


def daily_merit(game: str, outcome: Outcome) -> int:
    """Time breaks ties only between wins in a timed game."""
    return merit(outcome.points, outcome.seconds if outcome.won and GAMES[game].timed else 0)


def _highlights(before: Streak, after: Streak, best_merit: int, new_merit: int) -> Highlights:
    grew = after.length > before.length
    reached = [days for days in MILESTONES if before.length < days <= after.length]
    is_record = grew and after.length - 1 == after.earlier_best >= RECORD_FROM
    return Highlights(
        milestone=max(reached, default=0),
        record_streak=after.length if is_record else 0,
        personal_best=0 < best_merit < new_merit,
    )


def _needs_recount(row: StreakRow, day: int, excused: set[int]) -> bool:
    may_join_two_runs = day < row.streak.last_win  # Last night's board, after a win today.
    is_about_to_be_marked = row.streak.alive_until in excused
    return bool(row.stale) or may_join_two_runs or is_about_to_be_marked


async def _streaks_after_win(
    db: Database,
    player: int,
    puzzle_id: PuzzleId,
    won_merit: int,
    before: dict[str, StreakRow],
    excused: set[int],
) -> dict[str, StreakRow]:
    game, day = puzzle_id.game, puzzle_id.number
    if any(_needs_recount(row, day, excused) for row in before.values()):
        wins = [*await results.wins(db, player), (game, day, won_merit)]
        return {scope: recount(wins, scope, excused) for scope in before}
    best_merit = max(before[game].best_merit, won_merit)
    return {
        OVERALL: StreakRow(before[OVERALL].streak.after_win(day, excused)),
        game: StreakRow(before[game].streak.after_win(day, excused), best_merit),
    }


async def score(
    db: Database, player: int, puzzle_id: PuzzleId, outcome: Outcome, at: int
) -> tuple[Ending, list[Statement]]:
    game, day = puzzle_id.game, puzzle_id.number
    result_merit = daily_merit(game, outcome)
    stored, excused = await streaks.of_player(db, player)
    before = after = {scope: stored.get(scope, StreakRow()) for scope in (OVERALL, game)}
    ending = Ending(outcome, counted=True)
    if outcome.won:
        after = await _streaks_after_win(db, player, puzzle_id, result_merit, before, excused)
        highlights = _highlights(
            before[OVERALL].streak, after[OVERALL].streak, before[game].best_merit, result_merit
        )
        ending = Ending(outcome, True, after[game].streak.length, highlights)
    statements = [
        *(streaks.save(player, scope, row, stored.get(scope)) for scope, row in after.items()),
        results.add(player, day, game, ending, result_merit, at),
        results.add_to_totals(player, game, outcome, first_days(day)),
        results.count_finish(player, day, game, outcome.won),
        cards.touch_day_cards(player, day),
    ]
    if outcome.won:
        statements += [
            servers.credit_win(player, day),
            streaks.unless_excused_since(player, excused),
        ]
    return ending, statements
