"""Duels and set words: everyone who joins plays the same private puzzle on a board of their own."""

from typing import NamedTuple

from bot.records.boards import StoredAttempt
from bot.records.matches import DUEL, SET_WORD, Entrant, Match, outcome_of
from bot.records.standings import merit
from bot.services.caller import Caller
from bot.services.fresh_puzzles import USUAL_LEVEL
from bot.services.library import Library
from bot.services.matches import Matches, new_match, opening
from bot.services.play import Play, PlayResult
from bot.services.sharing import Played
from bot.store import attempts, cards, matches, players
from bot.store.database import Database
from puzzles.attempt import Attempt
from puzzles.game import AnyGame, Outcome, Puzzle
from puzzles.games import GAMES
from puzzles.typed import Rejected, tidy

MOST_OPEN = 5
OPEN_SEATS, SET_WORD_SEATS = 8, 20
NO_POINTS = merit(0, 0)


class Opponent(NamedTuple):
    player: int
    name: str


class Duel(NamedTuple):
    match: Match
    entrants: list[Entrant]
    answer: str  # A set word's, once the match has ended.

    @property
    def starter(self) -> Entrant | None:
        return next((each for each in self.entrants if each.player == self.match.starter), None)

    @property
    def joined(self) -> list[Entrant]:
        return [each for each in self.entrants if each.moves is not None]

    @property
    def winners(self) -> list[Entrant]:
        """All who tie for the best result, unless nobody has scored."""
        best = max((duel_merit(each.outcome) for each in self.joined), default=NO_POINTS)
        if best == NO_POINTS:
            return []
        return [each for each in self.joined if duel_merit(each.outcome) == best]


class HeadToHead(NamedTuple):
    won: int
    lost: int
    drawn: int


class TooManyOpen(Rejected):
    def __init__(self, games: list[Match]) -> None:
        super().__init__(f"You have {MOST_OPEN} duels or set words open, which is the limit.")
        self.games = games


class UnfitWord(Rejected):
    """It can't be set, though another could be."""


class RematchExists(Rejected):
    def __init__(self, match: Match) -> None:
        super().__init__("That duel already has a rematch.")
        self.match = match


def duel_merit(outcome: Outcome | None) -> int:
    """Points, then time between wins. An unfinished board is level with a loss for no points."""
    if outcome is None:
        return NO_POINTS
    return merit(outcome.points, outcome.seconds if outcome.won else 0)


def _check_open(match: Match) -> None:
    if match.ended_at is not None:
        raise Rejected("That game has ended.")


def _why_not_ended(caller: Caller, duel: Duel) -> str:
    if any(each.is_playing and each.player == caller.player for each in duel.entrants):
        return "You are still playing. Tap Join, and finish or give up your board first."
    return "Someone is still playing. It can end when they finish or give up."


def levels_of(game: AnyGame) -> list[str]:
    """What a duel can be asked for at: a game's levels, or failing those its modes."""
    return list(game.levels) or [name for name, _ in game.modes]


