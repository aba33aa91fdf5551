"""Share grids and day cards. They are built from endings alone, which hold nothing of a puzzle."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.custom_ids import Control
from bot.discord_io.screen import Screen, notice
from bot.records.boards import DAILY, Ending, PuzzleId
from bot.records.cards import CardKey
from bot.services.sharing import DaySummary
from bot.views.wording import flame, open_button, puzzle_name
from puzzles.formats import count
from puzzles.game import Square
from puzzles.games import GAMES
from puzzles.share import score, share_grid, squares, summary


def _result_lines(puzzle_id: PuzzleId, ending: Ending, contrast: bool, bold: str) -> list[str]:
    game = GAMES[puzzle_id.game]
    archive = " (archive)" if puzzle_id.kind == DAILY and not ending.counted else ""
    return [
        f"{game.emoji} {bold}{puzzle_name(puzzle_id)}{bold}{archive}",
        f"{summary(game, ending.outcome)}{flame(ending.streak)}",
        share_grid(ending.outcome, contrast),
    ]


def share_screen(
    name: str, puzzle_id: PuzzleId, ending: Ending, contrast: bool, share_id: int
) -> Screen:
    result = "\n".join(_result_lines(puzzle_id, ending, contrast, bold="**")).rstrip()
    buttons = [open_button(puzzle_id, "Play"), ui.button("Compare", controls.Compare(share_id))]
    grid = ui.text(f"**{ui.escape(name)}** · {result}")
    accent = ui.GREEN if ending.outcome.won else ui.BLUE
    return Screen(ui.card(grid, ui.row(buttons), accent=accent), public=True, new=True)


def copy_screen(puzzle_id: PuzzleId, ending: Ending, contrast: bool) -> Screen:
    """Nothing but the grid, since a phone copies a whole message."""
    lines = _result_lines(puzzle_id, ending, contrast, bold="")
    return Screen([], plain="\n".join(filter(None, lines)), new=True)


def _day_lines(day: DaySummary) -> list[str]:
    outcomes = {game: day.endings[key].outcome for key, game in GAMES.items() if key in day.endings}
    points = count(sum(outcome.points for outcome in outcomes.values()), "point")
    grid = "".join(Square.GOOD if outcome.won else Square.BAD for outcome in outcomes.values())
    bar = squares(grid.ljust(len(GAMES), Square.BLANK), day.contrast)
    return [
        bar,
        f"{points}{flame(day.streak)}",
        *(
            f"{game.emoji} {game.short_title}: {score(game, each)}"
            for game, each in outcomes.items()
        ),
    ]


def day_card_marker(key: CardKey) -> controls.Today:
    return controls.Today(key.day, key.subject)


def day_card_screen(name: str, day: DaySummary, key: CardKey) -> Screen:
    lines = ui.text(f"**{ui.escape(name)}** · **Sameday #{day.number}**", *_day_lines(day))
    play = ui.button("Play", day_card_marker(key))
    return Screen(ui.card(lines, ui.row([play])), public=True, new=True)


def copy_day_screen(day: DaySummary) -> Screen:
    return Screen([], plain="\n".join([f"Sameday #{day.number}", *_day_lines(day)]), new=True)


def not_public(reason: str, copy: Control) -> Screen:
    message = f"⚠️ {reason}, so nobody else can see your share. Copy it to paste anywhere."
    return notice(message, ui.button("Copy", copy, ui.PRIMARY))
