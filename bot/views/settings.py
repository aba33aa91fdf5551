"""A player's settings and data."""

from bot.discord_io import components as ui
from bot.discord_io.components import Component, Screen, address, button, option
from bot.services.calendar import HOUR
from bot.store.players import Settings
from puzzles.formats import count
from puzzles.game import AnyGame
from puzzles.games import GAMES

USUAL_REMINDER = 3


def _switch(title: str, about: str, setting: str, value: int, when_on: int = 1) -> Component:
    custom_id = address("set", setting, 0 if value else when_on)
    switch = button("On", custom_id, ui.SUCCESS) if value else button("Off", custom_id)
    return ui.section(f"**{title}**\n-# {about}", switch)


def _modes(game: AnyGame, chosen: str) -> Component:
    options = [
        option(f"{game.title}: {name}", name, name == chosen, about) for name, about in game.modes
    ]
    return ui.select(game.title, address("mode", game.key), options)


def settings_screen(settings: Settings, day_ends_at: int) -> Screen:
    display, hidden, reminder, modes = settings
    when = f" at <t:{day_ends_at - reminder * HOUR}:t>" if reminder else ""
    parts = [
        ui.text("### ⚙️ Your settings"),
        _switch(
            "High-contrast colours",
            "Orange and blue instead of green and yellow",
            "contrast",
            display.contrast,
        ),
        _switch(
            "Text boards",
            "No pictures: for screen readers or slow data",
            "text_boards",
            display.text_boards,
        ),
        _switch("Hide me", "From leaderboards, recaps and others' /stats", "hidden", hidden),
        _switch(
            "Reminder", f"One DM{when} if you haven't won yet", "reminder", reminder, USUAL_REMINDER
        ),
    ]
    if reminder:
        hours = [
            option(f"{count(n, 'hour')} before the day ends", n, n == reminder)
            for n in range(1, 25)
        ]
        parts.append(ui.select("When", address("set", "reminder"), hours))
    parts.append(
        ui.text("**Game modes**", "-# A board keeps the mode that it had at your first move")
    )
    parts += [
        _modes(game, modes.get(key, game.modes[0][0])) for key, game in GAMES.items() if game.modes
    ]
    return Screen(ui.card(*parts, ui.row([button("Today's puzzles", "today")])))


def export_screen(data: bytes) -> Screen:
    name = "sameday.json"
    attachment = {"type": 13, "file": {"url": f"attachment://{name}"}}
    return Screen([ui.text("This is everything that I store about you."), attachment], (name, data))


def confirm_erasing() -> Screen:
    question = (
        "Erase **everything** that I store about you, in every server? That is your settings, "
        "streaks, points and attempts, today's included. It can't be undone."
    )
    return ui.confirmation(
        question, button("Erase it all", "erase", ui.DANGER), button("Keep it", "today")
    )
