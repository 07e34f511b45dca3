"""The scripts that the book writes for its judge, held to the fuzzer and `explain`."""

import json
import re
from collections import Counter

import pytest
from jinja2 import ChoiceLoader, DictLoader, Environment, PackageLoader

from cardlaw import spec
from tests.conformance.rulebook.book import judge_cases
from tests.conformance.rulebook.book.judge_cases import script_of
from tests.support import JS_ENGINE, JS_FOLDER, invoke

pytestmark = pytest.mark.extended

SIZES = {"flanga": (72, 24), "batang": (48, 48)}
"""How many tables, and how many lists of moves."""
PLANTED = {
    "flanga": [
        ("rankOf(other) < rankOf(card)", "other < card", "totals"),
        ('earlier === 0 ? "jack" : "jack-pair"', '"jack"', "terms"),
        ("flank.seat === winner ||", "true ||", "shares"),
        ("...ZONES.flatMap(total),", "", "alternatives"),
        ("if (toTurn > 2 * kings.length) return false;", "", "impossible"),
    ],
    "batang": [
        ('good: "G1", evil: "E1"', 'good: "E1", evil: "G1"', "losers"),
        ('by("stash-limit"', 'by("turn"', "refusal"),
    ],
}
"""Some right JavaScript, a mistake in its place, and the part of an answer that this spoils."""
SHARES = ("capture", "tie", "flank-return")


def ask(script, cases, *, alternatives=True):
    """The alternatives take most of the time."""
    wanted = {"wantsAlternatives": alternatives}
    asked = [{"link": case.link, "rulings": case.rulings} | wanted for case in cases]
    return judge_cases.in_node(script, "everythingAbout", asked)


@pytest.mark.parametrize("game", SIZES)
def test_the_judges_rules_are_the_javascript_engines(game):
    """The tests of the specification hold that engine to every scenario."""
    rules = (JS_FOLDER / f"{game}.js").read_text(encoding="utf-8")
    assert script_of(game).startswith(f'"use strict";\n{{\n{rules}\n}}\n')


def test_the_judges_rules_pass_the_fuzzer(tmp_path):
    """The engine declares every option, so each batch has a reading of its own."""
    result = invoke("fuzz", "--engine", JS_ENGINE, "--steps", 5_000, "--out", tmp_path)
    assert result.exit_code == 0, result.output


def _bag(events):
    fields = ((e["rule"], e["seat"], e["zone"], *sorted(e["cards"]), e["points"]) for e in events)
    return Counter(fields)


def _shares(events):
    """Who wins a zone, and who takes which cards. To keep nothing is no share."""
    shares = (e for e in events if e["rule"] in SHARES and e["seat"] is not None)
    return _bag(e for e in shares if e["cards"] or e["rule"] == "capture")


def _losers(events):
    return sorted(e["seat"] for e in events if e["rule"] == "elimination" and e["seat"] is not None)


def _totals(terms):
    totals = Counter()
    for term in terms:
        totals[term["zone"], term["seat"]] += term["points"] or 0
    return {place: total for place, total in totals.items() if total}


def _said_by_explain(explanation):
    steps = explanation["steps"]
    refused = [number for number, step in enumerate(steps) if step["illegal"]]
    last = steps[-1]
    has_ended = len(steps) > 1 and last["position"]["to_move"] is None
    working = last["events"] if has_ended else last["reckoning"]
    ending = last["events"] if has_ended else explanation["if_ended"]
    said = {
        "impossible": "cannot arise" in explanation["verdict"][0],
        "refusal": [(number - 1, steps[number]["illegal"]["rule"]) for number in refused],
        "totals": _totals(working),
        "terms": _bag(e for e in working if e["points"] is not None),
    }
    if said["impossible"]:
        return said
    return said | {
        "shares": _shares(ending),
        "losers": _losers(ending),
        "to move": last["position"]["to_move"] if len(steps) > 1 else None,
        "alternatives": {
            (each["ruling"], each["option"]): weight
            for each in explanation["alternatives"]
            if each["changes"] and (weight := _weight(each["changes"][-1], len(steps) - 1))
        },
    }


def _weight(change, last_step):
    """The judge speaks of the table as it ends up, and not of moves that were never made."""
    fields = {re.split(r"[.\[]", each["field"])[0] for each in change["fields"]} - {"legal"}
    gained, lost = change["with"], change["without"]
    if "rejected" in fields:
        return "legality"
    if change["step"] < last_step:
        return None
    if _shares(gained) != _shares(lost) or _losers(gained) != _losers(lost) or "phase" in fields:
        return "result"
    return "detail" if fields else None


def _is_impossible(answer):
    return answer["words"][0]["kind"] == "impossible" and not answer["refusal"]


