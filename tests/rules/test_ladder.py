from random import Random

import pytest

from benchmarks.levels.ladder import climb, most_alike, target_letter
from puzzles import words
from puzzles.games import GAMES
from puzzles.games.ladder import graph
from puzzles.games.ladder.generator import LEVELS, stock
from puzzles.games.ladder.network import distances
from puzzles.seed import Seed
from puzzles.share import score, share_grid
from puzzles.typed import Rejected
from scripts.build_ladders import greed_can_win
from tests.support.games import begin, daily, play


def cold_to_warm():
    return begin(
        "ladder", start="cold", target="warm", par=4, solution=["cord", "card", "ward", "warm"]
    )


def within(word, steps, vocabulary):
    reached = {word}
    for _ in range(steps):
        tries = {w[:i] + c + w[i + 1 :] for w in reached for i in range(4) for c in words.ALPHABET}
        reached |= tries & vocabulary
    return reached


def test_no_accepted_word_beats_par_and_days_from_wednesday_need_a_detour(days):
    accepted, common = set(words.accepted(4)), set(words.common(4))
    for day in days:
        puzzle = daily("ladder", day)
        assert not within(puzzle.start, 2, accepted) & within(puzzle.target, 1, accepted)
        assert len(puzzle.solution) == puzzle.par == 4
        assert {puzzle.start, *puzzle.solution} <= common - words.blocked()
        assert any(map(str.__eq__, puzzle.start, puzzle.target)) == (day % 7 >= 2)


def test_everyday_steps_are_accepted():
    attempt = begin("ladder", start="hire", target="bake", par=4)
    assert play(attempt, "FIRE", "FARE", "FAKE", "BAKE").is_over


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("colx", "COLX isn't in the word list"),
        ("card", "changes 2 letters of COLD"),
        ("colds", "has 5 letters"),
        ("cold", "already"),
        ("cord, warm", "Nothing was played. WARM changes"),
    ],
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        cold_to_warm().submit(guess)


def test_a_whole_ladder_may_be_typed_from_its_start():
    assert cold_to_warm().submit("COLD → CORD -> card, ward warm").outcome(0).points == 100


@pytest.mark.parametrize("back", ["/undo", "cold"])
def test_going_back_keeps_the_cost(back):
    outcome = play(cold_to_warm(), "bold", back, "cord card ward warm").outcome(0)
    assert (outcome.points, outcome.grid, score(GAMES["ladder"], outcome)) == (
        90,
        "-GGGG",
        "5 words (par +1)",
    )


def test_squares_say_closer_level_or_farther():
    assert play(cold_to_warm(), "bold boll", "/giveup").outcome(0).grid == "YY"
    assert play(cold_to_warm(), "cord card curd", "/giveup").outcome(0).grid == "GGR"


def test_hints_lead_home_through_common_words():
    attempt = cold_to_warm().submit("cola coda")
    for _ in range(5):
        attempt = attempt.submit("/hint")
        assert attempt.state.rungs[-1] in words.common(4)
    assert attempt.is_over


def steps_to(target):
    accepted, edge, steps = set(words.accepted(4)), {target}, {target: 0}
    while edge:
        edge = {other for word in edge for other in within(word, 1, accepted)} - steps.keys()
        steps |= dict.fromkeys(edge, max(steps.values()) + 1)
    return steps


@pytest.mark.parametrize("day", [1100, 1103, 1105])
def test_a_hint_is_always_closer_and_says_when_it_goes_back(day):
    random, steps = Random(day), steps_to(daily("ladder", day).target)
    for _ in range(60):
        before = begin("ladder", daily("ladder", day))
        for _ in range(random.randrange(4)):
            before = before.submit(random.choice(graph(False)[before.state.rungs[-1]]))
        after = before.submit("/hint")
        *kept, word = after.state.rungs
        assert steps[word] < min(steps[kept[-1]], steps[before.state.rungs[-1]])
        assert word not in words.blocked()
        assert (tuple(kept) != before.state.rungs) == after.last_hint.startswith("back to")


def test_a_hint_is_refused_for_free_if_only_a_blocked_word_is_closer():
    attempt = begin("ladder", start="onus", target="ants", par=2)
    with pytest.raises(Rejected, match="No word that a hint may give"):
        attempt.submit("/hint")


@pytest.mark.parametrize(
    "guesses",
    [
        ["clip", "chip", "flip clip chip chap char"],
        ["clip chip", "clip chip chap char"],
        ["clip chip", "clip", "flip", "clip", "chip chap char"],
    ],
)
def test_retyping_the_ladder_so_far_is_free(guesses):
    outcome = play(begin("ladder", start="flip", target="char", par=4), *guesses).outcome(0)
    assert (outcome.figures["used"], outcome.points, outcome.grid) == (4, 100, "GGGG")


def test_a_word_entered_again_after_an_undo_is_charged_and_shown():
    outcome = play(cold_to_warm(), "cord", "/undo", "cord card ward warm").outcome(0)
    assert (outcome.points, outcome.grid) == (90, "-GGGG")


def test_the_grid_shows_undone_steps_and_hints():
    attempt = play(cold_to_warm(), "cord curd curl", "/undo", "/undo", "card", "/hint", "warm")
    assert share_grid(attempt.outcome(0)) == "🟩⬛⬛🟩🟩🟩💡"


def test_moves_in_words():
    attempt = play(cold_to_warm(), "cord card", "cord", "card")
    described = list(map(attempt.game.describe_move, attempt.moves))
    assert described == ["CORD", "CARD", "back to CORD", "CARD"]
    assert attempt.game.describe_move("crap") == "••••"


def test_greed_wins_no_hard_or_expert_day(days):
    for day in days:
        puzzle = daily("ladder", day)
        if puzzle.level != "Easy":
            assert climb(puzzle, target_letter) is None
        if puzzle.level in ("Hard", "Expert"):
            assert climb(puzzle, most_alike) is None
            assert not any(climb(puzzle, most_alike, Random(tries)) for tries in range(30))


@pytest.mark.parametrize("level", ["Hard", "Expert"])
def test_every_stocked_ladder_has_a_true_par_and_defeats_greed_however_ties_fall(level):
    for ladder in stock(LEVELS[level]):
        start, target = ladder.split()
        assert distances(target, True)[start] == 4
        assert start not in distances(target, False, 3)
        assert not greed_can_win([start], target)


def test_greed_that_wins_only_by_lucky_ties_is_found():
    puzzle = begin("ladder", start="halt", target="main", par=4).puzzle
    wins = [bool(climb(puzzle, most_alike, Random(tries))) for tries in range(30)]
    assert any(wins) and not all(wins)
    assert greed_can_win([puzzle.start], puzzle.target)


def test_no_hard_or_expert_ladder_returns_in_three_years():
    seeds = [Seed("ladder", day, "secret") for day in range(3 * 365) if day % 7 >= 4]
    puzzles = map(GAMES["ladder"].generate, seeds)
    assert len({(puzzle.start, puzzle.target) for puzzle in puzzles}) == len(seeds)


@pytest.mark.parametrize(("level", "par"), [("Expert", 4), ("Long", 6), ("Marathon", 8)])
@pytest.mark.parametrize("number", [-3, 10**12])
def test_a_chosen_level_has_a_true_par(level, par, number):
    assert level in GAMES["ladder"].levels
    puzzle = GAMES["ladder"].generate(Seed("ladder", number, "duel", level))
    assert (puzzle.level, puzzle.par) == (level, par)
    assert steps_to(puzzle.target)[puzzle.start] == par
    assert play(begin("ladder", puzzle), *puzzle.solution).outcome(0).grid == "G" * par
