"""`sameday play`: the same services as Discord's, for one player, on a database of its own."""

import signal
import sys
import time

from rich.console import Console
from rich.text import Text

from bot.config import data_file, load_config
from bot.services import Services
from bot.services.calendar import Calendar
from bot.services.play import Caller, PlayResult
from bot.services.typed_days import read_day
from bot.store.sqlite import SQLite
from puzzles.game import AnyGame
from puzzles.share import share_grid, summary

STYLES = {r"\[[A-Z]\]": "bold green", r"\([A-Z]\)": "bold yellow", r"\w+[♥♦]": "red"}


def _visit() -> Caller:
    return Caller(player=0, name="", server=None, at=time.time())


def _show(console: Console, turn: PlayResult) -> None:
    board = turn.attempt.board()
    text = Text(f"\n{board.text()}\n")
    for pattern, style in STYLES.items():
        text.highlight_regex(pattern, style)
    console.print(text, board.status(), sep="\n")
    if turn.refusal:
        console.print(turn.refusal, style="yellow")
    if turn.ending:
        outcome, counted, streak = turn.ending
        verdict = "Solved!" if outcome.won else "Not this time:"
        standing = f" · streak {streak}" if streak else "" if counted else " · archive"
        console.print(
            f"\n{verdict} {summary(turn.game, outcome)}{standing}",
            style="bold",
        )
        console.print(share_grid(outcome))
        if not outcome.won:
            console.print(f"Solution: {', '.join(turn.attempt.puzzle.solution)}")


async def play_in_terminal(game: AnyGame, day: str) -> None:
    config, console = (
        load_config(),
        Console(markup=False, highlight=False, emoji=False, soft_wrap=True),
    )
    # Each move is already saved, so Ctrl-C may stop at once, even at the prompt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    async with SQLite(data_file("terminal.db")) as db:
        calendar = await Calendar.kept_in(db, config.puzzle_timezone, time.time())
        play, number = (
            Services(db, calendar, config.secret).play,
            read_day(day, calendar.day(time.time())),
        )
        turn = await play.act(_visit(), game, number)
        console.print(game.name(number, turn.attempt.puzzle.level), style="bold")
        console.print(
            f"{game.goal}\n{game.prompt}, such as {game.example}. Also /undo, /hint, /giveup."
        )
        _show(console, turn)
        while not turn.ending:
            if sys.stdin.isatty():
                console.print("> ", end="")
            if not (line := sys.stdin.buffer.readline()):
                break
            if guess := line.decode(sys.stdin.encoding, "replace").strip():
                turn = await play.act(_visit(), game, number, guess)
                _show(console, turn)
