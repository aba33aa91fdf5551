import pytest

from benchmarks.levels.anagrams import shuffling_shows_a_word
from puzzles import words
from puzzles.games import GAMES
from puzzles.seed import LEVELS, Seed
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


@pytest.mark.parametrize(
    ("minutes", "points", "late"), [(3, 100, ""), (4, 99, "R"), (8, 95, "R"), (300, 70, "RRRRRR")]
)
def test_the_clock_costs_a_point_a_minute_beyond_par_and_shows_in_the_grid(minutes, points, late):
    outcome = play(racks(), *ANSWERS).outcome(60 * minutes)
    assert (outcome.points, outcome.grid) == (points, "GGGGG" + late)


def test_a_hint_fixes_one_letter_even_where_the_start_is_a_blocked_word():
    answers = [word for word in words.common(7) if not is_clean(word[:4])]
    assert "poorest" in answers
    for answer in answers:
        attempt = begin("anagrams", answers=[answer], scrambles=[answer[::-1]])
        for fixed in range(1, 5):
            attempt = attempt.submit("/hint")
            (rack,) = attempt.state.racks
            assert (rack.letters[:fixed], rack.fixed, rack.solved) == (answer[:fixed], fixed, False)
        assert attempt.submit("/shuffle").state.racks != attempt.state.racks


def test_the_answer_page_lists_the_players_own_word_unless_it_is_blocked():
    attempt = begin("anagrams", answers=["carp", "retain"], scrambles=["rpca", "tnaeir"])
    attempt = attempt.submit("crap retina")
    page = attempt.game.explain(attempt.state)
    assert "**RETAIN** (or RETINA)" in page
    assert "CRAP" not in page
    assert list(map(attempt.game.describe_move, attempt.moves)) == ["••••", "RETINA"]


@pytest.mark.parametrize("number", range(-7, 0))
def test_a_chosen_level_sets_the_lengths_whatever_the_weekday(number):
    puzzles = [GAMES["anagrams"].generate(Seed("anagrams", number, "", level)) for level in LEVELS]
    letters = [len("".join(puzzle.answers)) for puzzle in puzzles]
    assert letters == sorted(set(letters))


def test_shuffling_never_shows_a_word():
    assert not any(shuffling_shows_a_word(daily("anagrams", day)) for day in range(7))


def test_the_text_board_names_the_letters_that_hints_placed():
    assert "starts L\n" in play(racks(), "/hint").board().text()
    assert "starts LA\n" in play(racks(), "/hint", "/hint").board().text()


def test_a_wrong_word_names_each_scramble_of_its_length():
    with pytest.raises(Rejected, match="letters of TNSILE or DGRNEA"):
        racks().submit("little")
