"""What a player's own board and a shared one have in common: the drawing and the controls."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.discord_io import components as ui
from bot.discord_io.components import Component
from bot.records.players import DisplaySettings
from bot.render import png
from puzzles.board import Board, Choice, Menu


def drawing(
    board: Board[Any], display: DisplaySettings, heading: str, footer: Sequence[str]
) -> tuple[list[Component], tuple[str, bytes] | None]:
    """The board between its heading and footer, and the picture's file if it has one."""
    if display.text_boards:
        return [ui.text(heading, f"```\n{board.text()}\n```", *footer)], None
    body = [ui.text(heading), ui.picture(board.spoken()), ui.text(*footer)]
    return body, (ui.PICTURE, png(board.picture(), display.contrast))


class MoveControls:
    """Turns a board's choices into buttons and selects."""

    def __init__(self, custom_id: Callable[[int, str, str], str]) -> None:
        """`custom_id` encodes a control from a serial number, the draft to leave, and the move."""
        self._custom_id, self._serial = custom_id, 0

    def button(self, choice: Choice) -> Component:
        self._serial += 1
        custom_id = self._custom_id(self._serial, choice.draft, choice.move)
        component = ui.encoded_button(
            choice.label, custom_id, ui.PRIMARY if choice.lit else ui.SECONDARY
        )
        if not choice.enabled:
            component["disabled"] = True
        return component

    def rows(self, board: Board[Any]) -> list[Component]:
        return [
            self._select(row) if isinstance(row, Menu) else ui.row(list(map(self.button, row)))
            for row in board.controls()
        ]

    def _select(self, menu: Menu) -> Component:
        options = [{"label": choice.label, "value": choice.move} for choice in menu.choices]
        self._serial += 1
        custom_id, most = (
            self._custom_id(self._serial, menu.draft, ""),
            min(menu.most, len(options)),
        )
        return ui.encoded_select(menu.prompt, custom_id, options, max_values=most)
