import pytest

from puzzles import words
from puzzles.games import GAMES
from puzzles.share import score
from puzzles.typed import Rejected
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


def test_no_accepted_word_beats_par_and_late_days_need_a_detour(days):
    accepted, common = set(words.accepted(4)), set(words.common(4))
    for day in days:
        puzzle = daily("ladder", day)
        assert not within(puzzle.start, 2, accepted) & within(puzzle.target, 1, accepted)
        assert len(puzzle.solution) == puzzle.par == 4
        assert {puzzle.start, *puzzle.solution} <= common - words.blocked()
        assert any(map(str.__eq__, puzzle.start, puzzle.target)) == (day % 7 >= 4)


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
        "GGGG",
        "5 words (par +1)",
    )


def test_squares_say_closer_level_or_farther():
    assert play(cold_to_warm(), "bold boll", "/giveup").outcome(0).grid == "YY"
    assert play(cold_to_warm(), "cord card curd", "/giveup").outcome(0).grid == "GGR"


def test_hints_lead_home_through_common_words_from_anywhere():
    attempt = cold_to_warm().submit("cola coda")
    for _ in range(4):
        attempt = attempt.submit("/hint")
        assert attempt.state.rungs[-1] in words.common(4)
    assert attempt.is_over
