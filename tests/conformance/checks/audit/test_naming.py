"""Naming the rule from the arithmetic of a log that has only each battle's results."""

from unittest.mock import patch

import pytest

import cardlaw
from cardlaw_reference.flanga import flanking
from tests.conformance.checks.audit.kit import played, write
from tests.support import invoke


def never_blocked(position, seat, zone, side, rulings):
    return False, []


@pytest.fixture
def log():
    """A log by an engine in which no Jack blocks a flank."""
    with patch.object(flanking, "jack_block", never_blocked):
        return write(played("flanga", 2, 8, detail="results"))


def test_one_change_that_explains_the_wrong_totals_is_the_one_cause(log):
    result = invoke("audit", log, "--defaults")
    assert result.stdout.count("Fault") == 1
    assert "Fault in flanga/jack-block" in result.stdout
    assert "is too high by a flank that a Jack blocks" in " ".join(result.stdout.split())


def test_without_the_totals_no_rule_is_named_and_the_report_says_what_to_log():
    with patch.object(flanking, "jack_block", never_blocked):
        records = list(played("flanga", 2, 8, detail="results"))
    for record in records:
        record.pop("final_scores", None)
    cause = cardlaw.audit(write(records), defaults=True).causes[0]
    assert cause.rule is None
    assert "log `final_scores`" in cause.pattern
