"""The daily post, a lively server's messages, and the welcome. None is given a puzzle to spoil."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.screen import Screen
from bot.records.cards import CardKey
from bot.services.posts import Activity, Post
from bot.services.scoreboard import PER_GAME
from bot.services.standings import ONE_DAY
from bot.views.recap import recap_lines, streak_lines
from bot.views.scoreboard import live_lines, turnout
from bot.views.wording import play_rows, short_date
from puzzles.games import GAMES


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
        lines.append(f"🌟 Featured: **{GAMES[post.games[0]].title}**")
    return "\n".join(lines)


def _sections(post: Post, most: int) -> list[str]:
    """Today's scoreboard, if there is anything on it, and then the recap."""
    today = []
    if post.scores.played:
        today = [f"**Today** {turnout(post.scores)}", *live_lines(post.scores, most)]
    recap = recap_lines(post.recap, post.day, most) + streak_lines(post.recap)
    return ["\n".join(lines) for lines in (today, recap) if lines]


def post_screen(post: Post, key: CardKey, role: int | None) -> Screen:
    """`role` is the one to name, if it still exists."""
    heading = _heading(post, role)
    # Long names full of markup can outgrow a message, and then each line names fewer.
    for most in range(PER_GAME, 0, -1):
        sections = _sections(post, most)
        if len(heading) + sum(map(len, sections)) < ui.MAX_TEXT - 100:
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
    lines = live_lines(uncrowned, PER_GAME) or ["No results to show."]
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