def _said_by_judge(answer, impossible):
    table, totals, outcome = answer["table"], answer["totals"], answer["outcome"]
    by_zone = totals if isinstance(totals, dict) else {None: totals}
    is_void = answer["ending"] == "void"
    terms = [] if is_void else [term for term in answer["terms"] if term["points"] is not None]
    has_losers = isinstance(outcome, dict) and terms
    # Of a table that is laid out, explain does not say how the match goes on.
    unexplained = () if table["isByMoves"] else ("match", "starter")
    return {
        "impossible": _is_impossible(answer),
        "refusal": [(each["index"], each["rule"]) for each in [answer["refusal"]] if each],
        "totals": {
            (zone, seat): total
            for zone, by_seat in by_zone.items()
            for seat, total in enumerate(by_seat)
            if total and not is_void
        },
        "terms": _bag(terms),
        "shares": _shares(outcome if isinstance(outcome, list) else []),
        "losers": sorted(outcome["losers"]) if has_losers else [],
        "to move": (answer["next"] or answer["position"])["to_move"] if table["moves"] else None,
        "alternatives": {
            (each["ruling"], each["option"]): ("result", "legality", "detail")[each["weight"]]
            for each in answer["alternatives"]
            if each["ruling"] not in unexplained
            and (each["ruling"], each["option"]) not in impossible
        },
    }


def disagreements(cases, answers, explained):
    """Each as the case, what it is about, and the two answers."""
    for case, answer, explanation in zip(cases, answers, explained, strict=True):
        impossible = [(a["ruling"], a["option"]) for a in explanation["alternatives"] if a["flaws"]]
        ours, theirs = _said_by_judge(answer, impossible), _said_by_explain(explanation)
        yield from ((case, key, ours[key], due) for key, due in theirs.items() if ours[key] != due)


@pytest.mark.parametrize("game", SIZES)
def test_the_judge_agrees_with_explain_unless_a_mistake_is_planted(game, tmp_path):
    cases = list(judge_cases.cases(game, *SIZES[game]))
    explained = judge_cases.explained(game, cases, tmp_path)
    answers = ask(script_of(game), cases)
    assert list(disagreements(cases, answers, explained))[:3] == []
    for answer in answers:
        weights = [each["weight"] for each in answer["alternatives"]]
        assert weights == sorted(weights)
        assert answer["reread"] == answer["table"]
        assert not re.search("undefined|NaN|object Object", json.dumps(answer["words"]))

    # The cases are worth the comparison.
    refused = {answer["refusal"]["rule"] for answer in answers if answer["refusal"]}
    assert refused >= {"flanga": {"king", "turns"}, "batang": {"unload", "stash-limit"}}[game]
    assert {each["weight"] for answer in answers for each in answer["alternatives"]} == {0, 1, 2}
    assert sum(bool(answer["ending"] and answer["table"]["moves"]) for answer in answers) >= 3

    # Flanga's tables are enough, and far quicker than its moves.
    few = slice(SIZES[game][0] if game == "flanga" else None)
    for right, wrong, shows_in in PLANTED[game]:
        assert right in script_of(game)
        planted = script_of(game).replace(right, wrong)
        spoilt = ask(planted, cases[few], alternatives=shows_in == "alternatives")
        found = disagreements(cases[few], spoilt, explained[few])
        assert shows_in in {key for _, key, _, _ in found}, wrong


def test_a_late_lone_king_has_the_benefit_of_the_doubt_until_another_card_is_played():
    opening = "0.bid.9H_1.bid.2C_" + "_".join(
        f"0.play.{rank}S.center_1.play.{rank}D.center" for rank in "234"
    )
    early = f"{opening}_0.play.5S.center_1.play.QD.center_0.play.KS.left_1.play.QC.left"
    moves = [early, f"{early}_0.play.KH.left", f"{early}_0.play.6S.left"]
    rulings = {**spec.defaults("flanga"), "lone_king": "illegal"}
    cases = [judge_cases.Case(f"moves={each}&seats=2", rulings, {}) for each in moves]
    unknown, king, number = (each["refusal"] for each in ask(script_of("flanga"), cases))
    assert (unknown, king) == (None, None)
    assert (number["index"], number["rule"]) == (10, "lone-king")


def test_a_game_without_the_files_has_a_page_that_says_so_and_loads_no_script():
    frame = "{% block head %}{% endblock %}{% block main %}{% endblock %}"
    loaders = [
        DictLoader({"rulebook/book/templates/layout.html": frame}),
        PackageLoader("cardlaw", ""),
    ]
    template = Environment(loader=ChoiceLoader(loaders)).get_template(
        "rulebook/book/templates/judge.html"
    )
    game = {"name": "third", "reference": {"SEATS": [2]}}
    page = template.render(chapter={"game": game, "rulebook": {"title": "Third"}})
    assert "no judge" in page
    assert "<script" not in page
