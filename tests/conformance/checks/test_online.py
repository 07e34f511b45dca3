"""The optional parts of the protocol: `seats` and `views`."""

import json
import shlex
from itertools import count, dropwhile
from pathlib import Path
from xml.etree import ElementTree

import pytest

import cardlaw
from cardlaw.engines.near_misses import gaps_in_hello
from cardlaw.files import schemas
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.referee.twins import twins
from tests.mistakes.planting import ENGINE
from tests.mistakes.test_online import engine as planted
from tests.support import invoke, run_with_report

OLD = shlex.join(["node", str(ENGINE / "engine.js")])
FRESH = "flanga/views-of-fresh-hands"
BATANG = all_games()["batang"]
TABLE = BATANG.notation.expand({"to_move": 0}, 2, list(BATANG.reference.DECK))


def online(*ids):
    return [each for each in cardlaw.load_scenarios() if each.needs and (each.id in ids or not ids)]


def server(view=None, offers=("seats", "views"), seen=None):
    """The reference, which sends `view(its own view, the position, the seat)`."""

    def engine(request):
        if seen is not None:
            seen.append(request)
        answer = cardlaw.reference_engine(request)
        for entry in answer.get("games", {}).values():
            entry["offers"] = list(offers)
        for report in answer.get("reports", ()) if view and request.get("views") else ():
            pairs = enumerate(report["views"])
            report["views"] = [view(each, report["position"], seat) for seat, each in pairs]
        return answer

    return engine


def verdict_on(engine):
    run = cardlaw.run(engine, online(FRESH), defaults=True)
    return run.verdicts[0], run.warnings


@pytest.mark.parametrize("offers", [(), ("seats",), ("views",), ("seats", "views")])
def test_an_engine_is_sent_only_what_it_offers(offers):
    seen = []
    suite = [each for each in online() if each.game == "batang"]
    cardlaw.run(server(offers=offers, seen=seen), suite, defaults=True)
    assert {key for request in seen for key in ("seats", "views") if key in request} == {*offers}
    assert not [fault for each in seen for fault in schemas.violations("request", each)]


def test_a_run_says_in_one_line_what_was_not_offered():
    result = invoke("run", "--engine", OLD, "--game", "batang")
    assert result.exit_code == 0
    assert result.output.count("`views`") == 1
    assert (
        "moves out of turn and leaked secrets, since the engine does not offer `seats` or `views`"
    ) in " ".join(result.output.split())
    assert invoke("run", "--engine", OLD, "--rule", "batang/secrecy").exit_code == 2


def test_a_misspelt_offer_is_not_dropped_in_silence():
    run = cardlaw.run(server(offers=["view", "seats"]), online(FRESH))
    assert (run.outcome, run.gaps[0].advice) == ("incomplete", "spell it `views`")


def test_the_reference_refuses_a_wrong_seat_and_shows_each_its_view():
    asked = {"id": 1, "op": "play", "game": "batang", "rulings": {}, "position": TABLE}
    actions = ["stash G1", "stash G1 by 0", "stash G1"]
    answer = cardlaw.reference_engine(
        asked | {"actions": actions, "seats": [1, 0, 0], "views": True}
    )
    assert [each.get("rejected", False) for each in answer["reports"]] == [False, True, True, False]
    assert answer["reports"][3]["views"][0]["deck"] == ["G3", *"?" * 19]
    assert (
        "as long as"
        in cardlaw.reference_engine(asked | {"actions": actions, "seats": [0]})["error"]
    )


def test_a_twin_keeps_who_owns_what_and_is_well_formed():
    for scenario in (each for each in online() if each.has_views):
        game, referee = scenario.line.game, Referee(scenario.line.game, scenario.rulings)

        def owned(position, game=game):
            lists = [by_seat for _, by_seat in game.layout.lists_by_seat(position)]
            return [
                sorted(game.layout.cards({"hands": list(piles)}))
                for piles in zip(*lists, strict=True)
            ]

        for twin in twins(referee, scenario.line):
            assert not referee.why_unfair(twin.line)
            assert game is BATANG or owned(twin.line.position) == owned(scenario.position)


