"""The day on one screen, the reminder, and help."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.screen import Screen
from bot.records.boards import daily
from bot.records.players import OVERALL
from bot.services.players import Day
from bot.views.wording import open_button, play_rows, short_date
from puzzles.formats import count
from puzzles.games import GAMES
from puzzles.share import short_score

HELP = """\
### Sameday
New puzzles every day, the same for everyone. Boards are private, and shared grids spoil nothing.
- `/today` shows them all. Tap to play, or type, as in `/{game} guess`.
- Each game also has `play` (give it a day for the archive), `practice`, `rules`, `share` and \
`answer`.
- A daily win is 40 to 100 points. Win any game each day to keep your streak. Every seventh day \
earns a freeze, which covers a missed day.
- `/leaderboard` and `/stats` show how you are doing.
- `/settings` has colours, text boards, game modes, a reminder, and a way to hide.

**Together** None of these touches your points or streak.
- `/duel` races a friend, or anyone, on a fresh board in any game.
- `/setword` lets you choose a word for the others to find.
- `/coop` posts one board for the whole channel.

**Admins** `/setup` picks the channel, time zone and games of the daily post.

**Privacy** I store your Discord id, your display name, your settings and your moves. Servers \
where you play see your results, unless you hide. I can't read messages. `/mydata export` shows it \
all, and `/mydata delete` erases it."""


def _game_line(key: str, day: Day, featured: bool) -> str:
    game, ending = GAMES[key], day.opened.get(key)
    if ending:
        sign = "✅" if ending.outcome.won else "❌"
        points = count(ending.outcome.points, "point") if ending.counted else "not counted"
        status = f"{short_score(game, ending.outcome)} · {points}"
    else:
        sign, status = ("⏳", "in progress") if key in day.opened else ("▫️", "to play")
    # A game's own streak is only news where the overall one doesn't already say it.
    streak = day.streaks.get(key, 0)
    own_streak = f" · 🔥 {streak}" if 1 < streak != day.streaks.get(OVERALL) else ""
    return (
        f"{sign} **{game.short_title}** {status}{own_streak}{' · 🌟 featured' if featured else ''}"
    )


def _game_button(key: str, day: Day) -> Component:
    is_next = key in day.games and not day.opened.get(key)
    return open_button(daily(key, day.number), style=ui.PRIMARY if is_next else ui.SECONDARY)


def _streak(day: Day) -> str:
    freezes = f" · 🧊 {count(day.freezes, 'freeze')}" if day.freezes else ""
    return f"🔥 {count(day.streaks.get(OVERALL, 0), 'day')}{freezes}"


def today_screen(day: Day, ends_at: int) -> Screen:
    outcomes = [ending.outcome for ending in day.opened.values() if ending and ending.counted]
    won, points = sum(each.won for each in outcomes), sum(each.points for each in outcomes)
    heading = ui.text(
        f"### Sameday #{day.number} · {short_date(day.number)}",
        f"{won} of {len(GAMES)} solved · {count(points, 'point')} · {_streak(day)}",
        f"-# New puzzles <t:{ends_at}:R>",
    )
    buttons = [ui.button("Settings", controls.Settings()), ui.button("Help", controls.Help())]
    if outcomes:
        share = ui.button("Share my day", controls.ShareDay(day.number), ui.SUCCESS)
        buttons = [share, ui.button("Copy", controls.CopyDay(day.number)), *buttons]
    order = [*day.games, *(key for key in GAMES if key not in day.games)]
    featured = day.games[0] if len(day.games) > 1 else None
    lines = ui.text(*(_game_line(key, day, key == featured) for key in order))
    games = ui.rows([_game_button(key, day) for key in order], 4)
    return Screen(ui.card(heading, lines, *games, ui.row(buttons)))


def reminder_marker(day: int) -> controls.Today:
    return controls.Today(day)


def _stake(day: Day) -> str:
    streak = day.streaks.get(OVERALL, 0)
    if not streak:
        return "Win any one to start a streak."
    freeze = " Missing today would spend a freeze." if day.freezes and not day.is_excused else ""
    return f"Win any one to add to your 🔥 {streak}-day streak.{freeze}"


def reminder_screen(day: Day, ends_at: int) -> Screen:
    message = ui.text(
        f"### Today's puzzles end <t:{ends_at}:R>",
        _stake(day),
        "-# You asked for this reminder. `/settings` switches it off.",
    )
    more = ui.row([ui.button("My day", reminder_marker(day.number))])
    return Screen(ui.card(message, *play_rows(day.games, day.number), more), public=True)


def help_screen() -> Screen:
    buttons = [
        ui.button("Today's puzzles", controls.Today(), ui.PRIMARY),
        ui.button("Settings", controls.Settings()),
    ]
    return Screen(ui.card(ui.text(HELP.format(game=next(iter(GAMES)))), ui.row(buttons)))
