"""A board that a whole channel plays, with who made each move."""

from functools import partial
from typing import Any

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.screen import Prompt, Screen, notice
from bot.records.cards import CardKey
from bot.records.matches import Match
from bot.records.players import DisplaySettings
from bot.services.shared_boards import TURN_SECONDS, SharedBoard
from bot.views.board_parts import MoveControls, drawing
from bot.views.wording import listed, short_name
from puzzles.attempt import UNDO
from puzzles.board import Board, Choice
from puzzles.games import GAMES
from puzzles.share import score
from puzzles.typed import quoted

RECENT, MOST_CREDITED = 6, 60
LONGEST_REPLAY = 50  # A guess that fits in a control's id.


def shared_marker(key: CardKey) -> controls.SharedGiveUp:
    return controls.SharedGiveUp(key.subject)


def _recent_moves(shared: SharedBoard) -> str:
    moves = [(number, move) for number, move in enumerate(shared.attempt.described_moves()) if move]
    recent = [
        f"{short_name(shared.author_of(number))} **{ui.escape(move)}**"
        for number, move in moves[-RECENT:]
    ]
    return ("… " if len(moves) > RECENT else "") + " · ".join(recent)


def _whose_move(shared: SharedBoard, board: Board[Any]) -> str:
    last, game = shared.last_mover, shared.attempt.game
    how = "Pick below" if board.controls() else "Tap **Guess**"
    if not (last and game.limited_guesses):
        return f"{how} to move. Anyone can."
    name, free_at = short_name(shared.names.get(last.player)), last.made_at + TURN_SECONDS
    return f"{how} to move. Anyone can, but {name} not before <t:{free_at}:T>."


def _verdict(shared: SharedBoard) -> str:
    ending, game = shared.stored.ending, shared.attempt.game
    if ending is None:
        return "**Time ran out.**"
    if not ending.outcome.won:
        return "**Not this time.**"
    # A timed game's score is its clock, which a shared board doesn't race.
    return "🎉 **Solved together!**" + ("" if game.timed else f" {score(game, ending.outcome)}")


def _credits(shared: SharedBoard) -> str:
    helpers = shared.helpers
    names = [short_name(shared.names.get(player)) for player in helpers[:MOST_CREDITED]]
    return f"Played by {listed(names, len(helpers))}." if names else ""


def _playing(shared: SharedBoard) -> list[Component]:
    match, attempt = shared.match, shared.attempt
    game, board, seen = attempt.game, attempt.board(), len(attempt.moves)
    moves = MoveControls(
        lambda serial, _, move: controls.SharedMove(match.id, seen, serial, move).encode()
    )
    choices = [Choice("Undo", UNDO, enabled=attempt.can_undo)] if game.can_undo else []
    buttons = [
        ui.button("Guess", controls.SharedType(match.id, seen), ui.PRIMARY),
        *map(moves.button, choices + board.actions()),
        ui.button("Rules", controls.Rules(game.key)),
        ui.button("Give up", shared_marker(match.card_key)),
    ]
    return moves.rows(board) + ui.rows(buttons)


def shared_screen(shared: SharedBoard, as_text: bool = False) -> Screen:
    match, attempt, game = shared.match, shared.attempt, shared.attempt.game
    title = "The day's shared board" if match.day is not None else "Shared board"
    heading = f"### {game.emoji} {game.short_title} · {title}"
    won = shared.stored.ending is not None and shared.stored.ending.outcome.won
    if not shared.has_ended:
        board = attempt.board()
        heading += "" if attempt.moves else f"\n{game.goal} Everyone here plays this one board."
        footer = [board.untimed_status(), _recent_moves(shared), _whose_move(shared, board)]
        rows, accent = _playing(shared), ui.BLUE
    else:
        board = game.board_type(attempt.state, over=True)
        status = "" if won else board.untimed_status()
        footer = [status, _recent_moves(shared), _verdict(shared), _credits(shared)]
        rows = [ui.row([ui.button("Play another", controls.NewSharedBoard(game.key), ui.PRIMARY)])]
        accent = ui.GREEN if won else ui.RED
    display = DisplaySettings(text_boards=as_text or bool(match.text_board))
    body, file = drawing(board, display, heading, footer)
    without_picture = partial(shared_screen, shared, as_text=True) if file else None
    card = ui.card(*body, *rows, accent=accent)
    return Screen(card, file, public=True, without_picture=without_picture)


def shared_prompt(shared: SharedBoard, nonce: int) -> Prompt:
    game = shared.attempt.game
    control = controls.SharedGuess(shared.match.id, len(shared.attempt.moves), nonce)
    return Prompt(f"{game.short_title}, together", game.prompt, game.example, control)


def _last_move(shared: SharedBoard, viewer: int) -> str:
    """Such as "Ann played CRANE"."""
    moves, last = shared.attempt.described_moves(), shared.last_mover
    is_own = last is not None and last.player == viewer
    who = "You" if is_own else short_name(shared.author_of(len(moves) - 1))
    return f"{who} played **{ui.escape(moves[-1])}**" if moves and moves[-1] else f"{who} moved"


def overtaken_screen(shared: SharedBoard, viewer: int, guess: str = "") -> Screen:
    """Says what happened first, and offers to play a typed guess on the board as it is now."""
    mine = ui.escape(quoted(guess)) if guess else "your move"
    if shared.has_ended:
        return notice(f"⚠️ That board has ended, so {mine} wasn't played.")
    again = []
    if guess and len(guess) <= LONGEST_REPLAY and guess.isascii() and guess.isprintable():
        control = controls.SharedMove(shared.match.id, len(shared.attempt.moves), move=guess)
        again = [ui.button("Play it anyway", control)]
    first = _last_move(shared, viewer)
    return notice(f"⚠️ {first} first, so {mine} wasn't played. It cost nothing.", *again)


def caught_up_screen(shared: SharedBoard, viewer: int) -> Screen:
    """For a tap on Guess while the card was behind."""
    if shared.has_ended:
        return notice("That board has ended.")
    return notice(f"{_last_move(shared, viewer)} first. Look at the board, then tap Guess again.")


def already_open_screen(match: Match) -> Screen:
    title = GAMES[match.game].short_title
    return notice(
        f"This channel already has a shared {title} board, and can have one at a time. "
        "Finish it or give it up to start another."
    )


def confirm_shared_give_up(match: Match) -> Screen:
    give_up = ui.button("Give up", controls.SharedGiveUp(match.id, confirmed=1), ui.DANGER)
    return notice(f"Give up this {GAMES[match.game].short_title} board for everyone?", give_up)


def done_screen(what: str, card_will_follow: bool) -> Screen:
    """For a move that was not made on the card itself."""
    when = "in a moment" if card_will_follow else "at its next tap"
    return Screen([ui.text(f"{what}. The shared board will show it {when}.")])
