import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import words
from puzzles.games import GAMES
from puzzles.games.word import broken_clue, clues
from puzzles.games.word.review import Answers, reviews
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


@pytest.mark.parametrize("guess", ["soare", "roate", "salet", "hygge", "doxed"])
def test_rare_and_newer_words_can_be_guessed_and_set(guess):
    assert play(begin("word", answer="those"), guess).moves == (guess,)
    assert GAMES["word"].set_by_player(guess).answer == guess


@pytest.mark.parametrize("slur", ["kikes", "spack", "dikey"])
def test_a_slur_is_refused_without_being_repeated(slur):
    with pytest.raises(Rejected, match=r"^That isn't in the word list"):
        begin("word", answer="those").submit(slur)


def test_a_hint_gives_a_letter_not_yet_found_and_then_a_place_not_yet_known():
    attempt = play(begin("word", answer="those"), "thief", "/hint", "/hint")
    assert attempt.board().status() == "Guess 2 of 6 · letter 3 is O · letter 4 is S"
    attempt = attempt.submit("/hint")
    assert attempt.board().status().endswith("letter 5 is E")
    with pytest.raises(Rejected, match="already know"):
        attempt.submit("/hint")


def test_the_letters_tried_never_spell_a_blocked_word():
    board = play(begin("word", answer="crate"), "gimpy").board()  # GIMPY is in alphabetical order.
    out = re.search(r"Out: (\w+)", board.text())[1].lower()
    assert sorted(out) == list("gimpy")
    assert "gimp" not in out


def test_a_blocked_guess_is_not_named_in_a_list_of_moves_or_on_the_answer_page():
    attempt = play(begin("word", answer="pitch"), "bitch", "pitch")
    assert list(map(attempt.game.describe_move, attempt.moves)) == ["•••••", "PITCH"]
    assert "BITCH" not in attempt.game.explain(attempt.state)


@given(five_letters, st.lists(five_letters, min_size=1, max_size=30, unique=True))
def test_the_review_groups_answers_exactly_as_their_clues_do(guess, listed):
    answers, expected = Answers(listed), {}
    for answer in listed:
        if answer != guess:
            expected.setdefault(clues(answer, guess), []).append(answer)
    groups = answers.groups(guess, (1 << len(listed)) - 1)
    assert sorted(map(answers.listed, groups)) == sorted(expected.values())


def reviewed(answer, *guesses, mode=""):
    return list(reviews(play(begin("word", answer=answer, mode=mode), *guesses).state))


def test_the_answer_page_rates_each_guess_and_names_a_better_one():
    attempt = play(begin("word", answer="light"), "might", "light")
    left = sum(word[1:] == "ight" and word != "might" for word in words.common(5))
    page = attempt.game.explain(attempt.state)
    assert re.search(rf"MIGHT\*\* · skill \d+ · luck \d+\n +Left {left} of .* Better: [A-Z]", page)
    assert f"The right one of {left} words." in page


def test_skill_ignores_the_answer_and_luck_follows_it():
    lucky, unlucky = reviewed("funny", "fuzzy")[0], reviewed("crate", "fuzzy")[0]
    assert lucky.skill == unlucky.skill < 50 < 90 < reviewed("crate", "slate")[0].skill
    assert unlucky.luck < 50 < 95 < lucky.luck


def test_the_better_guess_tells_more_words_apart_and_keeps_to_hard_mode():
    first, second = reviewed("light", "might", "fight")
    rows = [{clues(word, guess) for word in first.left} for guess in ("fight", second.better)]
    assert len(rows[0]) < len(rows[1])
    assert reviewed("light", "might", "fight", mode="Hard")[1].better in ("", *first.left)


def test_with_one_word_or_one_guess_left_only_a_word_that_fits_has_skill():
    *_, wasted, found = reviewed("those", "whose", "chose", "crane", "those")
    assert (wasted.skill, wasted.luck, wasted.better) == (0, None, "those")
    assert (found.skill, found.luck, found.better) == (100, None, "")
    misses = ["might", "fight", "night", "sight", "right"]
    assert reviewed("light", *misses, "tight")[-1].skill == 100
    assert reviewed("light", *misses, "lathe")[-1].skill == 0


def test_the_review_allows_for_hints_and_for_an_answer_that_a_player_set():
    first = reviewed("those", "/hint", "crane")[0]
    assert len(first.before) == sum(word[0] == "t" for word in words.common(5))
    attempt = play(begin("word", answer="soare"), "crane", "soare")
    assert "not one of the" in attempt.game.explain(attempt.state)


def test_the_review_says_why_a_word_that_fitted_had_no_skill():
    attempt = play(begin("word", answer="charm"), "soare", "clint", "chard", "charm")
    page = attempt.game.explain(attempt.state)
    assert "Only CHARM was left. Yours fitted the clues, but is never a daily answer." in page
    assert page.count("Yours fitted") == 1
