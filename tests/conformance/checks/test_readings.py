"""Declared, pinned and learnt readings, and the quick check before them."""

import json
import re
import shlex
from pathlib import Path

import pytest

import cardlaw
from cardlaw import spec
from tests.conformance.facts import assert_names, lines_naming, names
from tests.conformance.runner import Outcome, check, requests_seen, scenario, write_scenarios, wrong
from tests.support import house_engine

HOUSE = {"tie": "nobody", "match": "one_round"}


def undeclared(**plays):
    return wrong(offer={"rulings": {}}, plays=plays)


def batang(engine, *args):
    return Outcome("--game", "batang", "--engine", engine, *args)


def bases(run, *names):
    return {(run.report["rulings"][name], run.report["ruling_bases"][name]) for name in names}


def unfit(run):
    return [name for name, basis in run.report["ruling_bases"].items() if basis == "unfit"]


def options_sent(name):
    return {each["rulings"][name] for each in requests_seen() if each["op"] == "play"}


def test_a_house_reading_is_learnt_passes_and_is_named_beside_the_default():
    run = batang(undeclared(**HOUSE))
    assert run.status == 0
    assert run.report["rulings"] == spec.defaults("batang") | HOUSE | {"starter": None}
    # No round follows one with a loser, so `after_loser` plays just as `rotate` does.
    assert run.report["ruling_bases"].pop("starter") == "open"
    assert set(run.report["ruling_bases"].values()) == {"learnt"}
    assert lines_naming(run.out, "tie", "nobody", "learnt", "all")
    assert options_sent("tie") == {"all"}


def test_readings_are_learnt_whatever_is_filtered_out():
    run = check(undeclared(tie="nobody"), "-k", "trap")
    assert (len(run.results), run.report["rulings"]["tie"]) == (1, "nobody")


def test_each_line_to_paste_pins_what_was_learnt():
    offer = {"rulings": {"starter": ["lowest", "rotate"]}}
    engine = wrong(offer=offer, plays=HOUSE | {"empty_deck": "score"})
    Path("cardlaw.toml").write_text('rulings = { empty_deck = "score" }')
    learnt = Outcome("--engine", engine, "-v")
    toml, flags, hello = re.findall(r'(?:--ruling |rulings = |"rulings": ).*', learnt.out)[-3:]

    by_flags = Outcome("--engine", engine, *shlex.split(flags))
    by_hello = Outcome("--engine", wrong(offer=json.loads(f"{{{hello}}}"), plays=HOUSE))
    Path("cardlaw.toml").write_text(toml)
    by_file = Outcome("--engine", engine)
    for run, basis in (by_flags, "pinned"), (by_file, "pinned"), (by_hello, "declared"):
        assert run.verdicts == learnt.verdicts
        assert "learnt" not in run.report["ruling_bases"].values()
        assert bases(run, *HOUSE) == {("nobody", basis), ("one_round", basis)}
        assert bases(run, "starter", "empty_deck") == {("lowest", "declared"), ("score", "pinned")}
        assert "--ruling" not in run.out


def test_an_engine_is_held_to_what_it_declares_and_told_which_option_explains_it():
    run = batang(wrong(plays={"tie": "nobody"}))
    failed = [each for each in run.results.values() if each["status"] == "failed"]
    assert run.status == 1
    assert all({"ruling": "tie", "option": "nobody"} in each["explained_by"] for each in failed)
    assert_names(run.out, "tie=nobody")


def test_no_option_explains_a_plain_bug():
    run = check(wrong("miscount", "trap"))
    assert run.results["batang/my-trap"]["explained_by"] == []
    assert not any(f"{name}=" in run.out for name in spec.all_rulings())


def test_a_pin_overrides_a_declaration_and_is_sent_in_every_request():
    run = batang(wrong(offer={"rulings": {"tie": ["all"]}}), "--ruling", "tie=nobody")
    assert (run.status, bases(run, "tie")) == (0, {("nobody", "pinned")})
    assert options_sent("tie") == {"nobody"}
    skipped = [each for each in run.results.values() if each["status"] == "skipped"]
    assert any(names(each["message"], "tie=all") for each in skipped)


