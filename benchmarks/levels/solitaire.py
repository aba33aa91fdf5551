"""Solitaire's levels under scripted players, and its hints under a plain search of single moves."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import tee
from random import Random
from statistics import mean, median
from typing import NamedTuple

from benchmarks.report import row, table
from puzzles.attempt import HINT, Attempt
from puzzles.board import Menu
from puzzles.games import GAMES
from puzzles.games.solitaire.cards import NAMED
from puzzles.games.solitaire.layout import FOUNDATION, Layout, typed
from puzzles.games.solitaire.state import SolitairePuzzle
from puzzles.seed import LEVELS, Seed
from puzzles.typed import Rejected

GAME = GAMES["solitaire"]
PATIENCE = 150  # Moves, undone ones included, before the careful player gives up.
FORESIGHT = 3  # Moves that the careful player plans ahead, besides building on down one column.
PLAIN_SEARCH_BUDGET = 20_000
HINTS_ASKED = 100

Preference = Callable[[Layout, str, Random], object]  # The move that ranks lowest is tapped.
MINDLESS: dict[str, Preference] = {
    "First button": lambda layout, move, random: 0,
    "Greedy": lambda layout, move, random: (-layout.hidden_under(move[0]), move[1] != FOUNDATION),
    # The generator rules out the two above. It can only make these two unlikely.
    "Greedy, ties at random": lambda layout, move, random: (
        -layout.hidden_under(move[0]),
        move[1] != FOUNDATION,
        random.random(),
    ),
    "Turn a card, or else anything": lambda layout, move, random: (
        not layout.hidden_under(move[0]),
        random.random(),
    ),
}


class Plan(NamedTuple):
    moves: list[str]
    depth: int  # How many cards are face down in the column that its last move digs into.


def _offered(attempt: Attempt) -> list[str]:
    """The board's moves, in the order of its controls."""
    rows = [each.choices if isinstance(each, Menu) else each for each in attempt.board().controls()]
    return [NAMED[choice.move[:2]] + choice.move[-1] for each in rows for choice in each]


def wins_mindlessly(puzzle: SolitairePuzzle, prefer: Preference, random: Random) -> bool:
    """Tap by a fixed preference, passing over any move that only repeats a layout."""
    attempt = Attempt.replay(GAME, puzzle)
    while not attempt.is_over and len(attempt.moves) < PATIENCE:
        layout, seen = attempt.state.layout, attempt.state.layouts
        moves = sorted(_offered(attempt), key=lambda move: prefer(layout, move, random))
        move = next((move for move in moves if layout.after(move) not in seen), None)
        if move is None:
            return False
        attempt = attempt.submit(typed(move))
    return attempt.is_over


def _in_sight(moves: list[str], plan: list[str], moves_before: list[str]) -> list[str]:
    """Of the moves open after a plan, those that the careful player can see.

    Past the first two, each must be opened by the one before.
    """
    if len(plan) < FORESIGHT - 1:
        return moves
    opened = [move for move in moves if move not in moves_before]
    if len(plan) < FORESIGHT:
        return opened
    return [move for move in opened if move[1] == plan[-1][1] != FOUNDATION]


def _plans(layout: Layout) -> Iterator[list[Plan]]:
    """Ways to turn one more card, those of each length together, shortest first.

    A plan stops at the move that turns a card, so it depends on no hidden one.
    """
    level: dict[Layout, tuple[list[str], list[str]]] = {layout: ([], [])}
    seen, found = {layout}, set()
    while level:
        plans, following = [], {}
        for here, (moves, open_before) in level.items():
            open_now = here.moves()
            for move in _in_sight(open_now, moves, open_before):
                after = here.after(move)
                if after.hidden != layout.hidden:
                    if move not in found:
                        found.add(move)
                        plans.append(Plan([*moves, move], here.hidden_under(move[0])))
                elif after not in seen:
                    seen.add(after)
                    following[after] = [*moves, move], open_now
        yield plans
        level = following


def _choose_plan(known: Iterable[list[Plan]], visit: int, random: Random) -> list[str]:
    """The shortest, from the deepest column as a rule. On a later visit, a later one."""
    ranked: list[Plan] = []
    for plans in known:
        ranked += sorted(plans, key=lambda plan: plan.depth + 2 * random.random(), reverse=True)
        if len(ranked) >= visit:
            return ranked[visit - 1].moves
    return ranked[-1].moves if ranked else []


def _fresh_moves(line: list[Layout]) -> list[str]:
    return [move for move in line[-1].moves() if line[-1].after(move) not in line]


