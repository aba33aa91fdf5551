"""`sameday puzzle`: straight from the generators, with no database."""

import time
from datetime import date

import click
import orjson

from bot.config import load_config
from bot.services.calendar import Calendar
from bot.services.typed_days import read_day
from puzzles.attempt import Attempt
from puzzles.game import AnyGame, Puzzle
from puzzles.seed import Seed, date_of, day_of
from puzzles.typed import Rejected


def _as_json(game: AnyGame, day: int, puzzle: Puzzle, solve: bool) -> str:
    fields = {
        name: value for name, value in vars(puzzle).items() if name != "solution" and value != ""
    }
    line = {"game": game.key, "day": day, "date": date_of(day), "puzzle": fields}
    return orjson.dumps(line | {"solution": puzzle.solution} if solve else line).decode()


def _as_text(game: AnyGame, day: int, puzzle: Puzzle, solve: bool) -> str:
    heading = " · ".join(filter(None, [f"{game.title} #{day}", puzzle.level, str(date_of(day))]))
    solution = f"Solution: {', '.join(puzzle.solution)}\n" if solve else ""
    return f"{heading}\n{Attempt.replay(game, puzzle).board().text()}\n{solution}"


def print_puzzles(game: AnyGame, first: str, count: int, solve: bool, json: bool) -> None:
    config = load_config()
    start = read_day(first, Calendar(config.puzzle_timezone).day(time.time()))
    if start + count > day_of(date.max) + 1:
        raise Rejected(f"The calendar ends on {date.max}.")
    for day in range(start, start + count):
        puzzle = game.generate(Seed(game.key, day, config.secret))
        click.echo((_as_json if json else _as_text)(game, day, puzzle, solve))
