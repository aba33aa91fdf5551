"""Yesterday's recap, and the honours that go with it."""

from itertools import groupby

from bot.services.feats import Feat, Feats
from bot.services.posts import Recap
from bot.services.standings import Leaders
from bot.views.scoreboard import final_lines, turnout, with_figure
from bot.views.wording import listed, medal, short_name
from puzzles.formats import count
from puzzles.games import GAMES
from puzzles.seed import date_of

MOST_STREAKS = 4


def _feat(feat: Feat) -> str:
    games = "".join(GAMES[game].emoji for game in feat.games)
    return f"{short_name(feat.name)}\N{NO-BREAK SPACE}{games or count(feat.days, 'day')}"


def _feat_line(title: str, feats: Feats, most: int) -> list[str]:
    names = [_feat(feat) for feat in feats.named[:most]]
    return [f"{title}: {listed(names, feats.total)}"] if names else []


def recap_lines(recap: Recap, most: int, small: bool) -> list[str]:
    """Nothing for an empty day, on which someone who hides may have played."""
    heading = [f"**Yesterday** {turnout(recap.scores)}"] if recap.scores.played else []
    lines = [
        *final_lines(recap.scores, most),
        *_feat_line("🏅 Streak milestones", recap.feats.milestones, most),
        *_feat_line("📈 Longest streak yet", recap.feats.record_streaks, most),
        *_feat_line("⭐ Personal bests", recap.feats.personal_bests, most),
    ]
    if recap.shared_board_run:
        lines.append(f"🤝 Shared board: won {count(recap.shared_board_run, 'day')} running")
    return heading + [f"-# {line}" if small else line for line in lines]


def _podium(podium: Leaders) -> list[str]:
    """A line for each step, which those who tie share."""
    lines = []
    for rank, group in groupby(podium.places, key=lambda place: place.rank):
        places = list(group)
        names = [short_name(place.name) for place in places]
        unnamed = podium.more if rank == podium.places[-1].rank else 0
        who = listed(names, len(names) + unnamed)
        lines.append(f"{medal(rank)} {who} · {count(places[0].score, 'point')}")
    return ["**Last week's podium**", *lines] if lines else []


def _champions(champions: Leaders, day: int) -> list[str]:
    if not champions.places:
        return []
    names = [short_name(place.name) for place in champions.places]
    total, points = len(names) + champions.more, count(champions.places[0].score, "point")
    title = f"{date_of(day - 1):%B}'s champion{'s' if total > 1 else ''}"
    return [f"**{title}**", f"🏆 {listed(names, total)} · {points}"]


def honour_lines(recap: Recap, day: int) -> list[str]:
    return [*_champions(recap.champions, day), *_podium(recap.podium)]


def streak_lines(recap: Recap) -> list[str]:
    """These are as of now, so they grow as people win today."""
    places = recap.streaks.places
    names = [with_figure(place.name, place.score) for place in places[:MOST_STREAKS]]
    lines = [f"-# 🔥 Streaks: {listed(names, len(places) + recap.streaks.more)}"] if names else []
    if recap.server_streak:
        lines.append(f"-# 📅 Server streak: {count(recap.server_streak, 'day')} with a win")
    return lines
