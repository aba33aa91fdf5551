"""A player's settings and data."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.screen import Screen, confirmation, notice
from bot.records.players import PlayerSettings
from puzzles.game import AnyGame
from puzzles.games import GAMES


def _switch(title: str, about: str, setting: str, on: bool) -> Component:
    control = controls.Switch(setting, int(not on))
    switch = ui.button("On", control, ui.SUCCESS) if on else ui.button("Off", control)
    return ui.section(f"**{title}**\n-# {about}", switch)


def _modes(game: AnyGame, chosen: str) -> Component:
    options = [
        ui.option(f"{game.title}: {name}", name, name == chosen, about)
        for name, about in game.modes
    ]
    return ui.select(game.title, controls.Mode(game.key), options)


def _reminder(settings: PlayerSettings, zone: str) -> list[Component]:
    about = f"One DM at {settings.remind_hour:02}:00 ({ui.escape(zone)}) if you haven't won yet"
    if settings.dms_closed:
        about = "I switched it off, because Discord said that you don't accept DMs from me"
    hours = [
        ui.option(f"At {hour:02}:00", hour, hour == settings.remind_hour) for hour in range(24)
    ]
    when = [ui.select("When", controls.RemindAt(), hours)] if settings.reminder else []
    return [_switch("Reminder", about, "reminder", settings.reminder), *when]


def settings_screen(settings: PlayerSettings, zone: str) -> Screen:
    """`zone` is that of the server where the player last played."""
    display = settings.display
    switches = [
        _switch(
            "High-contrast colours",
            "Orange and blue, not green and yellow",
            "contrast",
            display.contrast,
        ),
        _switch(
            "Text boards",
            "No pictures: for screen readers or slow data",
            "text_boards",
            display.text_boards,
        ),
        _switch(
            "Share my day for me",
            "One card a day in each server channel where you play",
            "auto_share",
            settings.auto_share,
        ),
        _switch(
            "Hide me",
            "From posts, leaderboards, duel cards and others' /stats",
            "hidden",
            settings.hidden,
        ),
    ]
    modes = [
        _modes(game, settings.modes.get(key, game.modes[0][0]))
        for key, game in GAMES.items()
        if game.modes
    ]
    card = ui.card(
        ui.text("### ⚙️ Your settings"),
        *switches,
        *_reminder(settings, zone),
        ui.text("**Game modes**", "-# A board keeps the mode that it had at your first move"),
        *modes,
        ui.row([ui.button("Today's puzzles", controls.Today())]),
    )
    return Screen(card)


def reminder_toggled(settings: PlayerSettings, zone: str) -> Screen:
    if not settings.reminder:
        return notice("🔕 Your reminder is **off**.")
    when = f"{settings.remind_hour:02}:00 ({ui.escape(zone)})"
    message = f"🔔 Your reminder is **on**: one DM at {when}, on days when you haven't won yet."
    return notice(message, ui.button("Change the time", controls.Settings()))


def export_screen(name: str, data: bytes) -> Screen:
    attachment = {"type": 13, "file": {"url": f"attachment://{name}"}}
    return Screen([ui.text("This is everything that I store about you."), attachment], (name, data))


def confirm_erasing() -> Screen:
    question = (
        "Erase **everything** that I store about you, in every server? That is your settings, "
        "streaks, points and attempts. It can't be undone, and today's puzzles that you have "
        "opened won't count if you play them again."
    )
    erase = ui.button("Erase it all", controls.Erase(), ui.DANGER)
    return confirmation(question, erase, ui.button("Keep it", controls.Today()))


def erased_screen() -> Screen:
    message = (
        "Done. All that is left is a keyed hash for each puzzle you opened that can still be "
        "played, so that a replay doesn't count. It goes when that puzzle closes."
    )
    return Screen([ui.text(message)])
