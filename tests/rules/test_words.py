from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from puzzles import words

EVERYDAY = """colour color grey gray tyre tire theatre theater jewellery jewelry mould mold tech
admin intro maths math emoji vape memes cafe naive fire fare fake bake crane olive email selfie
yogurt yoghurt pyjamas pajamas cheque plough cosy cozy mums moms"""


@pytest.mark.parametrize("length", range(4, 10))
def test_lists_are_sorted_and_answers_are_accepted_and_clean(length):
    accepted, common = words.accepted(length), words.common(length)
    assert accepted == sorted(set(accepted))
    assert {len(word) for word in accepted} == {length}
    assert len(set(common)) == len(common) > 500
    assert all(map(words.is_accepted, (*common, accepted[0], accepted[-1])))
    assert not words.blocked().intersection(common)
    assert not words.is_accepted("z" * length)


def test_everyday_words_are_accepted_in_both_spellings():
    assert [word for word in EVERYDAY.split() if not words.is_accepted(word)] == []


def test_answers_are_screened():
    answers = set(words.common(5))
    assert {"crane", "olive"} <= answers
    assert not answers & {"harry", "trump", "lynch", "gonna", "wryer", "books", "asked", "color"}


def test_the_wider_blocked_tier_is_accepted_but_spotted_inside_scrambles():
    assert words.is_accepted("crap")
    assert words.hides_blocked("xcrapz")
    assert not words.hides_blocked("xcarpz")


def test_rare_words_are_for_word_alone():
    assert words.is_rare("soare")
    assert not words.is_accepted("soare")
    assert not words.is_rare("zzzzz")


def test_no_slur_is_accepted_by_any_game():
    lines = (Path(__file__).parents[2] / "scripts/words/slurs.txt").read_text().splitlines()
    slurs = {word for line in lines if not line.startswith("#") for word in line.split()}
    assert len(slurs) > 100
    assert slurs <= words.blocked()
    assert not [w for w in slurs if 4 <= len(w) <= 9 and (words.is_accepted(w) or words.is_rare(w))]


@given(st.text("acprs", max_size=9))
@example("scraps")
def test_a_blocked_word_is_spotted_wherever_it_stands(letters):
    assert words.hides_blocked(letters) == any(word in letters for word in words.blocked())


def test_letters_are_listed_alphabetically_unless_that_spells_a_blocked_word():
    assert words.in_clean_order("zeta") == "aetz"
    for word in words.blocked():
        order = words.in_clean_order(set(word))
        assert sorted(order) == sorted(set(word))
        assert not words.hides_blocked(order)
