"""The admin's panel."""

from collections.abc import Sequence

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.controls import ServerSetting
from bot.discord_io.screen import Prompt, Screen
from bot.records.servers import LIVELY, QUIET, ServerSettings
from bot.services.servers import chosen_games
from puzzles.games import GAMES

CHANNEL_SELECT, ROLE_SELECT = 8, 6
TEXT_CHANNELS = [0, 5]


def _picker(kind: int, setting: str, prompt: str, **more: object) -> Component:
    custom_id = ServerSetting(setting).encode()
    return ui.row([{"type": kind, "custom_id": custom_id, "placeholder": prompt, **more}])


def _summary(settings: ServerSettings, zone: str, next_post_at: int) -> list[str]:
    day = f"🌍 The day turns at midnight, {ui.escape(zone)}."
    if not settings.channel:
        return ["The daily post is **off**. Pick a channel to start it.", day]
    ping = f"<@&{settings.role}>" if settings.role else "nobody"
    lines = [
        f"📣 I post in <#{settings.channel}> daily at {settings.hour:02}:00, pinging {ping}. "
        f"The next is <t:{next_post_at}:R>.",
        day,
    ]
    if settings.activity == LIVELY:
        lines.append("💬 Lively: when people play, a silent scoreboard, at most every three hours.")
    if settings.thread:
        lines.append("🧵 Each day's share grids go in a thread under the post.")
    if settings.coop:
        lines.append("🤝 A shared board comes with each post.")
    lines.append(
        "-# Today's post takes your changes. A new ping or hour starts with the next post."
    )
    return lines


def _buttons(settings: ServerSettings) -> list[Component]:
    def switch(label: str, setting: str, on: int) -> Component:
        return ui.button(f"{label}: {'on' if on else 'off'}", ServerSetting(setting, str(1 - on)))

    other_activity = QUIET if settings.activity == LIVELY else LIVELY
    buttons = [
        ui.button("Time zone", controls.AskZone()),
        ui.button(f"Activity: {settings.activity}", ServerSetting("activity", other_activity)),
        switch("Thread", "thread", settings.thread),
        switch("Co-op", "coop", settings.coop),
    ]
    # "0" tells these from the selects of the same settings.
    if settings.role:
        buttons.append(ui.button("Ping nobody", ServerSetting("role", "0")))
    if settings.channel:
        buttons.append(ui.button("Switch off", ServerSetting("channel", "0"), ui.DANGER))
    return ui.rows(buttons, 2)


def setup_screen(
    settings: ServerSettings, zone: str, next_post_at: int, problems: Sequence[str]
) -> Screen:
    chosen = chosen_games(settings)
    games = [ui.option(game.title, key, key in chosen) for key, game in GAMES.items()]
    hours = [ui.option(f"Post at {hour:02}:00", hour, hour == settings.hour) for hour in range(24)]
    warnings = (f"⚠️ {problem}" for problem in problems)
    panel = ui.card(
        ui.text("### 🛠️ Sameday in this server", *_summary(settings, zone, next_post_at), *warnings),
        _picker(CHANNEL_SELECT, "channel", "Pick a channel", channel_types=TEXT_CHANNELS),
        _picker(ROLE_SELECT, "role", "Pick a role to ping"),
        ui.select("Hour", ServerSetting("hour"), hours),
        ui.text("-# This server's games, one of them featured each day. Any can still be played."),
        ui.select("Games", ServerSetting("games"), games, max_values=len(games)),
        *_buttons(settings),
        accent=ui.RED if problems else ui.BLUE,
    )
    return Screen(panel)


def zone_prompt(nonce: int) -> Prompt:
    example = "Los Angeles or Europe/Berlin"
    return Prompt("Time zone", "A city or an IANA name", example, controls.SetZone(nonce))
