import tracemalloc
from itertools import count

import pytest

import cardlaw
from cardlaw.checks.fuzz.campaign import Campaign, FuzzOptions
from cardlaw.checks.fuzz.findings import aspect_of
from cardlaw.checks.saving import scenario_of
from cardlaw.engines.engine import Engine
from cardlaw.games import all_games
from cardlaw.referee.mismatches import wrong_reports
from cardlaw.referee.replay import Referee
from tests.conformance.checks.fuzz.kit import altered, fuzzed, targets_for
from tests.support import house_engine

pytestmark = pytest.mark.usefixtures("few_scenarios")

HOUSE = {
    "lone_king": "illegal",
    "jack_target": "any",
    "flank_value": "highest",
    "bid_effects": "in_order",
    "unloading": "any_turn",
    "empty_deck": "score",
    "match": "one_round",
    "starter": "lowest",
}


def signatures(result):
    return [(aspect_of(each), each.rule) for each in result.findings]


def reorder(report):
    report["legal"].reverse()
    report["position"]["out"].reverse()
    for pile in report["position"].get("hands") or report["position"]["stashes"]:
        pile.reverse()


def leave_the_table_standing(report):
    if report["position"]["phase"] == "over" and "penny" in report["position"]:
        report["position"] |= {"penny": "G1", "starter": 0}
        report["scores"][0] = 99


@pytest.mark.parametrize(
    "engine",
    [
        altered(engine=house_engine(**HOUSE)),
        altered(engine=house_engine({"flanga": [5], "batang": [2]}, **HOUSE)),
        altered(omits=["legal"], players=[4]),
        altered(reorder),
        altered(leave_the_table_standing),
    ],
    ids=["undeclared", "one-seat-count", "omits-legal", "other-order", "table-standing"],
)
def test_a_correct_engine_raises_no_alarm(engine):
    result = fuzzed(engine, 500)
    assert (signatures(result), result.summary["steps"], result.ok) == ([], 500, True)


def test_any_option_of_an_open_ruling_is_accepted():
    result = fuzzed(altered(engine=house_engine(**HOUSE)), 600, still_open=HOUSE)
    assert (signatures(result), result.summary["steps"]) == ([], 600)


def test_a_guess_at_an_open_ruling_is_dropped_when_a_later_step_rules_it_out():
    # The scores at first fit `flank_entry=no_flank` too, but seat 1's flank then takes the ace.
    game, pinned = all_games()["flanga"], {"presence": "any_card"}
    given = {"hands": [[], ["3H"]], "up": {"center": [["AH"], []]}, "to_move": 1}
    entry = {"id": "a", "why": "b", "rules": ["flank"], "given": given}
    line = scenario_of(game, entry | {"steps": [{"do": "play 3H right"}]}).line
    steps = Referee(game, pinned | {"center_flank": "none"}).replay(line)
    assert not any(wrong_reports(Referee(game, pinned), line, [each.report for each in steps]))


def test_an_open_ruling_does_not_excuse_what_no_option_allows():
    def one_more(report):
        report["scores"]["left"][0] += report["scores"]["left"][0] == 7

    engine = altered(one_more, house_engine(**HOUSE))
    result = fuzzed(engine, 300, games=["flanga"], still_open=HOUSE)
    assert {aspect for aspect, _ in signatures(result)} == {"scores"}
    assert HOUSE.keys().isdisjoint(result.findings[0].entry.get("rulings", ()))


def test_a_position_that_does_not_come_back_is_one_fault_of_the_adapter():
    def forget_who_is_out(report):
        report["position"]["out"] = []

    result = fuzzed(altered(forget_who_is_out), 200, games=["batang"])
    assert [aspect for aspect, _ in signatures(result)].count("adapter") == 1


def test_never_saying_rejected_is_one_fault():
    result = fuzzed(altered(lambda report: report.pop("rejected", None)), 300, games=["batang"])
    assert [aspect for aspect, _ in signatures(result)] == ["flag"]


def test_a_malformed_answer_is_shrunk_to_the_start_of_the_game():
    def null_for_empty(report):
        report["position"]["out"] = report["position"]["out"] or None

    [finding] = fuzzed(altered(null_for_empty), 300, games=["batang"]).findings
    assert aspect_of(finding) == "malformed"
    assert finding.entry.keys() == {"id", "why", "rules", "expect"}


def test_a_fault_that_does_not_recur_is_still_reported():
    reports = count()

    def slip_once(report):
        report["scores"][0] += report["position"]["phase"] == "play" and next(reports) == 300

    [finding] = fuzzed(altered(slip_once), 600, games=["batang"]).findings
    assert "did not happen again" in " ".join(finding.notes)


def test_an_interruption_keeps_what_was_seen():
    requests = count()

    def engine(request):
        if next(requests) == 60:
            raise KeyboardInterrupt
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            report["scores"] = [abs(score) for score in report["scores"]]
        return answer

    result = fuzzed(engine, 10_000, games=["batang"])
    assert result.interrupted
    assert signatures(result) == [("scores", "batang/score")]
    assert "cut short" in " ".join(result.findings[0].notes)


def test_a_batch_leaves_little_in_memory():
    with Engine(cardlaw.reference_engine) as engine:
        targets = targets_for(engine, ["batang"])
        Campaign(targets, FuzzOptions(300)).run()
        campaign = Campaign(targets, FuzzOptions(300, seed=2))
        tracemalloc.start()
        campaign.run()
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert kept < peak / 4
