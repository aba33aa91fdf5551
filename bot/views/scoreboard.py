"""A day's results in one server, a line for each game."""

from collections.abc import Sequence
from itertools import groupby

from bot.records.standings import NamedResult
from bot.services.scoreboard import GameLine, Scoreboard
from bot.views.wording import listed, short_name
from puzzles.games import GAMES
from puzzles.share import short_score


def turnout(scores: Scoreboard) -> str:
    return f"{scores.played:,} played, {scores.solved:,} solved"


def _grouped(game: str, results: Sequence[NamedResult]) -> list[str]:
    """Neighbours with the same score share it: "Ada, Ben 3/6"."""
    scored = [(-each.merit, short_score(GAMES[game], each.outcome), each.name) for each in results]
    return [
        f"{', '.join(short_name(name) for _, _, name in group)} **{score}**"
        for score, group in groupby(sorted(scored), key=lambda result: result[1])
    ]


def _crowned(line: GameLine, most: int) -> str:
    """All who tie for first, or the first few and a count."""
    shown = line.best[: min(most, line.crowns)]
    names = " · ".join(f"👑 {group}" for group in _grouped(line.game, shown))
    return names + (f" and {line.crowns - len(shown):,} more" if line.crowns > len(shown) else "")


def _title(line: GameLine) -> str:
    game = GAMES[line.game]
    return f"{game.emoji} {game.short_title}:"


def live_line(line: GameLine, most: int) -> str:
    """Up to `most` results, best first."""
    others = line.best[line.crowns : most]
    parts = [_crowned(line, most)] if line.crowns else []
    parts += _grouped(line.game, others)
    left_out = line.finished - line.crowns - len(others)
    if left_out:
        parts.append(f"{left_out:,} more finished")
    return f"{_title(line)} {' · '.join(parts)}"


def recap_line(line: GameLine, most: int) -> str:
    """Who took the crown, and how many solved it."""
    if not line.solved:
        return f"{_title(line)} unsolved by the {line.played:,} who played"
    rate = f" · {line.solved:,} of {line.played:,} solved" if line.played > line.crowns else ""
    return f"{_title(line)} {_crowned(line, most)}{rate}"


def live_lines(scores: Scoreboard, most: int) -> list[str]:
    lines = [live_line(line, most) for line in scores.lines if line.finished]
    if scores.playing:
        names = [short_name(name) for name in scores.playing[:most]]
        lines.append(f"⏳ Playing: {listed(names, scores.playing_count)}")
    return lines