def test_a_leak_has_its_seat_its_secret_both_positions_and_its_path():
    more = "--report", "r.html", "--report", "r.xml", "--report", "r.md", "--id", FRESH
    result, report = run_with_report(Path(), "--engine", planted("flanga-hand-hash"), *more)
    assert not list(schemas.full_violations("run-report", report))
    assert [each["rule"] for each in report["causes"]] == ["flanga/secrecy"]
    [leak] = report["results"][0]["leaks"]
    one, other = leak["positions"]
    assert (leak["seat"], leak["secret"]) == (1, "which cards are in seat 0's hand")
    assert (one["hands"][0] != other["hands"][0], one["hands"][1]) == (True, other["hands"][1])
    failure = ElementTree.parse("r.xml").find(".//failure").text
    for text in (result.output, failure, Path("r.md").read_text(), Path("r.html").read_text()):
        assert leak["path"] in text
        assert "hands[0]" in text


@pytest.mark.parametrize(
    ("view", "told"),
    [
        (lambda view, position, seat: {}, "does not show its own hand"),
        (lambda view, position, seat: view["hands"], "does not show seat 0's face-up cards"),
        (lambda view, p, seat: [view, dict.fromkeys(p["reserves"][0])], "view[1] is"),
        (lambda view, p, seat: view | {"\x1b[2J": p["reserves"][seat][0]}, r"view.\x1b[2J is"),
    ],
    ids=["empty", "no table", "order of keys", "control characters"],
)
def test_a_wrong_view_fails(view, told):
    run = cardlaw.run(server(view), online("flanga/views-of-last-cards"), defaults=True)
    assert told in run.verdicts[0].message


@pytest.mark.parametrize("period", [1, 7, 20])
def test_a_clock_is_left_out_and_named_but_hides_no_leak_beside_it(period):
    ticks = count()

    def with_a_clock(view, position, seat):
        return {"game": view, "meta": {"now": next(ticks) // period}}

    verdict, warnings = verdict_on(server(with_a_clock))
    assert (verdict.status, len(warnings), warnings[0].endswith("view.meta.now")) == (
        "passed",
        1,
        True,
    )

    def leaky(view, position, seat):
        return {
            "game": view,
            "meta": {"now": next(ticks) // period, "next": position["reserves"][0][0]},
        }

    assert "view.meta.next" in verdict_on(server(leaky))[0].message


def test_each_copy_of_an_engine_may_have_its_own_id():
    suite = [each for each in online() if each.has_views and each.game == "batang"]
    assert cardlaw.run(planted("batang-pid"), suite, defaults=True, jobs=2).ok


@pytest.mark.parametrize("views", [None, [{}], "all"], ids=["missing", "too few", "no list"])
def test_views_of_the_wrong_shape_are_an_error(views):
    def engine(request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            report.pop("views", None)
            report |= {"views": views} if views else {}
        return answer

    verdict, _ = verdict_on(engine)
    assert (verdict.status, "views" in verdict.message) == ("errored", True)


def test_a_baseline_knows_a_leak_but_not_another_nor_the_loss_of_an_offer():
    def run(name, *more):
        words = "--engine", name, "--defaults", "--baseline", "known.yaml"
        return invoke("run", "--rule", "batang/secrecy", "--rule", "batang/round", *words, *more)

    assert run(planted("batang-bottom-card"), "--update-baseline").exit_code == 0
    assert run(planted("batang-bottom-card")).exit_code == 0
    assert "knows another answer" in run(planted("batang-state-hash"), "--show", 9).output
    assert "it passes now" in run(planted("batang-plain")).output
    assert "no longer offers seats, views" in run(OLD).output


@pytest.mark.extended
@pytest.mark.parametrize(
    ("name", "rule"),
    [("batang-bottom-card", "batang/secrecy"), ("batang-last-card-race", "batang/out-of-turn")],
)
def test_fuzz_shrinks_it_to_a_file_and_a_baseline_then_knows_it(name, rule):
    words = "--engine", planted(name), "--defaults"
    assert invoke("fuzz", *words, "--steps", 3000).exit_code == 1
    [saved] = cardlaw.load_scenarios("fuzz-findings")
    assert (saved.rule, len(saved.actions) <= 1) == (rule, True)
    assert invoke("lint", "fuzz-findings").exit_code == 0
    assert invoke("run", "fuzz-findings", *words).exit_code == 1
    known = *words, "--steps", 3000, "--baseline", "known.yaml"
    assert invoke("fuzz", *known, "--update-baseline").exit_code == 0
    result = invoke("fuzz", *known, "--seed", 2)
    assert (result.exit_code, f"Known: {rule}" in result.output) == (0, True)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"steps": [{"illegal": "bid 6D by 1"}]}, "may let seat 1 act here"),
        ({"steps": [{"illegal": "bid 8S by 2"}]}, "there is no 2"),
        ({"steps": ["bid 8S by 0", {"illegal": "bid 2H"}]}, "needs `by SEAT`"),
        ({"steps": [{"illegal": "bid 8S by one"}]}, "as in `by 1`"),
        ({"steps": [{"illegal": "shuffle by 0"}]}, "by` no seat"),
        ({"views": "maybe"}, "true or false"),
        ({"views": True, "given": {"phase": "shuffle"}}, "checks nothing"),
    ],
)
def test_lint_refuses_what_no_engine_may_be_asked(more, cause):
    given = {"phase": "bid", "hands": [["8S", "2H"], ["6D", "9C"]]}
    entry = {"id": "a", "why": "b", "rules": ["bid"], "given": given} | more
    Path("a.json").write_text(json.dumps({"game": "flanga", "scenarios": [entry]}))
    result = invoke("lint", "a.json")
    assert (result.exit_code, cause in result.output) == (1, True), result.output


