"""What the bot asks before a move is played."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.screen import Prompt, Screen, confirmation
from bot.records.boards import DAILY, PRACTICE, PuzzleId, daily
from bot.services.typed_guesses import ConfirmMove, WhichBoard
from bot.views.wording import open_button, puzzle_name
from puzzles.games import GAMES
from puzzles.typed import quoted


def guess_prompt(puzzle_id: PuzzleId, draft: str, nonce: int) -> Prompt:
    game, control = GAMES[puzzle_id.game], controls.Guess(puzzle_id, draft, nonce)
    return Prompt(puzzle_name(puzzle_id), game.prompt, game.example, control)


def _named(puzzle_id: PuzzleId, today: int) -> str:
    todays = "today's " if puzzle_id == daily(puzzle_id.game, today) else ""
    return f"{todays}**{puzzle_name(puzzle_id)}**"


def _keep_playing(puzzle_id: PuzzleId) -> ui.Component:
    return open_button(puzzle_id, "Keep playing")


def confirm_give_up(puzzle_id: PuzzleId, today: int) -> Screen:
    return confirmation(
        f"Give up {_named(puzzle_id, today)}? You can't try it again.",
        ui.button("Give up", controls.GiveUp(puzzle_id), ui.DANGER),
        _keep_playing(puzzle_id),
    )


def confirm_reveal(puzzle_id: PuzzleId, today: int) -> Screen:
    name = _named(puzzle_id, today)
    return confirmation(
        f"Seeing the answer ends your attempt at {name}, and you can't try it again.",
        ui.button("Show the answer", controls.Reveal(puzzle_id), ui.DANGER),
        _keep_playing(puzzle_id),
    )


def confirm_move(asked: ConfirmMove, today: int) -> Screen:
    puzzle_id = asked.puzzle_id
    return confirmation(
        f"In {_named(puzzle_id, today)}: {asked.question}",
        ui.button("Yes", controls.PlayHeld(puzzle_id, asked.held_id, confirmed=1), ui.DANGER),
        _keep_playing(puzzle_id),
    )


def _board_label(puzzle_id: PuzzleId, today: int) -> str:
    if puzzle_id.kind == DAILY:
        return "Today's" if puzzle_id.number == today else f"#{puzzle_id.number}"
    return "Practice board" if puzzle_id.kind == PRACTICE else "Challenge"


def which_board(asked: WhichBoard, today: int) -> Screen:
    game, guess = GAMES[asked.boards[0].game], ui.escape(quoted(asked.guess))
    buttons = [
        ui.button(_board_label(each, today), controls.PlayHeld(each, asked.held_id), ui.PRIMARY)
        for each in asked.boards
    ]
    if asked.boards == [daily(game.key, today)]:
        question = f"Your last {game.title} board is finished. Is {guess} for today's?"
        buttons.append(ui.button("New practice board", controls.Practice(game.key)))
    else:
        which = "Which board is {} for?" if len(buttons) > 1 else "Is {} for that board?"
        question = f"It's a while since your last {game.title} move. {which.format(guess)}"
    return Screen(ui.card(ui.text(question, "-# Nothing has been played."), ui.row(buttons)))
