"""What a finished board says and offers: the result, its place among friends, and what next."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.records.boards import PRACTICE, PRIVATE, Ending, Highlights
from bot.records.standings import Placing, PuzzleStats
from bot.services.play import PlayResult
from bot.views.wording import flame, short_name
from puzzles.game import AnyGame, Outcome
from puzzles.seed import LEVELS
from puzzles.share import short_score, summary

ENOUGH_FOR_A_RATE = 20


def _highlights(game: AnyGame, highlights: Highlights) -> list[str]:
    lines = []
    if highlights.milestone:
        lines.append(f"🏅 Your streak has reached **{highlights.milestone} days**!")
    elif highlights.record_streak:
        lines.append(f"📈 {highlights.record_streak} days is your longest streak yet.")
    if highlights.personal_best:
        lines.append(f"⭐ A personal best in {game.title}.")
    return lines


def _placing(game: AnyGame, outcome: Outcome, placing: Placing, is_todays: bool) -> list[str]:
    if placing.finishers == 1:
        finished = "has finished it yet" if is_todays else "finished it on the day"
        return [f"-# Nobody else on this server's boards {finished}."]
    crown = "👑 " if placing.rank == 1 and outcome.won else ""
    place = f"{'Joint ' if placing.level else ''}#{placing.rank:,} of {placing.finishers:,}"
    near = [f"{short_name(each.name)} {short_score(game, each.outcome)}" for each in placing.near]
    near.insert(min(placing.rank - 1, 2), f"**You** {short_score(game, outcome)}")
    when = "so far" if is_todays else "on the day"
    return [f"{crown}**{place}** in this server {when}", " · ".join(near)]


def _solve_rate(everyone: PuzzleStats) -> list[str]:
    if everyone.played < ENOUGH_FOR_A_RATE:
        return []
    # Only everyone is 100%, and only nobody is 0%.
    percent = max(100 * everyone.solved // everyone.played, min(everyone.solved, 1))
    return [f"-# {percent}% of the {everyone.played:,} who finished it, anywhere, solved it."]


def finish_lines(result: PlayResult, ending: Ending) -> list[str]:
    game, outcome = result.game, ending.outcome
    verdict = "🎉 **Solved!**" if outcome.won else "**Not this time:**"
    progress = " for progress" if outcome.points and not outcome.won else ""
    is_todays = result.puzzle_id.number >= result.today
    # A record may have been broken since, so an old board doesn't repeat it.
    highlights = ending.highlights if is_todays or result.moved else Highlights()
    return [
        f"{verdict} {summary(game, outcome)}{progress}{flame(ending.streak)}",
        *_highlights(game, highlights),
        *(_placing(game, outcome, result.placing, is_todays) if result.placing else ()),
        *(_solve_rate(result.everyone) if result.everyone else ()),
    ]


def finish_buttons(result: PlayResult) -> list[Component]:
    """Nothing that posts comes first: a double tap on the winning move must not post."""
    puzzle_id, key = result.puzzle_id, result.game.key
    answer = ui.button("Answer", controls.Answer(puzzle_id))
    if puzzle_id.kind == PRIVATE:
        return [
            ui.button("Scores", controls.DuelScores(puzzle_id.number), ui.PRIMARY),
            ui.button("Compare", controls.CompareDuel(puzzle_id.number)),
            answer,
        ]
    level = result.attempt.puzzle.level
    again = controls.Practice(key, "" if level in LEVELS else level)
    buttons = [
        ui.button("Next game", controls.NextGame(), ui.PRIMARY),
        ui.button("Share", controls.Share(puzzle_id), ui.SUCCESS),
        ui.button("Copy", controls.Copy(puzzle_id)),
        answer,
    ]
    if puzzle_id.kind == PRACTICE:
        return [*buttons, ui.button("Another", again)]
    duel = ui.button("Post a duel", controls.StartDuel(key))
    return [*buttons, ui.button("Practice", again), duel]