class Duels:
    def __init__(self, db: Database, library: Library, matches: Matches, play: Play) -> None:
        self._db, self._library, self._matches, self._play = db, library, matches, play

    async def get(self, match_id: int, at: float | None = None) -> Duel:
        """Given a request's time, it closes a duel whose time is up."""
        return await self.of_match(await self._matches.get(match_id, at))

    async def of_match(self, match: Match) -> Duel:
        answer = ""
        if match.kind == SET_WORD and match.ended_at is not None:
            answer = (await self._library.puzzle(match.puzzle_id)).solution[-1]
        return Duel(match, await matches.entrants(self._db, match.id), answer)

    async def challenge(
        self,
        caller: Caller,
        channel: int,
        game: AnyGame,
        level: str = "",
        opponent: Opponent | None = None,
        rematch_of: int | None = None,
    ) -> Match:
        if level and level not in levels_of(game):
            offered = ", ".join(levels_of(game))
            advice = f"Choose from {offered}." if offered else "Leave the level out."
            raise Rejected(f"{game.short_title} has no {level} level. {advice}")
        if opponent and opponent.player == caller.player:
            raise Rejected("You can't duel yourself. Leave out the member, and anyone can join.")
        if opponent and (await players.settings(self._db, opponent.player)).hidden:
            raise Rejected("That member can't be named. Leave them out, and anyone can join.")
        match = new_match(DUEL, game.key, caller, channel)._replace(
            seats=2 if opponent else OPEN_SEATS,
            by_invitation=int(opponent is not None),
            rematch_of=rematch_of,
        )
        if game.levels:
            match = match._replace(level=level or USUAL_LEVEL)
        else:
            match = match._replace(mode=level)
        puzzle = await self._library.random_puzzle(game, match.level)
        await self._open(caller, match, puzzle, opponent)
        return match

    async def set_word(self, caller: Caller, channel: int, game: AnyGame, text: str) -> Match:
        try:
            puzzle = game.set_by_player("".join(game.split(tidy(text))))
        except Rejected as reason:
            raise UnfitWord(str(reason)) from None
        match = new_match(SET_WORD, game.key, caller, channel)._replace(seats=SET_WORD_SEATS)
        await self._open(caller, match, puzzle)
        return match

    async def rematch(
        self, caller: Caller, channel: int, match_id: int
    ) -> tuple[Match, Opponent | None]:
        duel = await self.get(match_id)
        match = duel.match
        others = [each for each in duel.entrants if each.player != caller.player]
        if len(others) == len(duel.entrants):
            raise Rejected("Only its players can ask for a rematch. /duel starts one of your own.")
        await self._check_no_rematch(match.id)
        opponent = None
        if match.by_invitation:
            if not others or others[0].name is None:
                raise Rejected("Your opponent can't be named now. /duel lets anyone join.")
            opponent = Opponent(others[0].player, others[0].name)
        game, level = GAMES[match.game], match.level or match.mode
        return await self.challenge(caller, channel, game, level, opponent, match.id), opponent

    async def _open(
        self, caller: Caller, match: Match, puzzle: Puzzle, opponent: Opponent | None = None
    ) -> None:
        named = [Opponent(caller.player, caller.name), *([opponent] if opponent else [])]
        if await self._db.commit(
            players.lock(caller.player),
            matches.require_fewer_open(caller.player, MOST_OPEN, caller.at),
            *opening(match, puzzle, caller.at),
            *(matches.name_entrant(match.id, each.player, each.name, caller.at) for each in named),
        ):
            return self._library.remember(match.puzzle_id, puzzle)
        if match.rematch_of:
            await self._check_no_rematch(match.rematch_of)
        raise TooManyOpen(await matches.started_by(self._db, caller.player, caller.at))

    async def check_room(self, caller: Caller) -> None:
        """Refuse someone who can't open another, before they are asked for a word."""
        started = await matches.started_by(self._db, caller.player, caller.at)
        if len(started) >= MOST_OPEN:
            raise TooManyOpen(started)

    async def _check_no_rematch(self, match_id: int) -> None:
        if rematch := await matches.rematch_of(self._db, match_id):
            raise RematchExists(rematch)

    async def join(self, caller: Caller, match_id: int) -> PlayResult:
        """Take a seat, or come back to one's board."""
        match = await self._matches.get(match_id, caller.at)
        context = await self._play.context(caller, match.puzzle_id)
        if context.stored is None:
            await self._check_welcome(caller, match, context.erased)
            context.stored = await self._take_seat(caller, match)
        return await self._play.act_on(caller, context, None)

    async def _check_welcome(self, caller: Caller, match: Match, erased: bool) -> None:
        _check_open(match)
        if erased:
            raise Rejected("You were in that game before you erased your data, so can't rejoin it.")
        if match.kind == SET_WORD and caller.player == match.starter:
            raise Rejected("You set this word, so you can't play it. Compare shows the guesses.")
        if match.by_invitation and not await self._is_entrant(caller, match):
            raise Rejected("That duel is between two other people. /duel starts one of your own.")

    async def _is_entrant(self, caller: Caller, match: Match) -> bool:
        entrants = await matches.entrants(self._db, match.id)
        return any(each.player == caller.player for each in entrants)

    async def _take_seat(self, caller: Caller, match: Match) -> StoredAttempt:
        """Store the caller's new board, and return it."""
        # In the second that it closes, a set word's card may already show the answer.
        deadline = match.closes_at - 1
        board = StoredAttempt(match.mode, (), deadline, opened_at=caller.at, touched_at=caller.at)
        if await self._db.commit(
            matches.require_open(match.id),
            matches.require_seat(match.id),
            matches.name_entrant(match.id, caller.player, caller.name, caller.at),
            attempts.save(caller.player, match.puzzle_id, board, None),
            cards.touch_match(match.id),
        ):
            return board
        if from_double_tap := await attempts.get(self._db, caller.player, match.puzzle_id):
            return from_double_tap
        _check_open(await self._matches.get(match.id))
        raise Rejected(f"That game is full: it takes {match.seats} players.")

    async def end(self, caller: Caller, match_id: int) -> Match:
        """End a game that nobody is playing, if the caller started it or was challenged to it."""
        match = await self._matches.get(match_id, caller.at)
        if match.ended_at is not None:
            return match
        is_starter = caller.player == match.starter
        if not (is_starter or (match.by_invitation and await self._is_entrant(caller, match))):
            raise Rejected("Only whoever started this game, or was challenged to it, can end it.")
        if await self._db.commit(
            matches.require_open(match_id),
            matches.end_if_idle(match_id, caller.at),
            cards.touch_match(match_id),
        ):
            return match._replace(ended_at=caller.at)
        duel = await self.get(match_id)
        if duel.match.ended_at is None:
            raise Rejected(_why_not_ended(caller, duel))
        return duel.match

    async def compare(self, caller: Caller, match_id: int) -> tuple[Duel, dict[int, Played]]:
        """The boards that the caller may see, by player. The setter of a word sees them all."""
        duel = await self.get(match_id, caller.at)
        match = duel.match
        is_setter = match.kind == SET_WORD and caller.player == match.starter
        mine = next((each for each in duel.joined if each.player == caller.player), None)
        if mine is None and not is_setter:
            raise Rejected("Only its players can compare moves, once they have finished.")
        if mine and not mine.ending and match.ended_at is None:
            raise Rejected("Finish your board first, and then you can compare moves.")
        game, puzzle = GAMES[match.game], await self._library.puzzle(match.puzzle_id)
        boards = {}
        for entrant in duel.joined:
            stored = await attempts.get(self._db, entrant.player, match.puzzle_id)
            if stored and (is_setter or stored.ending or match.ended_at is not None):
                attempt = Attempt.replay(game, puzzle, stored.mode, stored.moves)
                name = "You" if entrant is mine else entrant.name
                ending = stored.ending if outcome_of(stored.ending) else None
                boards[entrant.player] = Played(name, attempt, ending)
        return duel, boards

    async def head_to_head(self, player: int, other: int, game: str) -> HeadToHead:
        """A duel in which neither finished counts for nothing."""
        if (await players.settings(self._db, other)).hidden:
            return HeadToHead(won=0, lost=0, drawn=0)
        endings = await matches.duels_between(self._db, player, other, game)
        outcomes = [(outcome_of(mine), outcome_of(theirs)) for mine, theirs in endings]
        leads = [
            duel_merit(mine) - duel_merit(theirs) for mine, theirs in outcomes if mine or theirs
        ]
        return HeadToHead(
            won=sum(lead > 0 for lead in leads),
            lost=sum(lead < 0 for lead in leads),
            drawn=leads.count(0),
        )
