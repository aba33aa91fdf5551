"""`sameday play`: the same services as Discord's, for one player, on a database of its own."""

import signal
import sys
import time

from rich.console import Console
from rich.text import Text

from bot.config import data_file, load_config
from bot.records.boards import Ending, daily
from bot.services import Services
from bot.services.caller import Caller
from bot.services.play import PAUSE, PlayResult
from bot.services.typed_days import read_day
from bot.store.sqlite import SQLite
from puzzles.attempt import GIVE_UP, HINT, UNDO
from puzzles.game import AnyGame
from puzzles.share import share_grid, summary

STYLES = {r"\[[A-Z]\]": "bold green", r"\([A-Z]\)": "bold yellow", r"\w+[♥♦]": "red"}


async def _caller(services: Services) -> Caller:
    return await services.calendars.caller(player=0, name="", server=None, at=time.time())


def _commands(result: PlayResult) -> list[str]:
    """Those that work on this board."""
    game = result.game
    works = {UNDO: game.can_undo, HINT: result.hint_limit != 0, PAUSE: game.timed, GIVE_UP: True}
    return [command for command in works if works[command]]


def _introduce(console: Console, result: PlayResult) -> None:
    game = result.game
    heading = [f"{game.title} #{result.puzzle_id.number}", result.attempt.puzzle.level]
    console.print(" · ".join(filter(None, heading)), style="bold")
    console.print(game.goal)
    if not result.ending:
        commands = ", ".join(_commands(result))
        console.print(f"{game.prompt}, such as {game.example}. Also {commands}.")


def _show_ending(console: Console, result: PlayResult, ending: Ending) -> None:
    outcome = ending.outcome
    verdict = "Solved!" if outcome.won else "Not this time:"
    streak = f" · streak {ending.streak}" if ending.streak else ""
    standing = streak if ending.counted else " · archive"
    console.print(f"\n{verdict} {summary(result.game, outcome)}{standing}", style="bold")
    console.print(share_grid(outcome))
    if not outcome.won:
        console.print(f"Solution: {', '.join(result.attempt.puzzle.solution)}")


def _show(console: Console, result: PlayResult) -> None:
    if result.paused:
        return console.print("Paused. Any move starts the clock again.")
    board = result.attempt.board()
    text = Text(f"\n{board.text()}\n")
    for pattern, style in STYLES.items():
        text.highlight_regex(pattern, style)
    console.print(text, board.status(), sep="\n")
    if result.moved and result.attempt.last_hint:
        console.print(f"Hint: {result.attempt.last_hint}")
    if result.refusal:
        console.print(result.refusal, style="yellow")
    if result.ending:
        _show_ending(console, result, result.ending)
    return None


async def play_in_terminal(game: AnyGame, day: str) -> None:
    config = load_config()
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    # Each move is already saved, so Ctrl-C may stop at once, even at the prompt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    async with SQLite(data_file("terminal.db")) as db:
        services = Services(db, config.puzzle_timezone, config.secret)
        await services.start(time.time())
        caller = await _caller(services)
        puzzle_id = daily(game.key, read_day(day, caller.today))
        result = await services.play.act(caller, puzzle_id)
        _introduce(console, result)
        _show(console, result)
        while not result.ending:
            if sys.stdin.isatty():
                console.print("> ", end="")
            if not (line := sys.stdin.buffer.readline()):
                break
            if guess := line.decode(sys.stdin.encoding, "replace").strip():
                result = await services.play.act(await _caller(services), puzzle_id, guess)
                _show(console, result)
