"""The pages that lead off a board: its answer, and its game's rules."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.screen import Screen
from bot.records.boards import PRIVATE, daily
from bot.records.standings import PuzzleStats
from bot.services.play import PlayResult
from bot.views.wording import open_button, puzzle_name
from puzzles.attempt import HINT_COST
from puzzles.formats import count
from puzzles.game import AnyGame


def server_line(result: PlayResult, stats: PuzzleStats, rank: int) -> str:
    is_todays = result.puzzle_id.number >= result.today
    if not stats.played:
        played = "has played it" if is_todays else "played it on the day"
        return f"Nobody on this server's boards {played}."
    when = "so far" if is_todays else "on the day"
    line = f"In this server {when}: **{stats.played:,} played, {stats.solved:,} solved**."
    if rank and result.ending and result.counts and result.ending.outcome.points:
        line += f" Your {count(result.ending.outcome.points, 'point')} rank **#{rank:,}**."
    return line


def answer_screen(result: PlayResult, explanation: str, in_server: str = "") -> Screen:
    puzzle_id = result.puzzle_id
    heading = f"### {result.game.emoji} {puzzle_name(puzzle_id)}: the answer"
    buttons = [
        ui.button("Share", controls.Share(puzzle_id), ui.SUCCESS),
        ui.button("Next game", controls.NextGame(), ui.PRIMARY),
    ]
    if puzzle_id.kind == PRIVATE:
        buttons = [ui.button("Scores", controls.DuelScores(puzzle_id.number), ui.PRIMARY)]
    parts = [ui.text(heading, explanation), *([ui.text(in_server)] if in_server else [])]
    return Screen(ui.card(*parts, ui.row([*buttons, open_button(puzzle_id, "My board")])))


def rules_screen(game: AnyGame, today: int) -> Screen:
    cost = f" Each costs {HINT_COST} points, and shows as 💡 in a share." if game.hints else ""
    hints = f"-# {game.hint_allowance}{cost}"
    buttons = [
        open_button(daily(game.key, today), "Play today's", ui.PRIMARY),
        ui.button("Practice", controls.Practice(game.key)),
    ]
    page = ui.text(f"### {game.emoji} {game.title}", game.rules, hints)
    return Screen(ui.card(page, ui.row(buttons)), new=True)
