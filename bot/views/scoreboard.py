"""A day's results in one server, a line for each game."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.records.standings import NamedResult
from bot.services.scoreboard import GameLine, Scoreboard
from bot.views.wording import listed, short_name
from puzzles.games import GAMES
from puzzles.share import short_score

# Characters for a day's lines, and the least that one gets, which is two lines on a phone.
ROOM_IN_ALL, LEAST_ROOM = 320, 62


class _Scored(NamedTuple):
    """A result as it is shown. These sort best first."""

    demerit: int
    score: str
    name: str


def turnout(scores: Scoreboard) -> str:
    return f"{scores.played:,} played, {scores.solved:,} solved"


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


def _best_few(line: GameLine, most: int) -> str:
    """Up to `most` results, best first, and how many are left out."""
    parts = _crowned(line, most)
    if line.crowns <= most:
        others = line.best[line.crowns : most]
        parts += _grouped(line.game, others)
        if left_out := line.finished - line.crowns - len(others):
            parts.append(f"and {left_out:,} more")
    return _line(line, parts)


def _all_or_crown(line: GameLine, most: int) -> str:
    """Every result if `most` allows, and otherwise who took the crown and how many solved it."""
    if line.finished <= most or line.crowns > most:
        return _best_few(line, most)
    return _line(line, [*_crowned(line, most), f"{line.solved:,} of {line.played:,} solved"])


class _Fitted(NamedTuple):
    text: str
    names_everyone: bool


def _fitted(scores: Scoreboard, most: int, write: Callable[[GameLine, int], str]) -> list[_Fitted]:
    """Each finished game's line, with as many names as fit. Fewer games leave each more room."""
    lines = [line for line in scores.lines if line.best]
    fitted = []
    for line in lines:
        room = max(LEAST_ROOM, ROOM_IN_ALL // len(lines))
        names = min(most, len(line.best))
        while names > 1 and len(write(line, names).replace("**", "")) > room:
            names -= 1
        fitted.append(_Fitted(write(line, names), names == line.finished))
    return fitted


def live_lines(scores: Scoreboard, most: int, unfinished: str = "Playing") -> list[str]:
    lines = [line.text for line in _fitted(scores, most, _best_few)]
    if scores.playing:
        names = [short_name(name) for name in scores.playing[:most]]
        lines.append(f"⏳ {unfinished}: {listed(names, scores.playing_count)}")
    return lines


def with_figure(name: str, figure: int) -> str:
    return f"{short_name(name)}\N{NO-BREAK SPACE}{figure:,}"


def final_lines(scores: Scoreboard, most: int) -> list[str]:
    """A finished day's games, then its points, unless one game's line has said it all."""
    games = _fitted(scores, most, _all_or_crown)
    lines = [line.text for line in games]
    if len(games) > 1 or not all(line.names_everyone for line in games):
        totals = [with_figure(name, points) for name, points in scores.totals]
        lines.append(f"🎯 Points: {listed(totals, scores.finished)}")
    return lines
