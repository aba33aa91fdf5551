from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import words
from puzzles.games.word import broken_clue, clues
from puzzles.typed import Rejected
from tests.support.games import begin, daily, play

five_letters = st.text("abc", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "guess", "row"), [("those", "geese", "---GG"), ("dread", "added", "YY-YG")]
)
def test_repeated_letters(answer, guess, row):
    assert play(begin("word", answer=answer), guess, "/giveup").outcome(0).grid == row


@given(five_letters, five_letters)
def test_each_letter_is_marked_as_often_as_both_words_hold_it(answer, guess):
    marks = clues(answer, guess)
    marked = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != "-")
    assert marked == Counter(answer) & Counter(guess)
    assert [mark == "G" for mark in marks] == list(map(str.__eq__, answer, guess))


@given(five_letters, five_letters, five_letters)
def test_hard_mode_allows_exactly_the_words_that_fit(answer, guess, word):
    marks = clues(answer, guess)
    assert (broken_clue(word, guess, marks) is None) == (clues(word, guess) == marks)


@pytest.mark.parametrize(
    ("guess", "clue"),
    [
        ("stoic", "letter 5 must be E"),
        ("phone", "must contain S"),
        ("shone", "S is not letter 1"),
        ("chase", "no A"),
    ],
)
def test_hard_mode_names_the_broken_clue(guess, clue):
    with pytest.raises(Rejected, match=f"{clue}, as SNAKE showed"):
        play(begin("word", mode="Hard", answer="those"), "snake", guess)


@pytest.mark.parametrize(
    ("guess", "cause"), [("crane", "already tried"), ("slate moist", "one word")]
)
def test_refusals(guess, cause):
    with pytest.raises(Rejected, match=cause):
        play(begin("word", answer="those"), "crane", guess)


def test_points_by_guesses_and_a_loss_after_six():
    misses = ["crane", "moist", "build", "jumpy", "vexed", "whale"]
    wins = [play(begin("word", answer="those"), *misses[:n], "those") for n in range(6)]
    assert [attempt.outcome(0).points for attempt in wins] == [100, 100, 90, 75, 60, 45]
    assert play(begin("word", answer="those"), *misses).is_over


def test_no_answer_repeats_until_the_list_is_used_up(days):
    answers = [daily("word", day).answer for day in days][: len(words.common(5))]
    assert len(set(answers)) == len(answers)
    assert set(answers) <= set(words.common(5)) - words.blocked()


def test_the_answer_page_counts_the_candidates_left():
    attempt = play(begin("word", answer="light"), "might", "light")
    left = sum(word[1:] == "ight" and word != "might" for word in words.common(5))
    assert f"MIGHT left {left} candidates" in attempt.game.explain(attempt.state)
