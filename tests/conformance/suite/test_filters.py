"""Every value that is named chooses something."""

import pytest

from tests.conformance.facts import assert_names
from tests.support import invoke

NEGATIVE = "batang/negative-total-carries-on"


@pytest.mark.parametrize(
    ("words", "dropped", "is_excluded"),
    [
        ("--players 2 --players 9", "--players 9", False),
        ("-k negative -k nonesuch", "-k nonesuch", False),
        ("--game batang --players 2 --players 7", "--players 7", True),
        ("--game batang --rule king -k a", "--rule king", True),
        ("--game flanga --game batang --rule king", "--game batang", True),
        ("--game batang --rule score --rule king", "--rule king", True),
    ],
)
def test_a_value_that_chooses_nothing_is_an_error(words, dropped, is_excluded):
    result = invoke("list", *words.split())
    assert result.exit_code == 2
    assert_names(result.stderr, dropped)
    assert ("other filters" in result.stderr) == is_excluded


def test_only_a_shard_may_leave_out_an_id():
    other = invoke("list", "--game", "flanga").stdout.split()[0]
    both = "list", "--id", NEGATIVE, "--id", other
    result = invoke(*both, "--game", "flanga")
    assert result.exit_code == 2
    assert_names(result.stderr, NEGATIVE)
    assert len(invoke(*both, "--shard", "1/2").stdout.splitlines()) == 1


def test_values_may_overlap():
    once = invoke("list", "--rule", "tie").stdout
    assert invoke("list", "--rule", "tie", "--rule", "batang/tie").stdout == once != ""