def careful_game(puzzle: SolitairePuzzle, random: Random) -> int | None:
    """The moves that a careful player takes to win, or None if their patience runs out.

    They plan a few moves to the next card. With no plan they try a few idle moves. If that fails
    they undo a random way, and usually choose differently there.
    """
    line, made, visits = [puzzle.opening], 0, Counter[Layout]()
    searches: dict[Layout, Iterator[list[Plan]]] = {}  # A second visit goes on from the first.
    idle = 0
    while not line[-1].is_won:
        if made >= PATIENCE:
            return None
        layout = line[-1]
        visits[layout] += 1
        searches[layout], known = tee(searches.get(layout) or _plans(layout))
        if plan := _choose_plan(known, visits[layout], random):
            idle = 0
        elif idle < 4 and (useful := _fresh_moves(line)):
            ups = [move for move in useful if move[1] == FOUNDATION]
            plan, idle = [random.choice(ups or useful)], idle + 1
        else:
            choices = [place for place, earlier in enumerate(line[:-1]) if visits[earlier]]
            del line[random.choice(choices or [0]) + 1 :]
            made, idle = made + 1, 0
            continue
        for move in plan:
            line.append(line[-1].after(move))
        made += len(plan)
    return made


def plain_search(layout: Layout, budget: int) -> bool | None:
    """Whether single legal moves can win, with none left out. None if the budget runs out."""
    stack, seen = [layout], {layout}
    while stack:
        here = stack.pop()
        if here.is_won:
            return True
        if len(seen) > budget:
            return None
        fresh = [after for after in map(here.after, here.moves()) if after not in seen]
        seen.update(fresh)
        stack += sorted(fresh, key=lambda after: -after.face_down)
    return False


def wander(puzzle: SolitairePuzzle, random: Random) -> Attempt:
    """A game left part-way by a careless player."""
    attempt = Attempt.replay(GAME, puzzle)
    for _ in range(random.randrange(5, 40)):
        layout = attempt.state.layout
        moves = [move for move in layout.moves() if not layout.after(move).is_won]
        turning = [move for move in moves if layout.hidden_under(move[0])]
        if moves:
            attempt = attempt.submit(typed(random.choice(turning * 5 + moves)))
    return attempt


def _report_levels(puzzles: list[SolitairePuzzle], random: Random) -> None:
    careful = ("Careful player wins", "With no more than par +10", "Mean moves (150 if not won)")
    table("Solitaire: levels", "Level", "Days", "Par", *careful, *MINDLESS)
    for level in LEVELS:
        days = [puzzle for puzzle in puzzles if puzzle.level == level]
        pars = [len(puzzle.solution) for puzzle in days]
        games = [careful_game(puzzle, random) for puzzle in days]
        moves = [game or PATIENCE for game in games]
        row(
            level,
            len(days),
            f"{mean(pars):.0f}",
            f"{mean(game is not None for game in games):.0%}",
            f"{mean(made <= par + 10 for made, par in zip(moves, pars, strict=True)):.0%}",
            f"{mean(moves):.0f}",
            *(
                sum(wins_mindlessly(puzzle, prefer, random) for puzzle in days)
                for prefer in MINDLESS.values()
            ),
        )


def _report_hints(puzzles: list[SolitairePuzzle], random: Random) -> None:
    said, checked, seconds = Counter[str](), Counter[bool | None](), []
    for puzzle in puzzles:
        attempt = wander(puzzle, random)
        began = time.process_time()
        try:
            attempt.submit(HINT)
            verdict = "move"
        except Rejected as refusal:
            verdict = "lost" if "There is no win" in str(refusal) else "unsure"
        seconds.append(time.process_time() - began)
        said[verdict] += 1
        if verdict == "lost":
            checked[plain_search(attempt.state.layout, PLAIN_SEARCH_BUDGET)] += 1
    table("Solitaire: hints after careless play", "Measure", "Result")
    row("Gave a move", said["move"])
    row("Couldn't tell", said["unsure"])
    row("Said lost", said["lost"])
    row("Of those, won by the plain search", checked[True])
    row("Proved lost by it", checked[False])
    row(f"Not won in its {PLAIN_SEARCH_BUDGET:,} layouts", checked[None])
    row("CPU ms, median and worst", f"{1000 * median(seconds):.0f}, {1000 * max(seconds):.0f}")


def report(secret: str, days: int = 365) -> None:
    puzzles = [GAME.generate(Seed(GAME.key, day, secret)) for day in range(days)]
    _report_levels(puzzles, Random(secret))
    _report_hints(puzzles[:HINTS_ASKED], Random(secret))
