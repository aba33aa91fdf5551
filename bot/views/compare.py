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

WIDTH = 14  # Two such columns and their numbers fit a phone's code block.
MOST_ROWS = 90


def _cell(text: str) -> str:
    plain = "".join(char if char.isprintable() and char != "`" else " " for char in text)
    return plain.ljust(WIDTH) if len(plain) <= WIDTH else f"{plain[: WIDTH - 1]}…"


def _table(columns: Sequence[Played]) -> str:
    moves = [list(filter(None, each.attempt.described_moves())) for each in columns]
    rows = list(zip_longest(*moves, fillvalue=""))
    lines = ["   " + " ".join(_cell(each.name or SOMEONE) for each in columns)]
    for number, row in enumerate(rows[:MOST_ROWS], 1):
        lines.append(f"{number:>2} {' '.join(map(_cell, row))}")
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
    heading = f"### {game.emoji} {puzzle_name(puzzle_id)}: the moves"
    return Screen(ui.card(ui.text(heading, *results, _table(columns)), *below), new=True)
