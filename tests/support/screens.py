from bot.records.boards import daily
from bot.records.players import DisplaySettings
from bot.services.play import PlayResult
from bot.views.boards import board_screen


def screen_of(attempt, draft="", text_boards=False):
    """An unfinished daily board as Discord is sent it."""
    display = DisplaySettings(False, text_boards)
    return board_screen(PlayResult(attempt, daily(attempt.game.key, 0), 0, display, True), draft)
