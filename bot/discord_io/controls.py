"""Every kind of button, select and modal. A view draws it, and a cog's `@tap` handles it.

Public messages stay in channels for years, so the ids on them (Open, Practice, Today, Ranks,
Compare and those of matches) must keep decoding.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from bot.discord_io.custom_ids import Control, Count, GameKey, number_in, one_of, puzzle_text
from bot.records.boards import PuzzleId
from bot.records.players import OVERALL
from puzzles.games import GAMES

PERIODS = ("streak", "today", "week", "month", "all")
SWITCHES = ("contrast", "text_boards", "auto_share", "hidden", "reminder")
SERVER_SETTINGS = ("channel", "role", "games", "hour", "thread", "activity", "coop")

Flag = Annotated[int, number_in(range(2))]
Level = Annotated[str, one_of({""}.union(*(game.levels for game in GAMES.values())))]


# A player's own boards.


@dataclass
class Open(Control, verb="open"):
    puzzle: PuzzleId


@dataclass
class Practice(Control, verb="practice"):
    game: GameKey
    level: Level = ""


@dataclass
class Move(Control, verb="move"):
    """A tap on a board. With no move it only changes the draft; a select's move is its picks."""

    puzzle: PuzzleId
    seen: Count  # The number of moves that it was drawn at.
    serial: Count  # Two controls may do the same, and their ids must still differ.
    old_draft: str  # What stays chosen if the move is refused.
    draft: str
    move: str

    @staticmethod
    def ids_for(puzzle: PuzzleId, seen: int, old_draft: str) -> Callable[[int, str, str], str]:
        """Encodes the other three fields. A board draws up to thirty of these for each move."""
        board = f"move:{puzzle_text(puzzle)}:{seen}"
        return lambda serial, draft, move: f"{board}:{serial}:{old_draft}:{draft}:{move}"

    def encode(self) -> str:
        encode = self.ids_for(self.puzzle, self.seen, self.old_draft)
        return encode(self.serial, self.draft, self.move)


@dataclass
class Type(Control, verb="type"):
    puzzle: PuzzleId
    draft: str = ""


@dataclass
class Guess(Control, verb="guess"):
    """The modal that Type opens."""

    puzzle: PuzzleId
    draft: str = ""
    nonce: int = 0  # Phones cache a modal by its id, along with what was typed in it.


@dataclass
class PlayHeld(Control, verb="held"):
    puzzle: PuzzleId
    held_id: int
    confirmed: Flag = 0


@dataclass
class ConfirmGiveUp(Control, verb="quit"):
    puzzle: PuzzleId


@dataclass
class GiveUp(Control, verb="resign"):
    puzzle: PuzzleId


@dataclass
class Answer(Control, verb="answer"):
    """Asks first, if the attempt is not over."""

    puzzle: PuzzleId


@dataclass
class Reveal(Control, verb="reveal"):
    puzzle: PuzzleId


@dataclass
class Rules(Control, verb="rules"):
    game: GameKey


# The day.


@dataclass
class Today(Control, verb="today"):
    """Its fields only make the id unique to one message, so that it can be found in a channel."""

    day: Count = 0
    mark: int = 0


@dataclass
class NextGame(Control, verb="next"):
    pass


@dataclass
class Help(Control, verb="help"):
    pass


# Sharing.


@dataclass
class Share(Control, verb="share"):
    puzzle: PuzzleId


@dataclass
class Copy(Control, verb="copy"):
    puzzle: PuzzleId


@dataclass
class Compare(Control, verb="compare"):
    share_id: int


@dataclass
class ShareDay(Control, verb="shareday"):
    day: Count


@dataclass
class CopyDay(Control, verb="copyday"):
    day: Count


# Standings.


@dataclass
class Ranks(Control, verb="ranks"):
    owner: int = 0  # Who may page it in public.
    game: Annotated[str, one_of({OVERALL, *GAMES})] = OVERALL
    period: Annotated[str, one_of(PERIODS)] = "streak"
    page: Count = 0
    part: Annotated[str, one_of(("", "game", "period", "back", "on", "join"))] = ""
    day: Count = 0  # A recap's day, in place of today.


@dataclass
class Stats(Control, verb="stats"):
    player: int
    name: str


# Settings.


@dataclass
class Settings(Control, verb="settings"):
    pass


@dataclass
class Switch(Control, verb="set"):
    setting: Annotated[str, one_of(SWITCHES)]
    on: Count


@dataclass
class ToggleReminder(Control, verb="remind"):
    pass


@dataclass
class RemindAt(Control, verb="remindat"):
    pass


@dataclass
class Mode(Control, verb="mode"):
    game: GameKey


@dataclass
class Erase(Control, verb="erase"):
    pass


@dataclass
class ServerSetting(Control, verb="setup"):
    """A select's value is its pick. An empty value clears the setting."""

    setting: Annotated[str, one_of(SERVER_SETTINGS)]
    value: Annotated[str, one_of(("", "0", "1", "quiet", "lively"))] = ""


@dataclass
class AskZone(Control, verb="askzone"):
    pass


@dataclass
class SetZone(Control, verb="setzone"):
    nonce: int


# Duels and set words.


@dataclass
class StartDuel(Control, verb="duel"):
    game: GameKey


@dataclass
class SetWord(Control, verb="setword"):
    nonce: int


@dataclass
class Join(Control, verb="join"):
    match_id: int


@dataclass
class EndDuel(Control, verb="end"):
    match_id: int


@dataclass
class Rematch(Control, verb="rematch"):
    match_id: int


@dataclass
class DuelScores(Control, verb="scores"):
    match_id: int


@dataclass
class CompareDuel(Control, verb="versus"):
    match_id: int
    pick: Flag = 0  # It is the select of whose moves to show.


# Shared boards.


@dataclass
class SharedMove(Control, verb="comove"):
    match_id: int
    seen: Count
    serial: Count = 0
    move: str = ""


@dataclass
class SharedType(Control, verb="cotype"):
    match_id: int
    seen: Count


@dataclass
class SharedGuess(Control, verb="coguess"):
    match_id: int
    seen: Count
    nonce: int


@dataclass
class SharedGiveUp(Control, verb="coquit"):
    match_id: int
    confirmed: Flag = 0


@dataclass
class NewSharedBoard(Control, verb="coop"):
    game: GameKey
