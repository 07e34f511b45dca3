"""Declared, pinned and learnt readings, and the quick check before them."""

import json
import re
import shlex
from pathlib import Path

import pytest

import cardlaw
from cardlaw import spec
from tests.conformance.runner import Outcome, check, requests_seen, scenario, write_scenarios, wrong
from tests.support import house_engine

HOUSE = {"tie": "nobody", "match": "one_round"}


def undeclared(**plays):
    return wrong(offer={"rulings": {}}, plays=plays)


def batang(engine, *args):
    return Outcome("--game", "batang", "--engine", engine, *args)


def bases(run, *names):
    return {(run.report["rulings"][name], run.report["ruling_bases"][name]) for name in names}


def options_sent(name):
    return {each["rulings"][name] for each in requests_seen() if each["op"] == "play"}


def test_a_house_reading_is_learnt_passes_and_is_named_beside_the_default():
    run = batang(undeclared(**HOUSE))
    assert run.status == 0
    assert run.report["rulings"] == spec.defaults("batang") | HOUSE
    assert set(run.report["ruling_bases"].values()) == {"learnt"}
    assert "tie = nobody (learnt; the default is all)" in run.out
    assert options_sent("tie") == {"all"}


def test_readings_are_learnt_whatever_is_filtered_out():
    run = check(undeclared(tie="nobody"), "-k", "trap")
    assert (len(run.results), run.report["rulings"]["tie"]) == (1, "nobody")


def test_each_line_to_paste_pins_what_was_learnt():
    offer = {"rulings": {"starter": ["lowest", "rotate"]}}
    engine = wrong(offer=offer, plays=HOUSE | {"empty_deck": "score"})
    Path("cardlaw.toml").write_text('rulings = { empty_deck = "score" }')
    learnt = batang(engine)
    flags, toml, hello = re.findall(
        r"^    (?:options|cardlaw.toml|hello.*?): +(.*)", learnt.out, re.M
    )

    by_flags = batang(engine, *shlex.split(flags))
    by_hello = batang(wrong(offer=json.loads(f"{{{hello}}}"), plays=HOUSE))
    Path("cardlaw.toml").write_text(toml)
    by_file = batang(engine)
    for run, basis in (by_flags, "pinned"), (by_file, "pinned"), (by_hello, "declared"):
        assert run.verdicts == learnt.verdicts
        assert bases(run, *HOUSE) == {("nobody", basis), ("one_round", basis)}
        assert bases(run, "starter", "empty_deck") == {("lowest", "declared"), ("score", "pinned")}
        assert "To pin" not in run.out


def test_an_engine_is_held_to_what_it_declares_and_told_which_option_explains_it():
    run = batang(wrong(plays={"tie": "nobody"}))
    failed = [each for each in run.results.values() if each["status"] == "failed"]
    assert run.status == 1
    assert all({"ruling": "tie", "option": "nobody"} in each["explained_by"] for each in failed)
    assert "This is right under tie=nobody" in run.out


def test_no_option_explains_a_plain_bug():
    run = check(wrong("miscount", "trap"))
    assert run.results["batang/my-trap"]["explained_by"] == []
    assert "right under" not in run.out


def test_a_pin_overrides_a_declaration_and_is_sent_in_every_request():
    run = batang(wrong(offer={"rulings": {"tie": ["all"]}}), "--ruling", "tie=nobody")
    assert (run.status, bases(run, "tie")) == (0, {("nobody", "pinned")})
    assert options_sent("tie") == {"nobody"}
    assert "the engine is not held to tie=all" in [r.get("message") for r in run.results.values()]


def test_defaults_hold_every_ruling_that_is_not_pinned():
    engine = undeclared(tie="nobody")
    assert batang(engine, "--defaults").status == 1
    run = batang(engine, "--defaults", "--ruling", "tie=nobody")
    assert (run.status, set(run.report["ruling_bases"].values())) == (0, {"pinned"})


def test_where_no_option_fits_the_engine_is_held_to_the_default():
    run = batang(wrong("reject", "play", offer={"rulings": {}}))
    assert (run.status, bases(run, "tie")) == (1, {(None, "unfit")})
    assert "no option fits" in run.out


def test_a_ruling_that_cannot_arise_stays_open_and_fails_nothing():
    run = batang(wrong(offer={"rulings": {}, "players": [2]}))
    assert (run.status, bases(run, "empty_deck")) == (0, {(None, "open")})
    assert {len(each["position"]["stashes"]) for each in requests_seen()[1:]} == {2}


@pytest.mark.parametrize(
    ("pin", "message"),
    [
        ("ties=all", "did you mean tie?"),
        ("tie=some", "expected one of all, nobody"),
        ("tie", "NAME=OPTION"),
        ("tie=all --ruling tie=nobody", "both all and nobody"),
    ],
)
def test_a_bad_pin_is_refused(pin, message):
    run = Outcome("--ruling", *pin.split())
    assert run.status == 2
    assert message in run.err


def test_an_engine_may_omit_legal_and_is_told_what_went_unchecked():
    only_legal = scenario("only-legal").partition("    steps")[0]
    path = write_scenarios(scenario("more-than-legal"), only_legal)
    run = Outcome(path, "--engine", wrong("no legal", "play", offer={"omits": ["legal"]}))
    assert (run.status, run.not_passed) == (0, {"batang/only-legal": "skipped"})
    assert run.report["legal_unchecked"] == 1
    assert "1 scenario ran without the check of `legal`" in run.out


def test_a_position_that_comes_back_changed_is_one_fault_of_the_adapter():
    run = batang(wrong("sort the deck", "play", offer={"rulings": {}}))
    assert (run.status, run.report["summary"]["failed"], run.report["suspects"]) == (1, 0, [])
    assert run.out.count("does not come back as it was loaded: deck") == 1
    assert "no option fits" not in run.out
    assert len(requests_seen()) < 10


def test_the_quick_check_is_told_even_if_its_scenarios_are_not_chosen():
    run = check(wrong("sort the deck", "play"))
    assert run.status == 1
    assert run.out.count("does not come back as it was loaded: deck") == 1


def test_a_broken_adapter_for_one_game_leaves_the_other_checked():
    def engine(request):
        answer = house_engine()(request)
        if request.get("game") == "flanga":
            answer["reports"][0]["position"]["out"] = [0, 1]
        return answer

    run = cardlaw.run(engine)
    found = {(each.scenario.game, each.status) for each in run.verdicts if each.status != "skipped"}
    assert found == {("flanga", "errored"), ("batang", "passed")}
