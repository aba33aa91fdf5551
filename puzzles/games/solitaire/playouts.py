"""Quick games with no undo, by players who pick at random. They grade a deal."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import pairwise, zip_longest

from puzzles.games.solitaire.position import Play, Position, each
from puzzles.games.solitaire.solver import search
from puzzles.seed import Dice

LONGEST_GAME = 70  # In single moves.
AS_GOOD_AS_WON = 2  # Cards face down. Few games are lost after that, so they stop there.

Player = Callable[[Position], list[Play]]  # The plays that they pick from.


class Playouts:
    """Games on one deal, whose cards are given as bits."""

    def __init__(self, columns: list[list[int]], stock: list[int], dice: Dice) -> None:
        self._columns, self._dice = columns, dice
        self._beneath = {over: under for column in columns for under, over in pairwise(column)}
        self._covering = sum(self._beneath)  # The cards that were dealt on a face-down one.
        faces = sum([column[-1] for column in columns])
        self.start = Position.dealt(faces, sum(stock), self._beneath)
        self.reached = 0  # The cards that mindless or eager play has had face up so far.

    def careless(self, down_to: int = AS_GOOD_AS_WON) -> bool:
        """Whether "turn a card, or else make any move" leaves so few face down."""
        return self._mindless_game(down_to, is_greedy=False)

    def greedy(self, down_to: int = AS_GOOD_AS_WON) -> bool:
        """The same, preferring the deepest column, and then the foundations."""
        return self._mindless_game(down_to, is_greedy=True)

    def traps_eager_play(self, budget: int) -> bool:
        """Whether it is certain that never passing up a move that turns a card loses."""
        return search(self.start, self._beneath, self._eager_plays, budget).is_lost

    def can_get_further(self, budget: int) -> bool:
        """Whether a search finds a way to have more cards face up than were `reached`."""
        any_plays = partial(Position.plays, take_back=False)
        down_to = 51 - self.reached.bit_count()
        found = search(self.start, self._beneath, any_plays, budget, down_to)
        return found.plays is not None

    def wins(self, player: Player) -> bool:
        return any(position.face_down <= AS_GOOD_AS_WON for position in self._game(player))

    def gets_further(self, player: Player) -> bool:
        """Whether a game turns a card beyond those `reached`."""
        return any(position.face_up & ~self.reached for position in self._game(player))

    def sensible_plays(self, position: Position) -> list[Play]:
        """Those that turn a card by the quickest means, if any do."""
        if moves := self._turning_moves(position):
            return moves
        plays = list(position.plays(take_back=False))
        turning = self._turning(position, plays)
        shortest = min([play.length for play in turning], default=0)
        return [play for play in turning if play.length == shortest] or plays

    def wandering_plays(self, position: Position) -> list[Play]:
        """Any play, with those that turn a card three times as likely."""
        plays = list(position.plays(take_back=False))
        return plays + 2 * self._turning(position, plays)

    def _eager_plays(self, position: Position) -> list[Play]:
        self.reached |= position.face_up
        return self._turning_moves(position) or list(position.plays(take_back=False))

    def _turning_moves(self, position: Position) -> list[Play]:
        down, up = position.movable()
        covering = self._covering & position.heads
        if not (down | up) & covering:
            return []
        return [*map(Play, each(down & covering)), *[Play(0, card) for card in each(up & covering)]]

    def _turning(self, position: Position, plays: list[Play]) -> list[Play]:
        covering = self._covering & position.heads
        return [play for play in plays if play.cards & covering]

    def _game(self, player: Player) -> Iterator[Position]:
        position = self.start
        while plays := player(position):
            play = self._dice.pick(plays) if len(plays) > 1 else plays[0]
            position = position.after(play.down, play.up, self._beneath)
            yield position

    def _mindless_game(self, down_to: int, is_greedy: bool) -> bool:
        """Single moves, with a purpose or not. None is taken straight back."""
        position, just_moved = self.start, 0
        for _ in range(LONGEST_GAME):
            down, up = position.movable()
            movers = (down | up) & ~just_moved
            if not movers:
                break
            if turning := movers & self._covering & position.heads:
                movers = self._deepest(turning) if is_greedy else turning
            if is_greedy and movers & up:
                movers, down = movers & up, 0
            card = just_moved = self._any_of(movers)
            if card & up and not (card & down and self._dice.below(2)):
                position = position.after(0, card, self._beneath)
            else:
                position = position.after(card, 0, self._beneath)
            if turning and position.face_down <= down_to:
                return True
        self.reached |= position.face_up
        return False

    @cached_property
    def _by_depth(self) -> list[int]:
        """The cards that were dealt on six others, then those on five, and so on."""
        return [sum(cards) for cards in zip_longest(*self._columns, fillvalue=0)][::-1]

    def _deepest(self, heads: int) -> int:
        if heads.bit_count() == 1:
            return heads
        return next(heads & cards for cards in self._by_depth if heads & cards)

    def _any_of(self, cards: int) -> int:
        if (choices := cards.bit_count()) > 1:
            for _ in range(self._dice.below(choices)):
                cards &= cards - 1  # Drops the lowest.
        return cards & -cards
