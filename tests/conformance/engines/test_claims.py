"""An answer of the wrong shape, or with a claim where it is not read, gives no pass."""

import json
import re
from itertools import count

import pytest

import cardlaw
from cardlaw.engines.link import EngineError, parse_answer
from tests.conformance.runner import TRAP, check, own_file, wrong


def run(edit, op="play", **options):
    def engine(request):
        answer = cardlaw.reference_engine(request)
        if request["op"] == op and (op == "hello" or "stash N5 N5 N5" in request["actions"]):
            edit(answer)
        return answer

    return cardlaw.run(engine, cardlaw.load_scenarios(own_file(around=0)), defaults=True, **options)


def in_answer(**keys):
    return lambda answer: answer.update(keys)


def in_report(**keys):
    return lambda answer: answer["reports"][1].update(keys)


def in_position(**keys):
    return lambda answer: answer["reports"][1]["position"].update(keys)


def in_offer(**keys):
    return lambda answer: answer["games"]["batang"].update(keys)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (in_report(legal=None), "reports[1].legal: must be a list, not null"),
        (in_position(out=None), "position.out: must be a list, not null"),
        (in_report(scores=[5, True, 0]), "reports[1].scores[1]: must be a number, not true"),
        (in_position(to_move=True), "to_move: must be a whole number"),
        (in_report(rejected=1), "rejected: must be true or false, not 1"),
        (in_report(scores=[5]), "scores: must have 3 entries, one a seat, not 1"),
        (in_position(deck=["G2"]), 'deck[0]: unknown card "G2"'),
        (lambda answer: answer["reports"][1]["position"].pop("penny"), "`penny` is missing"),
        (lambda answer: answer["reports"][1].pop("legal"), 'declare "omits": ["legal"]'),
        (lambda answer: answer["reports"].pop(), "3 reports due, one for the position and one for"),
    ],
)
def test_an_answer_of_the_wrong_shape_names_the_key_and_what_was_due(edit, message):
    result = run(edit)
    [verdict] = result.verdicts
    assert (result.outcome, verdict.status) == ("failed", "errored")
    assert message in verdict.message


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (in_offer(rulings={"ties": ["all"]}), 'unknown ruling "ties"; did you mean tie?'),
        (in_offer(rulings={"tie": ["none"]}), "expected one of all, nobody"),
        (in_offer(rulings={"tie": "all"}), 'rulings.tie: must be a list, not "all"'),
        (in_offer(players=3), "games.batang.players: must be a list, not 3"),
        (in_offer(players=[9]), "seats play, not [9]"),
        (in_offer(omits=["scores"]), 'unknown key to omit "scores"'),
    ],
)
def test_a_bad_offer_stops_the_run(edit, message):
    with pytest.raises(cardlaw.CardlawError, match=re.escape(message)):
        run(edit, "hello")


@pytest.mark.parametrize(
    ("edit", "meant"),
    [
        (in_answer(Error="out of cards"), "error"),
        (in_answer(errors=["out of cards"]), "error"),
        (in_report(Rejected=True), "rejected"),
        (in_report(is_rejected=True), "rejected"),
        (in_report(score=[9, 9, 9]), "scores"),
        (in_report(out=[1]), "out"),
        (in_position(toMove=2), "to_move"),
        (in_position(rejected=True), "rejected"),
        (in_position(scores=[9, 9, 9]), "scores"),
    ],
)
def test_a_claim_under_another_key_is_a_gap(edit, meant):
    result = run(edit)
    assert (result.outcome, len(result.gaps)) == ("incomplete", 1)
    assert f"`{meant}`" in result.gaps[0].advice


@pytest.mark.parametrize(
    "edit",
    [
        in_answer(level="info", took=3, errors=[], op="play"),
        in_report(legal_count=2, Rejected=False, view="hidden", events=["stash"]),
        in_position(deck_size=20, toMove=1, scores=[5, 0, 0], players=3),
    ],
)
def test_a_key_that_claims_nothing_else_is_ignored(edit):
    assert run(edit).outcome == "passed"


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (in_offer(players=[3, 44]), "[44] goes unchecked"),
        (in_offer(players=[1, 3]), "[1] goes unchecked"),
        (in_offer(offers=[], views=True), "list it in `offers`"),
        (in_offer(tie=["all"]), "under `rulings`"),
        (in_offer(offer=["views"]), "spell it `offers`"),
        (in_answer(offers=["views"]), "the entry of each game"),
    ],
)
def test_what_hello_offers_in_vain_is_a_gap(edit, told):
    result = run(edit, "hello")
    assert (result.outcome, told in str(result.gaps[0])) == ("incomplete", True)


def test_copies_that_offer_different_things_are_a_gap():
    counts = count(3)
    result = run(lambda answer: in_offer(players=[next(counts)])(answer), "hello", jobs=2)
    assert (result.outcome, "copies" in result.gaps[0].cause) == ("incomplete", True)


@pytest.mark.parametrize(
    "members",
    [
        '"scores": [9], "scores" : [5]',
        r'"scores": [9], "sc\u006fres": [5]',
        r'"scores": 9, "scores": "\u003a"',
        '"views": [{"scores": NaN, "scores": null}]',
    ],
)
def test_a_key_may_not_stand_twice_at_any_depth(members):
    with pytest.raises(EngineError, match='"scores" stands twice'):
        parse_answer(f'{{"id": 1, "reports": [{{{members}}}]}}'.encode())


def test_colons_and_deep_nesting_are_no_repeated_key():
    text = r'{"a": "\u003a:", "b": {"a": ' + "[" * 300 + "]" * 300 + "}}"
    assert parse_answer(text.encode()) == json.loads(text)


def test_a_process_that_sends_a_key_twice_errors_that_scenario():
    result = check(wrong("twice", "trap"))
    assert (result.status, result.not_passed) == (1, {TRAP: "errored"})
    assert "stands twice" in result.results[TRAP]["message"]
