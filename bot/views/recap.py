"""Yesterday's recap, and the honours that go with it."""

from bot.services.posts import Feats, Recap
from bot.services.scoreboard import Scoreboard
from bot.services.standings import Leaders
from bot.views.scoreboard import recap_line, turnout
from bot.views.wording import listed, medal, short_name
from puzzles.formats import count
from puzzles.games import GAMES
from puzzles.seed import date_of


def _totals(scores: Scoreboard) -> str:
    names = [f"{short_name(name)} {points:,}" for name, points in scores.totals]
    return f"🎯 Points: {listed(names, scores.finished)}"


def _yesterday(scores: Scoreboard, most: int) -> list[str]:
    if not scores.played:  # Someone who hides may have played.
        return ["**Yesterday** No results to show."]
    lines = [f"**Yesterday** {turnout(scores)}", *(recap_line(line, most) for line in scores.lines)]
    return [*lines, _totals(scores)] if scores.finished else lines


def _feat_line(title: str, feats: Feats, most: int) -> list[str]:
    names = [
        f"{short_name(name)} {f'{what} days' if isinstance(what, int) else GAMES[what].emoji}"
        for name, what in feats.named[:most]
    ]
    return [f"{title}: {listed(names, feats.total)}"] if names else []


def _leaders(leaders: Leaders) -> str:
    names = [f"{short_name(place.name)} {place.score:,}" for place in leaders.places]
    return listed(names, len(names) + leaders.more)


def _podium(podium: Leaders) -> list[str]:
    lines = [
        f"{medal(place.rank)} {short_name(place.name)} · {count(place.score, 'point')}"
        for place in podium.places
    ]
    if podium.more:
        lines[-1] += f", and {podium.more:,} more"
    return ["**Last week's podium**", *lines] if lines else []


def _champions(champions: Leaders, day: int) -> list[str]:
    if not champions.places:
        return []
    names = [short_name(place.name) for place in champions.places]
    total, points = len(names) + champions.more, count(champions.places[0].score, "point")
    title = f"{date_of(day - 1):%B}'s champion{'s' if total > 1 else ''}"
    return [f"🏆 **{title}** {listed(names, total)} · {points}"]


def recap_lines(recap: Recap, day: int, most: int) -> list[str]:
    lines = [
        *_yesterday(recap.scores, most),
        *_feat_line("🏅 Streak milestones", recap.milestones, most),
        *_feat_line("📈 Longest streak yet", recap.record_streaks, most),
        *_feat_line("⭐ Personal bests", recap.personal_bests, most),
    ]
    if recap.shared_board_run:
        lines.append(f"🤝 Shared board: won {count(recap.shared_board_run, 'day')} running")
    return [*lines, *_podium(recap.podium), *_champions(recap.champions, day)]


def streak_lines(recap: Recap) -> list[str]:
    """These are as of now, so they grow as people win today."""
    lines = [f"-# 🔥 Streaks: {_leaders(recap.streaks)}"] if recap.streaks.places else []
    if recap.server_streak:
        lines.append(f"-# 📅 Server streak: {count(recap.server_streak, 'day')} with a win")
    return lines
