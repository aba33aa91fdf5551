"""Shared boards: one public attempt, owned by a channel, that anyone there may move on."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot.records.boards import Ending, StoredAttempt
from bot.records.cards import LIVE, POSTING
from bot.records.matches import SHARED, Match, MoveAuthor
from bot.records.servers import ServerSettings
from bot.services.calendar import DAY
from bot.services.caller import Caller
from bot.services.cards import REPLY_GAP
from bot.services.counting import seconds_at_board
from bot.services.delivery import NotSent
from bot.services.fresh_puzzles import USUAL_LEVEL
from bot.services.library import Library, random_id
from bot.services.matches import Matches, new_match, opening
from bot.services.servers import chosen_games
from bot.store import attempts, cards, matches, players
from bot.store.database import Database
from puzzles import words
from puzzles.attempt import GIVE_UP, HINT, Attempt
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.typed import Rejected, tidy

SHAREABLE = [key for key, game in GAMES.items() if game.can_be_shared]
TURN_SECONDS = 120


class SharedBoard(NamedTuple):
    match: Match
    stored: StoredAttempt
    attempt: Attempt
    authors: dict[int, MoveAuthor]  # By the move's number.
    names: dict[int, str | None]

    def author_of(self, move_number: int) -> str | None:
        """None if they hide, or have erased their data."""
        author = self.authors.get(move_number)
        return self.names.get(author.player) if author else None

    @property
    def has_ended(self) -> bool:
        """The match is read before the attempt, so a last move may show only in the attempt."""
        return self.match.ended_at is not None or self.stored.ending is not None

    @property
    def helpers(self) -> list[int]:
        """Everyone who made a move worth listing, with the busiest first."""
        described = self.attempt.described_moves()
        counted = Counter(
            self.authors[number].player
            for number, move in enumerate(self.attempt.moves)
            if number in self.authors and described[number] and move != GIVE_UP
        )
        return [player for player, _ in counted.most_common()]

    @property
    def last_mover(self) -> MoveAuthor | None:
        return self.authors.get(len(self.attempt.moves) - 1)


class Overtaken(Rejected):
    """The board is no longer the one that the player was looking at."""

    def __init__(self, board: SharedBoard) -> None:
        super().__init__("Someone else moved first.")
        self.board = board


def _check_turn(caller: Caller, board: SharedBoard) -> None:
    last = board.last_mover
    if board.attempt.game.limited_guesses and last and last.player == caller.player:
        wait = last.made_at + TURN_SECONDS - caller.at
        if wait > 0:
            raise Rejected(f"You made the last move. Let someone else go, or wait {wait} s.")


class SharedBoards:
    def __init__(self, db: Database, library: Library, matches: Matches) -> None:
        self._db, self._library, self._matches = db, library, matches

    async def get(self, match_id: int, at: float | None = None) -> SharedBoard:
        """Given a request's time, it closes a board whose time is up."""
        return await self.of_match(await self._matches.get(match_id, at))

    async def of_match(self, match: Match) -> SharedBoard:
        stored = await attempts.get(self._db, match.channel, match.puzzle_id)
        if stored is None or match.kind != SHARED:
            raise Rejected("That board is no longer stored.")
        puzzle = await self._library.puzzle(match.puzzle_id)
        return SharedBoard(
            match,
            stored,
            Attempt.replay(GAMES[match.game], puzzle, stored.mode, stored.moves),
            await matches.authors(self._db, match.id),
            {each.player: each.name for each in await matches.entrants(self._db, match.id)},
        )

    async def start(self, caller: Caller, channel: int, game: AnyGame) -> tuple[Match, bool]:
        """The channel's open board, and whether it is new."""
        display = (await players.settings(self._db, caller.player)).display
        while True:
            if found := await matches.shared_in(self._db, channel):
                found = await self._matches.get(found.id, caller.at)
                if found.ended_at is None:
                    return found, False
            match = new_match(SHARED, game.key, caller, channel)
            match = match._replace(text_board=int(display.text_boards))
            if await self._open(match, caller.at, POSTING):
                return match, True

    async def start_daily(self, server: int, settings: ServerSettings, day: int, now: int) -> None:
        """One a day, on each of the server's shareable games in turn. The bot posts its card."""
        if await matches.daily_in(self._db, server, day):
            return
        games = [key for key in chosen_games(settings) if key in SHAREABLE] or SHAREABLE
        game, channel = games[day % len(games)], settings.channel or 0
        match = Match(
            random_id(), SHARED, game, server, channel, starter=None, closes_at=now + DAY, day=day
        )
        try:
            await self._open(match, now, LIVE)
        except Rejected as refusal:  # No puzzle can be made just now, and there is nobody to tell.
            raise NotSent(str(refusal)) from None

    async def _open(self, match: Match, now: int, card_state: str) -> bool:
        game = GAMES[match.game]
        puzzle = await self._library.random_puzzle(game, USUAL_LEVEL if game.levels else "")
        board = StoredAttempt("", (), match.closes_at, opened_at=now, touched_at=now)
        return await self._db.commit(
            *opening(match, puzzle, now, card_state),
            attempts.save(match.channel, match.puzzle_id, board, None),
        )

    async def ready_for(self, caller: Caller, match_id: int, seen: int) -> SharedBoard:
        """The board, if the caller may move on it as it was with `seen` moves."""
        board = await self.get(match_id, caller.at)
        if board.has_ended or seen != len(board.attempt.moves):
            raise Overtaken(board)
        _check_turn(caller, board)
        return board

    async def move(self, caller: Caller, match_id: int, guess: str, seen: int) -> Match:
        """Play a guess on the board as it was with `seen` moves, or raise Rejected at no cost."""
        board = await self.ready_for(caller, match_id, seen)
        if tidy(guess) == HINT:
            raise Rejected("A shared board has no hints.")
        if tidy(guess) == GIVE_UP:
            raise Rejected("To give up a shared board, tap Give up.")
        after = board.attempt.submit(guess)
        if words.blocked().intersection(after.moves[seen:]):
            raise Rejected("That word can't be shown on a public board. Try another.")
        if not await self._save(caller, board, after):
            raise Overtaken(await self.get(match_id))
        return board.match

    async def check_may_give_up(self, caller: Caller, match_id: int, is_manager: bool) -> Match:
        match = await self._matches.get(match_id, caller.at)
        if match.ended_at is not None:
            raise Rejected("That board has ended.")
        if is_manager or caller.player == match.starter:
            return match
        if match.day is not None:
            raise Rejected("Only a manager can give up the day's shared board.")
        raise Rejected("Only whoever started this board, or a manager, can give it up.")

    async def give_up(self, caller: Caller, match_id: int, is_manager: bool) -> None:
        while True:
            board = await self.of_match(await self.check_may_give_up(caller, match_id, is_manager))
            if await self._save(caller, board, board.attempt.submit(GIVE_UP)):
                return

    async def _save(self, caller: Caller, board: SharedBoard, after: Attempt) -> bool:
        match, read = board.match, board.stored
        seconds = seconds_at_board(read, caller.at)
        ending = Ending(after.outcome(seconds), counted=False) if after.is_over else None
        updated = replace(
            read, moves=after.moves, touched_at=caller.at, seconds=seconds, ending=ending
        )
        author = MoveAuthor(caller.player, caller.at)
        new_moves = range(len(read.moves), len(after.moves))
        return await self._db.commit(
            matches.require_open(match.id),
            attempts.save(match.channel, match.puzzle_id, updated, read),
            matches.name_entrant(match.id, caller.player, caller.name, caller.at),
            *(matches.add_author(match.id, number, author) for number in new_moves),
            *([matches.end(match.id, caller.at)] if ending else []),
            cards.touch_match(match.id),
            # The player's own reply will draw the card, so the editor waits.
            cards.change(match.card_key, due_at=caller.at + REPLY_GAP),
        )
