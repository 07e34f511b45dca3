"""A check says no more than its evidence shows: of causes, of rules and of readings."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

import cardlaw
from cardlaw.referee.blame import Clue, Evidence
from cardlaw.reports.causes import title
from cardlaw.results.causes import group_into_causes
from cardlaw.results.finding import Finding
from tests.conformance.checks.fuzz.kit import edited, planted
from tests.support import JS_ENGINE, house_engine, invoke

STATEFUL = """
import json, sys
import cardlaw

with open("starts", "a") as starts:
    starts.write(".")

def cache(abacus, score, seen={}):
    return seen.setdefault(frozenset(abacus), score)

def default(abacus, score, scores=[]):
    scores.append(score)
    return scores[-1] + len(scores) // 2000

for line in sys.stdin:
    answer = cardlaw.reference_engine(json.loads(line))
    answer.get("games", {}).pop("flanga", None)
    for report in answer.get("reports", ()):
        pairs = zip(report["position"]["abacuses"], report["scores"])
        report["scores"] = [globals()[sys.argv[1]](*pair) for pair in pairs]
    print(json.dumps(answer), flush=True)
"""


def stateful(habit):
    Path("stateful.py").write_text(STATEFUL)
    return shlex.join([sys.executable, "stateful.py", habit])


def checked(*words):
    result = invoke(*words, "--report", "report.json")
    return result, json.loads(Path("report.json").read_text())


def of(*words):
    return [each for each in cardlaw.load_scenarios() if any(word in each.id for word in words)]


@pytest.mark.parametrize(
    ("command", "habit"),
    [
        (["run"], "default"),
        pytest.param(["fuzz", "--steps", 600], "cache", marks=pytest.mark.extended),
    ],
)
@pytest.mark.extended
def test_state_kept_between_requests_is_one_cause_that_its_rerun_line_shows(command, habit):
    result, report = checked(*command, "--engine", stateful(habit))
    assert (result.exit_code, report["suspects"]) == (1, [])
    assert [(each["kind"], each["rule"]) for each in report["causes"]] == [("state", None)]
    assert not Path("fuzz-findings").exists()
    [line] = re.findall(r"rerun: (.*)", result.output)
    again = invoke(*shlex.split(line)[1:])
    assert (again.exit_code, "State kept between requests" in again.output) == (1, True)


def test_a_passing_engine_is_started_once():
    assert invoke("run", "--engine", stateful("default"), "--rule", "round").exit_code == 0
    assert Path("starts").read_text() == "."


def test_a_plain_bug_is_not_put_down_to_state():
    run = cardlaw.run(planted("batang/multiplication-first"), of("batang/"))
    assert [(each.kind, each.rule) for each in run.causes] == [("fault", "batang/score")]


def test_a_deal_that_goes_on_is_not_blamed_on_the_shuffle_after_it():
    dealt = 'push(card));\n  position.phase = "shuffle";', "push(card));\n  draw(position);"
    scenarios = [each for each in of("flanga/") if {"deal", "reshuffle"} & {*each.rules}]
    run = cardlaw.run(edited("flanga", dealt), scenarios)
    assert [each.rule for each in run.causes] == ["flanga/deal"]


def test_a_rule_that_nothing_points_to_is_only_called_likely():
    [scenario, *_] = of("batang/")
    clue = Clue("starter", {"batang/turn"}, ["batang/next-round"])
    [cause] = group_into_causes([Finding("here", "", scenario, clue=clue)], [], [])
    assert (cause.kind, cause.rule) == ("fault", None)
    assert {*cause.likely} == {"batang/turn", "batang/next-round"}
    assert all(word in title(cause) for word in ("starter", *cause.likely))


def last_seat_starts(folder="engine"):
    edit = "position.starter = seats[0];", "position.starter = seatsIn(position).at(-1);"
    return edited("batang", edit, folder=folder, declares=False)


def test_an_unlisted_answer_makes_no_rule_a_suspect():
    run = cardlaw.run(last_seat_starts(), of("batang/"))
    assert (run.outcome, [each.kind for each in run.causes]) == ("failed", ["unlisted"])
    assert run.suspects == []


@pytest.mark.extended
def test_of_two_fair_engines_neither_is_at_fault():
    ours = edited("batang", folder="ours", declares=False, unloading="any_turn")
    words = "--engine", ours, "--against", last_seat_starts(), "--steps", 600
    result, report = checked("fuzz", *words)
    assert {each["kind"] for each in report["causes"]} == {"reading", "unlisted"}
    assert report["suspects"] == []
    assert "fault" not in result.output.lower().replace("default", "")


def bases(run):
    return {name: each.basis for name, each in run.readings.reported.items()}


def test_a_reading_is_open_unless_the_other_options_were_ruled_out():
    run = cardlaw.run(house_engine({"flanga": [2], "batang": [2]}))
    assert run.outcome == "passed"
    # Two seats cannot tell `rotate` from `after_loser`, and no request shows `loot_mixing`.
    assert {bases(run)[name] for name in ("starter", "loot_mixing", "play_order")} == {"open"}
    assert {bases(run)[name] for name in ("unloading", "fifth_card", "suit_scope")} == {"learnt"}


def test_a_ruling_with_one_option_is_open_if_no_scenario_met_it():
    run = cardlaw.run(house_engine({"flanga": [2]}), of("flanga/deal-"))
    assert bases(run)["suit_scope"] == "open"


@pytest.mark.parametrize(
    ("options", "moot"),
    [
        ({"presence": "any_card"}, {"center_flank", "flank_entry", "flank_return"}),
        ({"center_flank": "none"}, {"flank_entry"}),
    ],
)
def test_a_ruling_that_play_cannot_meet_is_not_asked_about(options, moot):
    naming = [each for each in of("flanga/") if moot & each.rulings.keys()]
    run = cardlaw.run(house_engine({"flanga": [2, 3]}, **options), [*naming, *of("flanga/deal-")])
    assert run.outcome == "passed"
    assert {bases(run)[name] for name in moot} == {"open"}
    assert {each.status for each in run.verdicts[: len(naming)]} == {"skipped"}


def test_what_a_pin_keeps_from_being_asked_is_listed_as_not_checked():
    scenarios = [each for each in of("flanga/") if "flank_home" in each.rulings]
    run = cardlaw.run(JS_ENGINE, scenarios, rulings={"flank_home": "leaves"})
    assert run.outcome == "passed"
    assert any("other options than the pinned" in line for line in run.not_checked)


@pytest.mark.parametrize(
    "stray",
    [
        Clue("penny", {"fill"}, ["penny"], ["fill"]),
        Clue("deck", {"turn"}, ["turn"], ["turn", "penny"]),
    ],
    ids=["no rule at work decides its key", "its scenario is about the rule too"],
)
def test_a_stray_failure_goes_with_the_rule_that_is_blamed_already(stray):
    own = Clue("penny", {"penny"}, ["penny"], ["penny"])
    assert list(Evidence([own, own, own, stray]).causes) == ["penny"]
