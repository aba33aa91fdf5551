"""Names, lists and labels that several views word alike."""

from collections.abc import Sequence

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.records.boards import DAILY, PRACTICE, PuzzleId, daily
from puzzles.games import GAMES
from puzzles.seed import date_of

LONGEST_NAME = 20
SOMEONE = "Someone"  # In place of a player who hides, or whose data is erased.


def short_name(name: str | None) -> str:
    """Escaped, and short enough that a line can hold several."""
    if name is None:
        return SOMEONE
    return ui.escape(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…")


def listed(items: Sequence[str], total: int) -> str:
    """The items, then how many of the total are left out."""
    more = f" and {total - len(items):,} more" if total > len(items) else ""
    return ", ".join(items) + more


def puzzle_name(puzzle_id: PuzzleId, level: str = "") -> str:
    game = GAMES[puzzle_id.game]
    if puzzle_id.kind == DAILY:
        name = f"{game.title} #{puzzle_id.number}"
    elif puzzle_id.kind == PRACTICE:
        name = f"{game.title} practice"
    else:
        name = f"{game.short_title} challenge"
    return f"{name} · {level}" if level else name


def short_date(day: int) -> str:
    when = date_of(day)
    return f"{when:%a} {when.day} {when:%b}"


def flame(streak: int) -> str:
    return f" · 🔥 {streak}" if streak else ""


def medal(rank: int) -> str:
    return "🥇🥈🥉"[rank - 1] if rank <= 3 else f"`#{rank}`"


def open_button(puzzle_id: PuzzleId, label: str = "", style: int = ui.SECONDARY) -> Component:
    game = GAMES[puzzle_id.game]
    return ui.button(label or game.short_title, controls.Open(puzzle_id), style, game.emoji)


def play_rows(games: Sequence[str], day: int) -> list[Component]:
    """A button for each game, with the first, the featured one, standing out."""
    buttons = [
        open_button(daily(game, day), style=ui.SECONDARY if place else ui.PRIMARY)
        for place, game in enumerate(games)
    ]
    return ui.rows(buttons, 4)
