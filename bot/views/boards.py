"""A board with its controls, and the pages that lead off it."""

from typing import Any

from bot.discord_io import components as ui
from bot.discord_io.components import Component, Prompt, Screen, address, button, escape
from bot.render import png
from bot.services.play import PlayResult
from bot.services.standings import PuzzleStats
from puzzles.attempt import HINT, HINT_COST, UNDO
from puzzles.board import Board, Choice, Menu
from puzzles.formats import count
from puzzles.game import AnyGame
from puzzles.seed import date_of
from puzzles.share import summary

MAX_COMPONENTS = 40


def flame(streak: int) -> str:
    return f" · 🔥 {streak}" if streak else ""


def play_button(
    game: AnyGame, number: int, label: str = "", style: int = ui.SECONDARY
) -> Component:
    return button(label or game.short_title, address("open", game.key, number), style, game.emoji)


def _heading(turn: PlayResult) -> str:
    game, level = turn.game, turn.attempt.puzzle.level
    lines = [f"### {game.emoji} {game.name(turn.number, level)}"]
    if turn.number < 0:
        lines.append("-# A practice board, not today's puzzle. It doesn't count.")
    elif turn.number != turn.today:
        counts = "It still counts." if turn.counts else "It doesn't count for streaks or points."
        lines.append(f"-# From {date_of(turn.number)}, not today's puzzle. {counts}")
    if not turn.attempt.moves:
        lines.append(game.goal)
    return "\n".join(lines)


def _news(turn: PlayResult) -> str:
    lines = []
    if (hint := turn.attempt.last_hint) is not None:
        lines.append(f"💡 Hint{f': {hint}' if hint else ''} (−{HINT_COST} points)")
    if turn.ending:
        outcome, _, streak = turn.ending
        verdict = "🎉 **Solved!**" if outcome.won else "**Not this time:**"
        progress = " for progress" if outcome.points and not outcome.won else ""
        lines.append(f"{verdict} {summary(turn.game, outcome)}{progress}{flame(streak)}")
    if turn.refusal:
        lines.append(f"⚠️ {escape(turn.refusal)}")
    elif turn.stale and not turn.ending:
        lines.append("-# That copy was out of date, so nothing was played. This is your board now.")
    return "\n".join(lines)


class _Controls:
    def __init__(self, turn: PlayResult, board: Board[Any]) -> None:
        self._turn, self._board = turn, board
        self._name = f"{turn.game.key}:{turn.number}"
        self._seen = f"{self._name}:{len(turn.attempt.moves)}"
        self._made = 0  # Two choices may do the same, and their ids must still differ.

    def _choice(self, choice: Choice) -> Component:
        label, move, draft, lit, enabled = choice
        self._made += 1
        custom_id = f"move:{self._seen}:{self._made}:{self._board.draft}:{draft}:{move}"
        component = button(label, custom_id, ui.PRIMARY if lit else ui.SECONDARY)
        if not enabled:
            component["disabled"] = True
        return component

    def _row(self, choices: list[Choice] | Menu) -> Component:
        if not isinstance(choices, Menu):
            return ui.row([self._choice(choice) for choice in choices])
        self._made += 1
        options = [{"label": choice.label, "value": choice.move} for choice in choices.choices]
        custom_id = f"move:{self._seen}:{self._made}:{self._board.draft}:{choices.draft}:"
        most = min(choices.most, len(options))
        return ui.select(choices.prompt, custom_id, options, max_values=most)

    def _link(self, label: str, verb: str, style: int = ui.SECONDARY) -> Component:
        return button(label, f"{verb}:{self._name}", style)

    def _todays(self) -> list[Component]:
        turn = self._turn
        return [] if turn.number == turn.today else [play_button(turn.game, turn.today, "Today's")]

    def finished(self) -> list[Component]:
        again = "Another" if self._turn.number < 0 else "Practice"
        buttons = [
            # Not Share first: a double tap on the winning move must not post.
            button("Next game", "next", ui.PRIMARY),
            self._link("Share", "share", ui.SUCCESS),
            self._link("Answer", "answer"),
            button(again, address("practice", self._turn.game.key)),
        ]
        return ui.rows(buttons + self._todays())

    def playing(self, room: int) -> list[Component]:
        turn, board = self._turn, self._board
        game, attempt, limit = turn.game, turn.attempt, turn.hint_limit
        rows = [self._row(choices) for choices in board.controls()]
        actions, draft = board.actions(), board.lasting_draft()
        buttons = [self._choice(choice) for choice in actions if choice.lit]
        # Where there is nothing else to tap, typing is the way to play.
        style = ui.SECONDARY if rows else ui.PRIMARY
        buttons.append(button(game.typing_label, f"type:{self._name}:{draft}", style))
        if game.can_undo:
            buttons.append(self._choice(Choice("Undo", UNDO, draft, enabled=attempt.can_undo)))
        if limit is None:
            buttons.append(self._choice(Choice("Hint", HINT)))
        elif limit:
            left = limit - attempt.hints
            buttons.append(self._choice(Choice(f"Hint ({left})", HINT, enabled=left > 0)))
        buttons += [self._choice(choice) for choice in actions if not choice.lit]
        buttons += [self._link("Give up", "quit"), *self._todays()]
        with_rules = [*buttons, button("Rules", address("rules", game.key))]
        fits = sum(1 + len(row["components"]) for row in rows + ui.rows(with_rules)) <= room
        return rows + ui.rows(with_rules if fits else buttons)


