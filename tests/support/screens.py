from bot.services.play import PlayResult
from bot.store.players import DisplaySettings
from bot.views.boards import board_screen


def screen_of(attempt, draft="", text_boards=False):
    """An unfinished daily board as Discord is sent it."""
    display = DisplaySettings(False, text_boards)
    return board_screen(PlayResult(attempt, 0, 0, display, True, None), draft)