def test_defaults_hold_every_ruling_that_is_not_pinned():
    engine = undeclared(tie="nobody")
    assert batang(engine, "--defaults").status == 1
    run = batang(engine, "--defaults", "--ruling", "tie=nobody")
    assert (run.status, set(run.report["ruling_bases"].values())) == (0, {"pinned"})


def test_where_no_option_fits_the_engine_is_held_to_the_default():
    run = batang(wrong("reject", "play", offer={"rulings": {}}))
    assert (run.status, bases(run, "tie")) == (1, {(None, "unfit")})
    assert lines_naming(" ".join(run.out.splitlines()[-4:]), *unfit(run))


def test_a_ruling_that_cannot_arise_stays_open_and_fails_nothing():
    run = batang(wrong(offer={"rulings": {}, "players": [2]}))
    assert (run.status, bases(run, "empty_deck")) == (0, {(None, "open")})
    assert {len(each["position"]["stashes"]) for each in requests_seen()[1:]} == {2}


@pytest.mark.parametrize(
    ("pin", "facts"),
    [
        ("ties=all", ["ties", "tie"]),
        ("tie=some", ["some", "all", "nobody"]),
        ("tie", ["--ruling", "NAME=OPTION"]),
        ("tie=all --ruling tie=nobody", ["tie", "all", "nobody"]),
    ],
)
def test_a_bad_pin_is_refused(pin, facts):
    run = Outcome("--ruling", *pin.split())
    assert run.status == 2
    assert_names(run.err, *facts)


def test_an_engine_may_omit_legal_and_is_told_what_went_unchecked():
    only_legal = scenario("only-legal").partition("    steps")[0]
    path = write_scenarios(scenario("more-than-legal"), only_legal)
    run = Outcome(path, "--engine", wrong("no legal", "play", offer={"omits": ["legal"]}))
    assert (run.status, run.not_passed) == (0, {"batang/only-legal": "skipped"})
    assert run.report["legal_unchecked"] == 1
    assert lines_naming(run.out, 1, "legal", "omits")


def test_a_position_that_comes_back_changed_is_one_fault_of_the_adapter():
    run = batang(wrong("sort the deck", "play", offer={"rulings": {}}))
    assert (run.status, run.report["summary"]["failed"], run.report["suspects"]) == (1, 0, [])
    assert {each["fault"] for each in run.results.values() if "fault" in each} == {
        "adapter",
        "not-run",
    }
    assert len(lines_naming(run.out, "loaded", "deck")) == 1
    # With no witness sent, that no option fits says nothing.
    assert not names(run.out, ", ".join(unfit(run)))
    assert sum(each["op"] == "play" for each in requests_seen()) < 10


def test_the_quick_check_is_told_even_if_its_scenarios_are_not_chosen():
    run = check(wrong("sort the deck", "play"))
    assert run.status == 1
    assert len(lines_naming(run.out, "loaded", "deck")) == 1


def test_a_broken_adapter_for_one_game_leaves_the_other_checked():
    def engine(request):
        answer = house_engine()(request)
        if request.get("game") == "flanga":
            answer["reports"][0]["position"]["out"] = [0, 1]
        return answer

    run = cardlaw.run(engine)
    found = {(each.scenario.game, each.status) for each in run.verdicts if each.status != "skipped"}
    assert found == {("flanga", "errored"), ("batang", "passed")}


def test_a_users_scenario_that_the_engines_reading_rules_out_is_a_gap_until_it_names_the_ruling():
    entry = {"id": "mine", "why": "Seat 1 began.", "rules": ["turn"], "expect": {"to_move": 1}}
    entry["given"] = {"starter": 1, "to_move": 1}
    outcomes = []
    for named in ({}, {"rulings": {"starter": "rotate"}}):
        Path("mine.json").write_text(json.dumps({"game": "batang", "scenarios": [entry | named]}))
        plain = next(each for each in cardlaw.load_scenarios() if each.game == "batang")
        scenarios = [*cardlaw.load_scenarios("mine.json"), plain]
        engine, pins = cardlaw.reference_engine, {"starter": "lowest"}
        run = cardlaw.run(engine, scenarios, rulings=pins, defaults=True)
        outcomes.append((run.outcome, [gap.place for gap in run.gaps]))
    assert outcomes == [("incomplete", ["batang/mine"]), ("passed", [])]