def board_screen(turn: PlayResult, draft: str = "") -> Screen:
    board = turn.attempt.board(draft)
    won = turn.ending and turn.ending.outcome.won
    footer, file = ("" if won else board.status(), _news(turn)), None
    if turn.display.text_boards:
        body = [ui.text(_heading(turn), f"```\n{board.text()}\n```", *footer)]
    else:
        body = [ui.text(_heading(turn)), ui.picture(board.spoken()), ui.text(*footer)]
        file = ui.PICTURE, png(board.picture(), turn.display.contrast)
    controls = _Controls(turn, board)
    if turn.ending:
        accent = ui.GREEN if won else ui.RED
        return Screen(ui.card(*body, *controls.finished(), accent=accent), file)
    return Screen(ui.card(*body, *controls.playing(MAX_COMPONENTS - 1 - len(body))), file)


def guess_prompt(game: AnyGame, number: int, draft: str) -> Prompt:
    return Prompt(
        game.name(number), game.prompt, game.example, address("guess", game.key, number, draft)
    )


def confirm_ending(game: AnyGame, number: int, reveal: bool) -> Screen:
    name = game.name(number)
    if reveal:
        question = f"Seeing the answer ends your attempt at **{name}**, and you can't try it again."
        yes = button("Show the answer", address("reveal", game.key, number), ui.DANGER)
    else:
        question = f"Give up **{name}**? You can't try it again."
        yes = button("Give up", address("resign", game.key, number), ui.DANGER)
    return ui.confirmation(question, yes, play_button(game, number, "Keep playing"))


def _field_line(field: PuzzleStats, turn: PlayResult) -> str:
    if not field.played:
        return "Nobody on this server's boards has finished it."
    solved = f"In this server **{field.won:,} of {field.played:,}** solved it"
    line = f"{solved} ({field.won / field.played:.0%})."
    if turn.ending and turn.counts and turn.ending.outcome.points:
        line += f" Your {count(turn.ending.outcome.points, 'point')} rank **#{field.ahead + 1:,}**."
    return line


def answer_screen(turn: PlayResult, explanation: str, field: PuzzleStats | None) -> Screen:
    game, number = turn.game, turn.number
    heading = f"### {game.emoji} {game.name(number)}: the answer"
    buttons = [
        button("Share", address("share", game.key, number), ui.SUCCESS),
        button("Next game", "next", ui.PRIMARY),
        play_button(game, number, "My board"),
    ]
    parts = [
        ui.text(heading, explanation),
        *([ui.text(_field_line(field, turn))] if field else []),
    ]
    return Screen(ui.card(*parts, ui.row(buttons)))


def rules_screen(game: AnyGame, today: int) -> Screen:
    hints = f"-# {game.hint_allowance} A hint costs {HINT_COST} points."
    buttons = [
        play_button(game, today, "Play today's", ui.PRIMARY),
        button("Practice", address("practice", game.key)),
    ]
    page = ui.text(f"### {game.emoji} {game.title}", game.rules, hints)
    return Screen(ui.card(page, ui.row(buttons)), new=True)
