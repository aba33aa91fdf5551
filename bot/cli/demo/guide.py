"""The message that tells a newcomer what to try."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.screen import Screen
from bot.services.shared_boards import SHAREABLE

SKIP = "demo:tomorrow"  # No control of the real bot has this id.
WELCOME = (
    "**This is a demo, and the Sims are simulated.** Play a game below, then Compare with a "
    "Sim's grid. You can also duel them, share a board, or skip to tomorrow."
)
NEXT_DAY = "**The demo skipped a day.** The post has the recap. Win again to build a streak."


def guide_screen(advice: str) -> Screen:
    game = next(iter(SHAREABLE))
    skip = {"type": 2, "style": ui.SECONDARY, "label": "Tomorrow", "custom_id": SKIP}
    buttons = [
        ui.button("Duel", controls.StartDuel(game)),
        ui.button("Co-op", controls.NewSharedBoard(game)),
        skip,
    ]
    commands = "-# At any time: `/duel`, `/coop`, `/tomorrow`"
    return Screen([ui.text(advice, commands), ui.row(buttons)], public=True)
