"""A day's results in one server, a line for each game."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.records.standings import NamedResult
from bot.services.scoreboard import GameLine, Scoreboard
from bot.views.wording import listed, short_name
from puzzles.games import GAMES
from puzzles.share import short_score

NAMES_IN_ALL, FEWEST_A_LINE = 20, 3


class _Scored(NamedTuple):
    """A result as it is shown. These sort best first."""

    demerit: int
    score: str
    name: str


def turnout(scores: Scoreboard) -> str:
    return f"{scores.played:,} played, {scores.solved:,} solved"


def names_a_line(scores: Scoreboard, most: int) -> int:
    """The fewer games were finished, the more results each one's line has room for."""
    lines = sum(bool(line.finished) for line in scores.lines)
    return min(most, max(FEWEST_A_LINE, NAMES_IN_ALL // max(1, lines)))


def _grouped(game: str, results: Sequence[NamedResult]) -> list[str]:
    """Neighbours with the same score share it: "Ada, Ben 3/6"."""
    scored = sorted(
        _Scored(-each.merit, short_score(GAMES[game], each.outcome), each.name) for each in results
    )
    groups = []
    for score, group in groupby(scored, key=lambda each: each.score):
        names = ", ".join(short_name(each.name) for each in group)
        unbroken = score.replace(" ", "\N{NO-BREAK SPACE}")
        groups.append(f"{names}\N{NO-BREAK SPACE}**{unbroken}**")
    return groups


def _crowned(line: GameLine, most: int) -> list[str]:
    """All who tie for first, or the first few and a count."""
    shown = line.best[: min(most, line.crowns)]
    groups = [f"👑 {group}" for group in _grouped(line.game, shown)]
    if groups and line.crowns > len(shown):
        groups[-1] += f" and {line.crowns - len(shown):,} more"
    return groups


def _line(line: GameLine, parts: Sequence[str]) -> str:
    game = GAMES[line.game]
    return f"{game.emoji} {game.short_title}: {' · '.join(parts)}"


def _summed_up(line: GameLine, most: int) -> str:
    """Who took the crown, and how many solved it."""
    rate = [f"{line.solved:,} of {line.played:,} solved"] if line.played > line.crowns else []
    return _line(line, _crowned(line, most) + rate)


def live_line(line: GameLine, most: int) -> str:
    """Up to `most` results, best first."""
    if line.crowns > min(most, len(line.best)):
        return _summed_up(line, most)
    others = line.best[line.crowns : most]
    parts = _crowned(line, most) + _grouped(line.game, others)
    if left_out := line.finished - line.crowns - len(others):
        parts.append(f"and {left_out:,} more")
    return _line(line, parts)


def names_everyone(line: GameLine, most: int) -> bool:
    return 0 < line.finished <= min(most, len(line.best))


def recap_line(line: GameLine, most: int) -> str:
    """Every result if there is room, and otherwise only the crown."""
    return live_line(line, most) if names_everyone(line, most) else _summed_up(line, most)


def live_lines(scores: Scoreboard, most: int, unfinished: str = "Playing") -> list[str]:
    room = names_a_line(scores, most)
    lines = [live_line(line, room) for line in scores.lines if line.finished]
    if scores.playing:
        names = [short_name(name) for name in scores.playing[:most]]
        lines.append(f"⏳ {unfinished}: {listed(names, scores.playing_count)}")
    return lines
