"""Two players' moves on one puzzle, side by side. Only for those who can no longer play it."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.discord_io import components as ui
from bot.discord_io.components import Component
from bot.discord_io.screen import Screen
from bot.records.boards import PuzzleId
from bot.services.sharing import Played
from bot.views.wording import SOMEONE, puzzle_name, short_name
from puzzles.games import GAMES
from puzzles.share import summary

NARROWEST, WIDEST = 8, 14  # Of a column. Two of the widest just fit a phone's code block.
MOST_ROWS = 90


def _cell(text: str, width: int) -> str:
    plain = "".join(char if char.isprintable() and char != "`" else " " for char in text)
    return plain.ljust(width) if len(plain) <= width else f"{plain[: width - 1]}…"


def _table(columns: Sequence[Played]) -> str:
    moves = [list(filter(None, each.attempt.described_moves())) for each in columns]
    rows = list(zip_longest(*moves, fillvalue=""))
    longest = max((len(move) for row in rows for move in row), default=0)
    width = min(WIDEST, max(NARROWEST, longest))
    lines = ["   " + " ".join(_cell(each.name or SOMEONE, width) for each in columns)]
    for number, row in enumerate(rows[:MOST_ROWS], 1):
        lines.append(f"{number:>2} {' '.join(_cell(move, width) for move in row)}")
    if len(rows) > MOST_ROWS:
        lines.append(f"and {len(rows) - MOST_ROWS:,} more")
    return "```\n" + "\n".join(line.rstrip() for line in lines) + "\n```"


def compare_screen(puzzle_id: PuzzleId, columns: Sequence[Played], *below: Component) -> Screen:
    game = GAMES[puzzle_id.game]
    results = [
        f"**{short_name(each.name)}** "
        + (summary(game, each.ending.outcome) if each.ending else "hasn't finished")
        for each in columns
    ]
    heading = f"### {game.emoji} {puzzle_name(puzzle_id)}"
    # No card around it, which would take width from the table.
    return Screen([ui.text(heading, *results, _table(columns)), *below], new=True)
