"""A player's own board, with its controls."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.screen import Screen
from bot.records.boards import DAILY, PRACTICE, PRIVATE, PuzzleId, daily
from bot.services.play import PAUSE, PlayResult
from bot.views.board_parts import MoveControls, drawing
from bot.views.finish import finish_buttons, finish_lines
from bot.views.wording import open_button, puzzle_name, short_date
from puzzles.attempt import HINT, HINT_COST, UNDO
from puzzles.board import Board, Choice
from puzzles.formats import clock


def _standing(result: PlayResult) -> str:
    """Whether the board counts, where that isn't what a player would take for granted."""
    kind, number = result.puzzle_id.kind, result.puzzle_id.number
    if kind == PRACTICE:
        return "-# A practice board, not today's puzzle. It doesn't count."
    if kind == PRIVATE:
        return "" if result.counts else "-# This game closed before you finished."
    counts = "It still counts." if result.counts else "It doesn't count for streaks or points."
    if number != result.today:
        return f"🕰️ **From {short_date(number)}, not today's puzzle. {counts}**"
    if result.erased:
        return f"**You opened this one before you erased your data. {counts}**"
    return "" if result.counts else f"**{counts}**"


def _heading(result: PlayResult) -> str:
    game, level = result.game, result.attempt.puzzle.level
    lines = [f"### {game.emoji} {puzzle_name(result.puzzle_id, level)}", _standing(result)]
    if not result.attempt.moves:
        lines.append(game.goal)
    return "\n".join(filter(None, lines))


def _news(result: PlayResult) -> str:
    lines = []
    if result.moved and (hint := result.attempt.last_hint) is not None:
        lines.append(f"💡 Hint{f': {hint}' if hint else ''} (−{HINT_COST} points)")
    if result.ending:
        lines += finish_lines(result, result.ending)
    if result.refusal:
        lines.append(f"⚠️ {ui.escape(result.refusal)}")
    elif result.stale and not result.ending:
        lines.append("-# That copy was out of date, so nothing was played. This is your board now.")
    return "\n".join(lines)


def _todays(result: PlayResult) -> list[Component]:
    """It stands out on an old day's board, which may have been opened by mistake."""
    todays = daily(result.game.key, result.today)
    if result.puzzle_id == todays:
        return []
    style = ui.PRIMARY if result.puzzle_id.kind == DAILY else ui.SECONDARY
    return [open_button(todays, "Today's", style)]


def _hint(result: PlayResult) -> list[Choice]:
    if result.hint_limit is None:
        return [Choice("Hint", HINT)]
    left = result.hint_limit - result.attempt.hints
    return [Choice(f"Hint ({left})", HINT, enabled=left > 0)] if result.hint_limit else []


@lru_cache(maxsize=256)  # Every move draws these, and they are the same for everyone.
def _fixed_buttons(puzzle_id: PuzzleId) -> tuple[Component, Component]:
    give_up = ui.button("Give up", controls.ConfirmGiveUp(puzzle_id))
    return give_up, ui.button("Rules", controls.Rules(puzzle_id.game))


def _playing(result: PlayResult, board: Board[Any], room: int) -> list[Component]:
    game, attempt, puzzle_id = result.game, result.attempt, result.puzzle_id
    moves = MoveControls(controls.Move.ids_for(puzzle_id, len(attempt.moves), board.draft))
    rows, actions, draft = moves.rows(board), board.actions(), board.lasting_draft()
    choices = [Choice("Undo", UNDO, draft, enabled=attempt.can_undo)] if game.can_undo else []
    choices += _hint(result)
    choices += [choice for choice in actions if not choice.lit]
    if game.timed:
        choices.append(Choice("Pause", PAUSE))
    # Where there is nothing else to tap, typing is the way to play.
    typing_style = ui.SECONDARY if rows else ui.PRIMARY
    give_up, rules = _fixed_buttons(puzzle_id)
    buttons = [
        *(moves.button(choice) for choice in actions if choice.lit),
        ui.button(game.typing_label, controls.Type(puzzle_id, draft), typing_style),
        *map(moves.button, choices),
        give_up,
        *_todays(result),
    ]
    with_rules = rows + ui.rows([*buttons, rules])
    if sum(1 + len(row["components"]) for row in with_rules) <= room:
        return with_rules
    return rows + ui.rows(buttons)


def _paused(result: PlayResult) -> Screen:
    heading = f"### {result.game.emoji} {puzzle_name(result.puzzle_id)}"
    message = ui.text(heading, f"⏸️ Paused at **{clock(result.seconds)}**. The clock is stopped.")
    resume = ui.button("Resume", controls.Open(result.puzzle_id), ui.PRIMARY)
    return Screen(ui.card(message, ui.row([resume])))


def _as_text(result: PlayResult, draft: str) -> Screen:
    return board_screen(replace(result, display=result.display._replace(text_boards=True)), draft)


def board_screen(result: PlayResult, draft: str = "") -> Screen:
    if result.paused:
        return _paused(result)
    board = result.attempt.board(draft)
    won = result.ending and result.ending.outcome.won
    footer = "" if won else board.status(), _news(result)
    body, file = drawing(board, result.display, _heading(result), footer)
    if result.ending:
        rows = ui.rows(finish_buttons(result) + _todays(result), 3)
        card = ui.card(*body, *rows, accent=ui.GREEN if won else ui.RED)
    else:
        card = ui.card(*body, *_playing(result, board, ui.MAX_COMPONENTS - 1 - len(body)))
    return Screen(card, file, without_picture=partial(_as_text, result, draft) if file else None)
