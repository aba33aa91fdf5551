"""The `sameday` command. Subcommands import what they need, so the small ones start fast."""

import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import click

from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.typed import Rejected, quoted, tidy

GAME_NAMES = f"GAME is one of {', '.join(GAMES)}."

_day_option = click.option(
    "--day", default="today", help="A puzzle number, a date, a weekday, today or yesterday."
)


@click.group(context_settings={"show_default": True})
def app() -> None:
    """Eight daily puzzles for Discord, the same for everyone."""
    # Piped on Windows, output is in a code page that has no emoji.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, tidy(name)))


def _game(name: str) -> AnyGame:
    """By its key or its title, with or without spaces."""
    wanted = _squeezed(name)
    for game in GAMES.values():
        if wanted in (game.key, _squeezed(game.title)):
            return game
    raise Rejected(f"There is no game called {quoted(name)}. Choose from {', '.join(GAMES)}.")


@contextmanager
def _plain_errors() -> Iterator[None]:
    """Trouble that is not a bug ends in one line, with no traceback."""
    from bot.config import ConfigError
    from bot.errors import StorageError

    try:
        yield
    except (Rejected, ConfigError, StorageError) as error:
        click.echo(f"sameday: {error}", err=True)
        sys.exit(1)


def _run(work: Coroutine[Any, Any, None]) -> None:
    import asyncio

    asyncio.run(work)


def _demo(port: int | None, browser: bool) -> None:
    try:
        from bot.cli.demo import run_demo
    except ModuleNotFoundError:
        install = f"{sys.executable} -m pip install '.[demo]'"
        raise Rejected(f"The demo needs the demo extra: {install}") from None
    _run(run_demo(port, browser))


@app.command()
@click.option("--or-demo", is_flag=True, help="With no token, start the demo.")
def run(or_demo: bool) -> None:
    """Serve Discord."""
    from bot.config import load_config

    with _plain_errors():
        config = load_config()
        if or_demo and not config.discord_token:
            click.echo(
                "DISCORD_TOKEN is not set, so this is the demo. The README says how to get one."
            )
            return _demo(port=None, browser=True)
        from bot.cli.serve import run_until_stopped

        return run_until_stopped(config)


@app.command()
@click.option("--port", type=click.IntRange(1, 65535), help="By default, any free port.")
@click.option("--browser/--no-browser", default=True, help="Open the page.")
def demo(port: int | None, browser: bool) -> None:
    """Play with the real bot in a simulated server, in your browser. No account is needed."""
    with _plain_errors():
        _demo(port, browser)


@app.command(epilog=GAME_NAMES)
@click.argument("game")
@_day_option
def play(game: str, day: str) -> None:
    """Play in the terminal, one guess to a line."""
    from bot.cli.terminal import play_in_terminal

    with _plain_errors():
        _run(play_in_terminal(_game(game), day))


@app.command(epilog=GAME_NAMES)
@click.argument("game")
@_day_option
@click.option("--count", type=click.IntRange(1, 36500), default=1, help="How many days.")
@click.option("--solve", is_flag=True, help="Add the solution.")
@click.option("--json", is_flag=True, help="One JSON object to a line.")
def puzzle(game: str, day: str, count: int, solve: bool, json: bool) -> None:
    """Print the puzzles of one or more days."""
    from bot.cli.printing import print_puzzles

    with _plain_errors():
        print_puzzles(_game(game), day, count, solve, json)


@app.command()
@click.option(
    "--channel",
    metavar="ID",
    help="Also post, edit and delete a sample of each message here. A link works too.",
)
def doctor(channel: str | None) -> None:
    """Say what is wrong, and how to fix it.

    It checks the token, database, backups, commands and channels.
    """
    from bot.cli.doctor import examine

    with _plain_errors():
        _run(examine(channel))


@app.command(epilog="DAY is a puzzle number, a date, or yesterday.")
@click.argument("day")
def excuse(day: str) -> None:
    """Excuse a day for everyone: missing it breaks no streak. The bot may keep running."""
    from bot.cli.excuse import excuse_day

    with _plain_errors():
        _run(excuse_day(day))


@app.command(epilog="FILE is a new file, such as monday.db.")
@click.argument("file")
def backup(file: str) -> None:
    """Write a consistent copy of the database to a new SQLite file. The bot may keep running."""
    from bot.cli.transfer import back_up

    with _plain_errors():
        _run(back_up(file))


@app.command(
    epilog="Each URL is sqlite:///PATH or postgresql://…. The first is only read, and the second "
    "must hold no data yet."
)
@click.argument("from_url")
@click.argument("to_url")
def copy(from_url: str, to_url: str) -> None:
    """Copy everything into a new database. It restores a backup, or moves to or from PostgreSQL."""
    from bot.cli.transfer import copy_database

    with _plain_errors():
        _run(copy_database(from_url, to_url))
