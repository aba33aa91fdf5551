"""A board that a whole channel plays, with who made each move."""

from collections import Counter
from functools import partial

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
from puzzles.attempt import GIVE_UP, UNDO
from puzzles.board import Choice
from puzzles.games import GAMES
from puzzles.share import score
from puzzles.typed import quoted

RECENT, MOST_CREDITED = 6, 40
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


def _whose_move(shared: SharedBoard) -> str:
    last, game = shared.last_mover, shared.attempt.game
    if not (last and game.limited_guesses):
        return "**Anyone can move.**"
    name = short_name(shared.names.get(last.player))
    return f"**Anyone can move**, and {name} can again from <t:{last.made_at + TURN_SECONDS}:T>."


def _verdict(shared: SharedBoard) -> list[str]:
    ending, game = shared.stored.ending, shared.attempt.game
    if ending is None:
        verdict = "**Time ran out.**"
    elif ending.outcome.won:
        verdict = f"🎉 **Solved together!** {score(game, ending.outcome)}"
    else:
        verdict = f"**Not this time:** {score(game, ending.outcome)}"
    moves = shared.attempt.moves
    helpers = Counter(
        author.player
        for number, author in shared.authors.items()
        if moves[number:][:1] != (GIVE_UP,)
    )
    names = [
        short_name(shared.names.get(player)) for player, _ in helpers.most_common(MOST_CREDITED)
    ]
    return [verdict, f"Played by {listed(names, len(helpers))}."] if names else [verdict]


def _playing(shared: SharedBoard) -> list[Component]:
    match, attempt = shared.match, shared.attempt
    game, board, seen = attempt.game, attempt.board(), len(attempt.moves)
    moves = MoveControls(lambda serial, _, move: controls.SharedMove(match.id, seen, serial, move))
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
    heading = f"### {game.emoji} {game.title} · {title}"
    won = shared.stored.ending is not None and shared.stored.ending.outcome.won
    if match.ended_at is None:
        board = attempt.board()
        heading += "" if attempt.moves else f"\n{game.goal} Everyone here plays this one board."
        footer = [board.status(), _recent_moves(shared), _whose_move(shared)]
        rows, accent = _playing(shared), ui.BLUE
    else:
        board = game.board_type(attempt.state, over=True)
        footer = ["" if won else board.status(), _recent_moves(shared), *_verdict(shared)]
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
    return Prompt(f"{game.title}, together", game.prompt, game.example, control)


def overtaken_screen(shared: SharedBoard, guess: str) -> Screen:
    """Says what happened first, and offers to play the guess on the board as it is now."""
    mine = ui.escape(quoted(guess)) if guess else "your move"
    if shared.match.ended_at is not None:
        return notice(f"⚠️ That board has ended, so {mine} wasn't played.")
    moves = shared.attempt.described_moves()
    what = f"played **{ui.escape(moves[-1])}**" if moves and moves[-1] else "moved"
    first = f"{short_name(shared.author_of(len(moves) - 1))} {what} first"
    if not guess:
        return notice(f"⚠️ {first}. Look at the board again.")
    again = []
    if len(guess) <= LONGEST_REPLAY and guess.isascii() and guess.isprintable():
        control = controls.SharedMove(shared.match.id, len(moves), move=guess)
        again = [ui.button("Play it anyway", control)]
    return notice(f"⚠️ {first}, so {mine} wasn't played. It cost nothing.", *again)


def confirm_shared_give_up(match: Match) -> Screen:
    give_up = ui.button("Give up", controls.SharedGiveUp(match.id, confirmed=1), ui.DANGER)
    return notice(f"Give up this {GAMES[match.game].title} board for everyone?", give_up)


def done(message: str) -> Screen:
    """It takes the place of the private question that was answered."""
    return Screen([ui.text(message)])
