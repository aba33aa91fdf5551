"""What every registered game must do. A new game inherits all of it."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.cogs.games import GAME_COGS
from bot.discord_io.custom_ids import Control
from bot.records.boards import PRIVATE, Ending, PuzzleId
from bot.records.players import DisplaySettings
from bot.render import png
from bot.services.play import PlayResult
from bot.services.sharing import Played
from bot.views.boards import board_screen
from bot.views.compare import compare_screen
from bot.views.pages import answer_screen, rules_screen
from bot.views.shares import share_screen
from puzzles.attempt import GIVE_UP, HINT, MAX_MOVES, UNDO, Attempt
from puzzles.board import Menu
from puzzles.games import GAMES
from puzzles.picture import WIDTH
from puzzles.typed import Rejected
from tests.rules.fingerprint import RECORDED
from tests.support.games import begin, daily, play
from tests.support.messages import assert_within_limits, parts
from tests.support.pythons import python

ROOT = Path(__file__).parents[2]
each_game = pytest.mark.parametrize("key", GAMES)


def fingerprints(interpreter, **environment):
    command = [interpreter, "-m", "tests.rules.fingerprint"]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | environment))


def recorded():
    return {file.stem: file.read_text().strip() for file in RECORDED.iterdir()}


@pytest.mark.parametrize(
    ("hash_seed", "zone"), [("1", "Pacific/Auckland"), ("2", "America/New_York")]
)
def test_puzzles_are_the_same_on_every_machine(hash_seed, zone):
    assert fingerprints(sys.executable, PYTHONHASHSEED=hash_seed, TZ=zone) == recorded()


@pytest.mark.parametrize("version", ["3.12", "3.13"])
def test_puzzles_are_the_same_on_other_pythons(version):
    assert fingerprints(python(version)) == recorded()


def test_every_game_has_a_cog():
    assert sorted(GAME_COGS) == sorted(GAMES)


@each_game
def test_the_solution_wins_with_full_points_on_the_stored_puzzle(key, days):
    for day in days:
        stored = GAMES[key].puzzle_type(**json.loads(json.dumps(asdict(daily(key, day)))))
        nearly = play(begin(key, stored), *stored.solution[:-1])
        outcome = nearly.submit(stored.solution[-1]).outcome(seconds=60)
        assert stored == daily(key, day)
        assert not nearly.is_over
        assert (outcome.won, outcome.points) == (True, 100)


@each_game
@pytest.mark.parametrize(
    "typed",
    [
        str.upper,
        " \t{}\u00a0 ".format,
        "“{}”".format,
        "{}.".format,
        "||{}||".format,
        "{} ?!".format,
        "'{}'.".format,
        lambda text: text.replace("e", "é").replace("a", "a\u0300"),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in text),
    ],
)
def test_moves_as_people_type_them_equal_clean_ones(key, typed):
    solution = daily(key, 0).solution
    assert play(begin(key), *map(typed, solution)).moves == play(begin(key), *solution).moves


@each_game
@given(st.data())
def test_junk_raises_only_a_refusal(key, data):
    near_misses = st.text(
        "".join(daily(key, 0).solution) + GAMES[key].example + ",;=/?~<.()-+0\n\0"
    )
    with suppress(Rejected):
        attempt = begin(key).submit(data.draw(st.text() | near_misses))
        assert all(move.isprintable() for move in attempt.moves)


@each_game
@pytest.mark.parametrize(
    ("junk", "cause"),
    [("x" * 6000, "limit is 500"), ("🎉🎉", "🎉"), ("", "Type a move"), (" . ", "Type a move")],
)
def test_bad_input_names_its_cause(key, junk, cause):
    with pytest.raises(Rejected, match=cause):
        begin(key).submit(junk)


def choices(board):
    rows = [row.choices if isinstance(row, Menu) else row for row in board.controls()]
    return [choice for row in [*rows, board.actions()] for choice in row if choice.enabled]


def assert_can_be_shown(attempt, draft, counts):
    ending = Ending(attempt.outcome(4000), counts, 1000) if attempt.is_over else None
    puzzle_id = PuzzleId(attempt.game.key, PRIVATE, 1 << 48)
    for text_boards in (False, True):
        display = DisplaySettings(text_boards, text_boards)
        result = PlayResult(
            attempt, puzzle_id, 9999, display, counts, ending, "x" * 300, moved=True
        )
        components = board_screen(result, draft).components
        assert_within_limits(components)
    ids = [part["custom_id"] for part in parts(components) if "custom_id" in part]
    assert [Control.decode(custom_id).encode() for custom_id in ids] == ids
    picture = attempt.board(draft).picture()
    assert all(x >= 0 and x + piece.width <= WIDTH for x, _, piece in picture.pieces)
    if ending:
        assert_within_limits(answer_screen(result, attempt.game.explain(attempt.state)).components)
        assert_within_limits(share_screen("_" * 32, puzzle_id, ending, False, 1).components)
        assert_within_limits(
            compare_screen(puzzle_id, [Played("_" * 32, attempt, ending)] * 2).components
        )


@each_game
@settings(max_examples=12)
@given(st.integers(0, 6), st.randoms(use_true_random=True))
def test_any_play_replays_the_same_fits_discord_and_scores_fairly(key, day, random):
    game, draft = GAMES[key], ""
    mode = random.choice([name for name, _ in game.modes] or [""])
    attempt = begin(key, daily(key, day), mode)
    typed = [HINT, UNDO, *daily(key, day).solution[:8], *daily(key, day + 1).solution[:3]]
    for _ in range(random.randrange(40)):
        guess = random.choice(typed)
        if (
            not attempt.is_over
            and (taps := choices(attempt.board(draft)))
            and random.random() < 0.7
        ):
            _, guess, draft, *_ = random.choice(taps)
        with suppress(Rejected):
            attempt = attempt.submit(guess)
        assert_can_be_shown(attempt, draft, random.random() < 0.5)
    attempt = attempt if attempt.is_over else attempt.submit(GIVE_UP)
    outcome = attempt.outcome(random.randrange(9999))
    assert_can_be_shown(attempt, draft, True)
    assert (
        Attempt.replay(game, attempt.puzzle, mode, "\n".join(attempt.moves).splitlines()) == attempt
    )
    assert 40 <= outcome.points <= 100 if outcome.won else 0 <= outcome.points <= 30
    assert not outcome.won or 0 <= outcome.band < len(game.bands)
    assert 0 < len(game.short_score(outcome)) <= 9
    assert json.loads(json.dumps(outcome.figures)) == outcome.figures
    assert set(outcome.grid) <= set("GYR-\n")


@each_game
def test_hints_are_limited_and_charged(key):
    game, attempt = GAMES[key], begin(key)
    with pytest.raises(Rejected, match="Practice has no limit"):
        attempt._replace(hints=game.hints).submit(HINT, game.hints)
    attempt = attempt.submit(HINT)
    for move in [UNDO, *attempt.puzzle.solution]:
        with suppress(Rejected):
            attempt = attempt.submit(move)
    assert attempt.outcome(0).won
    assert attempt.outcome(0).points == attempt._replace(hints=0).outcome(0).points - 15


@each_game
def test_an_attempt_holds_a_thousand_moves_and_can_still_be_given_up(key):
    full = begin(key)._replace(moves=("x",) * MAX_MOVES)
    with pytest.raises(Rejected, match="1,000 moves"):
        full.submit(full.puzzle.solution[0])
    with pytest.raises(Rejected, match="finished"):
        play(full, GIVE_UP, full.puzzle.solution[0])


@each_game
def test_pictures_decode_and_rules_fit(key):
    picture = begin(key).board().picture()
    image = Image.open(BytesIO(png(picture)))
    assert image.width == WIDTH
    assert image.height > picture.bottom
    assert len(image.convert("RGB").getcolors()) > 10
    assert len(GAMES[key].prompt) <= 45
    assert_within_limits(rules_screen(GAMES[key], 0).components)
