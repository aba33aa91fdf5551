"""The daily post, a lively server's messages, and the welcome. None is given a puzzle to spoil."""

import unicodedata

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.screen import Screen
from bot.records.cards import CardKey
from bot.services.posts import Activity, Post
from bot.services.scoreboard import SMALL_SERVER
from bot.services.standings import ONE_DAY
from bot.views.recap import honour_lines, recap_lines, streak_lines
from bot.views.scoreboard import live_lines, turnout
from bot.views.wording import play_rows, short_date
from puzzles.games import GAMES

MOST_ELEMENTS = 95  # Discord's apps cut off a message with about a hundred emoji and markup.
MOST_IN_ACTIVITY = 4


def post_marker(key: CardKey) -> controls.Today:
    return controls.Today(key.day)


def activity_marker(key: CardKey) -> controls.Today:
    return controls.Today(key.day, key.subject)


def _heading(post: Post, role: int | None) -> str:
    ping = ""
    if role:
        ping = "@everyone " if role == post.server else f"<@&{role}> "
    lines = [
        f"### Sameday #{post.day} · {short_date(post.day)}",
        f"{ping}Today's puzzles are ready. Tap one, or type `/today`.",
    ]
    if len(post.games) > 1:
        lines.append(f"🌟 Featured: **{GAMES[post.games[0]].short_title}**")
    return "\n".join(lines)


def _today(post: Post, most: int) -> list[str]:
    if not post.scores.played:
        return [] if post.is_past else ["-# Results appear here as people play."]
    unfinished = "Unfinished" if post.is_past else "Playing"
    return [f"**Today** {turnout(post.scores)}", *live_lines(post.scores, most, unfinished)]


def _sections(post: Post, most: int) -> list[str]:
    """Today's scoreboard, the recap and any honours, with up to `most` names on a line."""
    sections = [
        _today(post, most),
        recap_lines(post.recap, most, small=bool(post.scores.finished)),  # It makes way for today.
        honour_lines(post.recap, post.day),
    ]
    sections = [lines for lines in sections if lines]
    if not post.is_past:  # Only today's streaks are stored.
        sections[-1] += streak_lines(post.recap)
    return ["\n".join(lines) for lines in sections]


def _fits(text: str) -> bool:
    """Whether Discord takes this text, and its apps show all of it."""
    emoji = sum(unicodedata.category(char) == "So" for char in text)
    markup = text.count("**") // 2 + text.count("`") // 2 + text.count("\\") + text.count("# ")
    # Discord counts most emoji as two characters.
    return emoji + markup <= MOST_ELEMENTS and len(text) + emoji < ui.MAX_TEXT


def post_screen(post: Post, key: CardKey, role: int | None) -> Screen:
    """`role` is the one to name, if it still exists."""
    heading = _heading(post, role)
    for most in range(SMALL_SERVER, 0, -1):
        sections = _sections(post, most)
        if _fits(heading + "".join(sections)):
            break
    more = [
        ui.button("My day", post_marker(key)),
        ui.button("Leaderboard", controls.Ranks()),
        ui.button("Reminder", controls.ToggleReminder(), emoji="🔔"),
    ]
    if post.recap.scores.finished:
        more.append(ui.button("Full results", controls.Ranks(period=ONE_DAY, day=post.day - 1)))
    body = [part for section in sections for part in (ui.separator(), ui.text(section))]
    card = ui.card(ui.text(heading), *play_rows(post.games, post.day), *body, ui.row(more))
    return Screen(card, public=True)


def activity_screen(activity: Activity, key: CardKey) -> Screen:
    """Its ranks are among those who played just now, so it gives no crowns."""
    scores = activity.scores
    uncrowned = scores._replace(lines=[line._replace(crowns=0) for line in scores.lines])
    lines = live_lines(uncrowned, MOST_IN_ACTIVITY) or ["No results to show."]
    games = [line.game for line in scores.lines][:3] or activity.games[:1]
    (row,) = play_rows(games, activity.day)
    buttons = [*row["components"], ui.button("My day", activity_marker(key))]
    return Screen(ui.card(ui.text("**Just played**", *lines), ui.row(buttons)), public=True)


def welcome_screen() -> Screen:
    message = ui.text(
        "Hello! I'm Sameday, with new puzzles every day. Anyone can play now with `/today`.",
        "I won't post again unless someone with Manage Server picks a channel with `/setup`.",
    )
    button = ui.button("Today's puzzles", controls.Today(), ui.PRIMARY)
    return Screen([message, ui.row([button])], public=True)
