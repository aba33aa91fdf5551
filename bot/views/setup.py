"""The admin's panel."""

from collections.abc import Sequence

from bot.discord_io import components as ui
from bot.discord_io.components import Component, Screen, button, option
from bot.store.servers import Setup
from puzzles.games import GAMES

CHANNEL_SELECT, ROLE_SELECT = 8, 6
TEXT_CHANNELS = [0, 5]


def _picker(kind: int, setting: str, prompt: str, **more: object) -> Component:
    return ui.row([{"type": kind, "custom_id": f"setup:{setting}", "placeholder": prompt, **more}])


def setup_screen(setup: Setup, day_ends_at: int, problems: Sequence[str]) -> Screen:
    if setup.channel:
        ping = f"<@&{setup.role}>" if setup.role else "nobody"
        thread = " Each day's share grids go in a thread under it." if setup.thread else ""
        state = (
            f"I post in <#{setup.channel}> at <t:{day_ends_at}:t> daily, pinging {ping}.{thread}"
        )
    else:
        state = "The daily post is **off**. Pick a channel to start it."
    muted = setup.muted_games.split()
    games = [option(game.title, key, key not in muted) for key, game in GAMES.items()]
    buttons = [
        button(f"Thread: {'on' if setup.thread else 'off'}", f"setup:thread:{1 - setup.thread}")
    ]
    if setup.role:
        buttons.append(button("Ping nobody", "setup:role:"))
    if setup.channel:
        buttons.append(button("Switch off", "setup:channel:", ui.DANGER))
    panel = ui.card(
        ui.text("### 🛠️ Sameday in this server", state, *(f"⚠️ {problem}" for problem in problems)),
        _picker(CHANNEL_SELECT, "channel", "Pick a channel", channel_types=TEXT_CHANNELS),
        _picker(ROLE_SELECT, "role", "Pick a role to ping"),
        ui.text("-# Games in the daily post. The others can still be played."),
        ui.select("Games", "setup:games", games, max_values=len(games)),
        ui.row(buttons),
        accent=ui.RED if problems else ui.BLUE,
    )
    return Screen(panel)
