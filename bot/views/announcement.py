"""The daily post and the welcome. Neither is given a puzzle, so neither can spoil one."""

from bot.discord_io import components as ui
from bot.discord_io.components import Screen, address, button, escape
from bot.services.announcements import Recap
from bot.store.servers import Setup
from bot.views.boards import play_button
from bot.views.leaderboard import medal
from bot.views.today import short_date
from puzzles.formats import count
from puzzles.games import GAMES


def marker(day: int) -> str:
    """A button that only this day's post has, by which it is found in a channel's history."""
    return address("today", day)


def _yesterday(recap: Recap) -> list[str]:
    if not recap.players:
        return ["Nobody here played yesterday, so the top of the leaderboard is open."]
    lines = [
        f"**Yesterday** {recap.players:,} {'person' if recap.players == 1 else 'people'} played."
    ]
    bests = {best.game: best for best in recap.bests}
    for key, game in GAMES.items():
        if best := bests.get(key):
            result = f"**{escape(best.name)}**, {best.score}" if best.won else "unsolved"
            lines.append(f"{game.emoji} {game.short_title}: {result}")
    return lines


def _honours(recap: Recap) -> list[str]:
    lines = []
    if recap.streaks:
        streaks = ", ".join(f"{escape(place.name)} {place.score}" for place in recap.streaks)
        lines.append(f"🔥 **Longest streaks** {streaks}")
    if recap.server_streak:
        lines.append(f"📅 **Server streak** {count(recap.server_streak, 'day')} with a win")
    if recap.podium:
        lines.append("**Last week's podium**")
        lines += [
            f"{medal(p.rank)} {escape(p.name)} · {count(p.score, 'point')}" for p in recap.podium
        ]
    return lines


def announcement_screen(server: int, day: int, setup: Setup, recap: Recap) -> Screen:
    ping = "@everyone" if setup.role == server else f"<@&{setup.role}>"
    heading = ui.text(
        f"### Sameday #{day} · {short_date(day)}",
        f"{f'{ping} ' if setup.role else ''}Today's puzzles are ready. Your board is private.",
    )
    muted = setup.muted_games.split()
    games = [play_button(game, day) for key, game in GAMES.items() if key not in muted]
    more = [button("My day", marker(day), ui.PRIMARY), button("Leaderboard", "ranks")]
    recaps = [ui.text(*lines) for lines in (_yesterday(recap), _honours(recap)) if lines]
    return Screen(ui.card(heading, *ui.rows(games, 4), *recaps, ui.row(more)), public=True)


def welcome_screen() -> Screen:
    message = ui.text(
        "Hello! I'm Sameday, with new puzzles every day. Anyone can play now with `/today`.",
        "I won't post again unless someone with Manage Server picks a channel with `/setup`.",
    )
    return Screen([message, ui.row([button("Today's puzzles", "today", ui.PRIMARY)])], public=True)
