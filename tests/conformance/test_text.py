"""Finding the word that was meant."""

import pytest

from cardlaw.text import near_miss, unknown


@pytest.mark.parametrize(
    ("word", "meant"),
    [("seat", "seat"), (" SEAT", "seat"), ("tuo", "out"), ("scroes", "Scores"), ("level", None)],
)
def test_a_near_miss_is_found_whatever_its_case_or_order(word, meant):
    assert near_miss(word, ["seat", "out", "Scores"]) == meant


def test_the_likeness_says_how_near_a_miss_must_be():
    assert near_miss("sent", ["seat"]) == "seat"
    assert near_miss("sent", ["seat"], likeness=0.8) is None


def test_every_word_that_begins_as_typed_is_suggested():
    message = unknown("ruling", "jack", ["jack_tie", "tie", "jack_block"])
    assert message.endswith("did you mean jack_tie or jack_block?")
