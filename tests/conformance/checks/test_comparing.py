"""How a report is compared with what is expected, and how a difference is worded."""

import pytest

import cardlaw
from cardlaw.games.fields import Field
from cardlaw.referee.comparison import Difference


@pytest.mark.parametrize("stride", [40, pytest.param(1, marks=pytest.mark.extended)])
def test_keys_of_a_report_or_an_expectation_are_a_gap_and_no_fault_inside_a_position(stride):
    def engine(request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            report["position"] |= {"legal": 1, "scores": None, "took": {"left": 2}, "rejected": 3}
            report["legal"].reverse()
        return answer

    run = cardlaw.run(engine, cardlaw.load_scenarios()[::stride])
    assert (run.outcome, {each.status for each in run.verdicts}) == ("incomplete", {"passed"})
    assert [gap.cause.split()[0] for gap in run.gaps] == ['"legal"', '"rejected"']


def test_an_action_listed_twice_is_named_as_repeated():
    difference = Difference(Field("legal"), ["bid 2S", "bid AS"], ["bid AS", "bid AS", "bid KS"])
    assert difference.items() == (["bid 2S"], ["bid AS", "bid KS"])
    assert str(difference).index("bid KS") < str(difference).index("bid AS")


def test_a_stated_phase_is_checked_even_where_the_true_one_excuses_a_key(tmp_path):
    given = "{penny: G1, deck: [N5], abacuses: [[G1, G3, G5, G7], [E1, E3, N1]]}"
    step = "{do: abacus N5, expect: {phase: shuffle, starter: 0}}"
    (tmp_path / "ends.yaml").write_text(
        f"game: batang\nscenarios:\n- id: ends\n  why: It ends.\n  rules: [match]\n"
        f"  given: {given}\n  steps: [{step}]\n"
    )
    [verdict] = cardlaw.run(cardlaw.reference_engine, cardlaw.load_scenarios("ends.yaml")).verdicts
    assert [each.key for each in verdict.finding.differences] == ["phase"]


def test_an_error_in_the_report_of_an_accepted_action_is_a_gap():
    def engine(request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            report["error"] = "TypeError"
        return answer

    run = cardlaw.run(engine, cardlaw.load_scenarios()[:1])
    assert (run.outcome, [gap.place for gap in run.gaps]) == ("incomplete", ["a report"])


def test_a_ruling_at_the_top_of_hello_is_a_gap():
    def engine(request):
        return cardlaw.reference_engine(request) | {"tie": "nobody"}

    run = cardlaw.run(engine, cardlaw.load_scenarios()[:1])
    assert (run.outcome, [gap.place for gap in run.gaps]) == ("incomplete", ["hello"])
