"""Batang's scores agree with a second way of working them out."""

from itertools import permutations
from math import prod

import pytest

from cardlaw_reference import batang


def expanded(abacus):
    """Return the score multiplied out: each signed value times the Neutral cards after it."""
    return sum(
        {"G": 1, "E": -1, "N": 0}[card[0]]
        * int(card[1:])
        * prod(int(later[1:]) for later in abacus[place + 1 :] if later[0] == "N")
        for place, card in enumerate(abacus)
    )


@pytest.mark.extended
def test_score_of_every_full_abacus():
    abacuses = tuple(permutations(batang.DECK, 4))
    assert len(abacuses) == 143_640
    scores = batang.scores(batang.start(2)._replace(abacuses=abacuses), batang.Rulings())
    assert scores == [expanded(abacus) for abacus in abacuses]
    assert max(scores) == 13 * 13 * 11 * 9 == -min(scores)
