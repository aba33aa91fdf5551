import pytest

from puzzles import words
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play

ANSWERS = ["lamp", "crane", "listen", "garden", "picture"]


def racks():
    return begin(
        "anagrams", answers=ANSWERS, scrambles=["mlpa", "nrcea", "tnsile", "dgrnea", "rtcpuei"]
    )


def is_clean(letters):
    return not any(word in letters for word in words.blocked())


def test_scrambles_are_clean_non_words_of_common_answers(days):
    accepted = {word for length in range(4, 10) for word in words.accepted(length)}
    for day in days:
        puzzle = daily("anagrams", day)
        lengths = list(map(len, puzzle.answers))
        assert lengths == sorted(lengths)
        assert (lengths[0], lengths[4]) == {0: (4, 7), 6: (6, 9)}.get(
            day % 7, (lengths[0], lengths[4])
        )
        for scramble, answer in zip(puzzle.scrambles, puzzle.answers, strict=True):
            assert sorted(scramble) == sorted(answer)
            assert answer in words.common(len(answer))
            assert scramble not in accepted
            assert is_clean(scramble)


def test_no_answer_comes_twice_in_a_year(days):
    answers = [answer for day in days[:365] for answer in daily("anagrams", day).answers]
    assert len(set(answers)) == len(answers)


@pytest.mark.parametrize("word", ["listen", "silent", "tinsel"])
def test_any_valid_anagram_solves_a_scramble(word):
    assert racks().submit(f"picture, palm {word} danger crane").outcome(0).won


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("lump", "exactly the letters of MLPA"),
        ("plam", "isn't in the word list"),
        ("lamp cat", "“cat”"),
    ],
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        racks().submit(guess)


def test_hints_fix_letters_and_shuffles_keep_them():
    attempt = play(racks(), "lamp", "/hint", "/hint")
    for _ in range(20):
        before, attempt = attempt, attempt.submit("/shuffle")
        assert attempt.state.racks[2] != before.state.racks[2]
        assert attempt.state.racks[1].letters.startswith("cr")
        assert all(
            is_clean(rack.letters) and not words.is_accepted(rack.letters)
            for rack in attempt.state.racks[1:]
        )
    assert play(attempt, "crane", "/giveup").outcome(0).grid == "GY---"


@pytest.mark.parametrize(("minutes", "points"), [(3, 100), (8, 95), (300, 70)])
def test_the_clock_costs_a_point_a_minute_beyond_par(minutes, points):
    assert play(racks(), *ANSWERS).outcome(60 * minutes).points == points
