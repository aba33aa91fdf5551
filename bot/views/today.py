"""The day on one screen, the reminder, and help."""

from bot.discord_io import components as ui
from bot.discord_io.components import Component, Screen, address, button
from bot.services.players import Day
from bot.store.results import OVERALL
from bot.views.boards import flame, play_button
from puzzles.attempt import HINT_COST
from puzzles.formats import count
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.seed import date_of

HELP = """\
### Sameday
New puzzles every day, the same for everyone. Boards are private, and shared grids spoil nothing.
- `/today` shows them all. Tap to play, or type, as in `/{game} guess`.
- Each game has `play`, `guess`, `share`, `answer`, `practice` and `rules`. Give `play` a day for \
the archive.
- A win is 40 to 100 points, and a hint costs {cost}. Win any game each day to keep your streak. \
Archive and practice boards don't count.
- `/leaderboard` and `/stats` show how you are doing.
- `/settings` has colours, text boards, game modes, a reminder, and a way to hide.
- Admins: `/setup` picks a channel for the daily post.

**Privacy** I store your Discord id, your display name in servers where you play, your settings \
and your moves. I can't read messages. `/mydata export` shows it all, \
and `/mydata delete` erases it."""


def short_date(day: int) -> str:
    when = date_of(day)
    return f"{when:%a} {when.day} {when:%b}"


def _game_line(game: AnyGame, day: Day) -> str:
    ending, streak = day.opened.get(game.key), day.streaks.get(game.key, 0)
    if ending:
        sign, status = "✅" if ending.outcome.won else "❌", count(ending.outcome.points, "point")
    else:
        sign, status = ("⏳", "in progress") if game.key in day.opened else ("▫️", "to play")
    return f"{sign} **{game.short_title}** {status}{flame(streak)}"


def _game_button(game: AnyGame, day: Day) -> Component:
    return play_button(
        game, day.number, style=ui.SECONDARY if day.opened.get(game.key) else ui.PRIMARY
    )


def today_screen(day: Day) -> Screen:
    outcomes = [ending.outcome for ending in day.opened.values() if ending]
    won, points = sum(o.won for o in outcomes), sum(o.points for o in outcomes)
    streak = day.streaks.get(OVERALL, 0)
    heading = ui.text(
        f"### Sameday #{day.number} · {short_date(day.number)}",
        f"{won} of {len(GAMES)} solved · {count(points, 'point')} · 🔥 {count(streak, 'day')}",
        f"-# New puzzles <t:{day.ends_at}:R>",
    )
    buttons = [button("Settings", "settings"), button("Help", "help")]
    if outcomes:
        buttons.insert(0, button("Share my day", address("shareday", day.number), ui.SUCCESS))
    lines = ui.text(*(_game_line(game, day) for game in GAMES.values()))
    games = ui.rows([_game_button(game, day) for game in GAMES.values()], 4)
    return Screen(ui.card(heading, lines, *games, ui.row(buttons)))


def reminder_screen(day: Day) -> Screen:
    streak = day.streaks.get(OVERALL, 0)
    stake = (
        f"Win any one to keep your 🔥 {streak}-day streak."
        if streak
        else "Win any one to start a streak."
    )
    message = ui.text(
        f"### Today's puzzles end <t:{day.ends_at}:R>",
        stake,
        "-# You asked for this reminder. `/settings` switches it off.",
    )
    buttons = [play_button(game, day.number) for game in GAMES.values()]
    return Screen(ui.card(message, *ui.rows(buttons, 4)), public=True)


def help_screen() -> Screen:
    buttons = [button("Today's puzzles", "today", ui.PRIMARY), button("Settings", "settings")]
    return Screen(
        ui.card(ui.text(HELP.format(game=next(iter(GAMES)), cost=HINT_COST)), ui.row(buttons))
    )