def test_an_export_leaves_them_out_and_says_so():
    result = invoke("export", "--game", "batang", "--out", "suite.json")
    exported = {each["id"] for each in json.loads(Path("suite.json").read_text())["scenarios"]}
    assert exported.isdisjoint(each.id for each in online())
    assert "that need `seats` or `views`" in result.output


def cut(view, key, keep):
    """The view's cards in sight, with only `keep(pile)` of each pile under this key."""

    def piles(value):
        if isinstance(value, dict):
            return {zone: piles(each) for zone, each in value.items()}
        return [keep(pile) for pile in value]

    shown = {each: view[each] for each in ("hands", "up", "stashes", "abacuses") if each in view}
    return shown | {key: piles(view[key])}


def secrecy_of(game, engine):
    suite = [each for each in online() if each.has_views and each.game == game]
    return cardlaw.run(engine, suite, defaults=True)


@pytest.mark.parametrize(
    ("game", "key", "keep"),
    [
        ("flanga", "hands", lambda pile: pile[-1:]),
        ("flanga", "hands", lambda pile: [card[:-1] for card in pile]),
        ("flanga", "hands", lambda pile: [card[-1] for card in pile]),
        ("flanga", "up", lambda pile: pile[-1:]),
        ("flanga", "up", lambda pile: pile[:1]),
        ("batang", "stashes", lambda pile: pile[:1] + pile[-1:]),
        ("batang", "abacuses", lambda pile: pile[-1:]),
        ("batang", "abacuses", lambda pile: list(dropwhile(lambda card: card[0] == "N", pile))),
    ],
    ids=["one card", "no suit", "no rank", "top", "bottom", "ends", "last", "what scores"],
)
@pytest.mark.extended
def test_a_view_that_shows_part_of_a_pile_fails(game, key, keep):
    run = secrecy_of(game, server(lambda view, position, seat: cut(view, key, keep)))
    assert (run.outcome, [cause.rule for cause in run.causes]) == ("failed", [f"{game}/secrecy"])


@pytest.mark.parametrize("game", ["flanga", "batang"])
@pytest.mark.parametrize("is_blank", [True, False], ids=["blank", "stale"])
def test_a_view_that_does_not_follow_the_actions_fails(game, is_blank):
    def engine(request):
        answer = cardlaw.reference_engine(request)
        for report in answer["reports"][1:] if request.get("views") else ():
            report["views"] = [{} if is_blank else each for each in answer["reports"][0]["views"]]
        return answer

    run = secrecy_of(game, engine)
    assert run.outcome == "failed"
    assert any("does not show the change to" in (each.message or "") for each in run.verdicts)


@pytest.mark.parametrize(("game", "key"), [("flanga", "up"), ("batang", "stashes")])
def test_a_view_of_only_the_cards_in_sight_passes(game, key):
    assert secrecy_of(game, server(lambda view, position, seat: cut(view, key, list))).ok


def test_a_leak_in_a_later_round_fails():
    def view(own, position, seat):
        return [own, position["deck"] if position["starter"] > 1 else None]

    assert secrecy_of("batang", server(view)).outcome == "failed"


@pytest.mark.parametrize(
    ("more", "advice"),
    [
        ({"options": {"tie": ["nobody"]}}, ["name it `rulings`"]),
        ({"readings": {"tie": "nobody"}}, ["name it `rulings`"]),
        ({"options": {"colour": "red"}}, []),
    ],
)
def test_rulings_under_another_name_are_a_gap(more, advice):
    hello = {"games": {"batang": {"players": [2], **more}}}
    assert [gap.advice for gap in gaps_in_hello(hello)] == advice
