"""The `sameday` command. Subcommands import what they need, so the small ones start fast."""

import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.typed import Rejected, quoted, tidy

app = typer.Typer(
    help="Eight daily puzzles for Discord, the same for everyone.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAMES))]
Day = Annotated[str, typer.Option(help="A puzzle number, a date, a weekday, today or yesterday.")]


@app.callback()
def _never_fail_to_print() -> None:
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
        typer.echo(f"sameday: {error}", err=True)
        raise typer.Exit(1) from None


def _run(work: Coroutine[Any, Any, None]) -> None:
    import asyncio

    asyncio.run(work)


@app.command()
def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="With no token, start the demo.")
    ] = False,
) -> None:
    """Serve Discord."""
    from bot.config import load_config

    with _plain_errors():
        config = load_config()
        if or_demo and not config.discord_token:
            typer.echo(
                "DISCORD_TOKEN is not set, so this is the demo. The README says how to get one."
            )
            return demo()
        from bot.cli.serve import run_until_stopped

        return run_until_stopped(config)


@app.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default, any free port.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play with the real bot in a simulated server, in your browser. No account is needed."""
    with _plain_errors():
        try:
            from bot.cli.demo import run_demo
        except ModuleNotFoundError:
            install = f"{sys.executable} -m pip install '.[demo]'"
            raise Rejected(f"The demo needs the demo extra: {install}") from None
        _run(run_demo(port, browser))


@app.command()
def play(game: GameName, day: Day = "today") -> None:
    """Play in the terminal, one guess to a line."""
    from bot.cli.terminal import play_in_terminal

    with _plain_errors():
        _run(play_in_terminal(_game(game), day))


@app.command()
def puzzle(
    game: GameName,
    day: Day = "today",
    count: Annotated[int, typer.Option(min=1, max=36500, help="How many days.")] = 1,
    solve: Annotated[bool, typer.Option("--solve", help="Add the solution.")] = False,
    json: Annotated[bool, typer.Option("--json", help="One JSON object to a line.")] = False,
) -> None:
    """Print the puzzles of one or more days."""
    from bot.cli.printing import print_puzzles

    with _plain_errors():
        print_puzzles(_game(game), day, count, solve, json)


@app.command()
def doctor(
    channel: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="Also post, edit and delete a sample of each message here. A link works too.",
        ),
    ] = None,
) -> None:
    """Check the token, database, backups, commands and channels, and say how to fix them."""
    from bot.cli.doctor import examine

    with _plain_errors():
        _run(examine(channel))


@app.command()
def excuse(
    day: Annotated[str, typer.Argument(help="A puzzle number, a date, or yesterday.")],
) -> None:
    """Excuse a day for everyone: missing it breaks no streak. The bot may keep running."""
    from bot.cli.excuse import excuse_day

    with _plain_errors():
        _run(excuse_day(day))


@app.command()
def backup(file: Annotated[str, typer.Argument(help="A new file, such as monday.db.")]) -> None:
    """Write a consistent copy of the database to a new SQLite file. The bot may keep running."""
    from bot.cli.transfer import back_up

    with _plain_errors():
        _run(back_up(file))


@app.command()
def copy(
    from_url: Annotated[str, typer.Argument(help="sqlite:///PATH or postgresql://…, only read.")],
    to_url: Annotated[str, typer.Argument(help="The same, for a database with no data yet.")],
) -> None:
    """Copy everything into a new database: to restore, or to move between SQLite and PostgreSQL."""
    from bot.cli.transfer import copy_database

    with _plain_errors():
        _run(copy_database(from_url, to_url))
