import json
import re
import subprocess

import pytest

from cardlaw.checks import perft
from cardlaw.engines.engine import Engine
from cardlaw.games import all_games
from tests.conformance.checks.fuzz.kit import altered, edited, planted, session_for
from tests.conformance.facts import assert_names, lines_naming
from tests.support import JS_ENGINE, JS_FOLDER, house_engine, invoke

pytestmark = pytest.mark.usefixtures("few_scenarios")

STOCK = {
    each.start.id: each for game in all_games().values() for each in perft.stock_positions(game)
}


def counted(target, name, still_open=(), depth=None):
    with Engine(target) as engine:
        return perft.count_lines(session_for(engine, still_open), [STOCK[name]], depth).verdicts[0]


@pytest.mark.parametrize("stock", STOCK.values(), ids=STOCK)
def test_the_reference_gives_the_published_counts(stock):
    game = stock.start.line.game
    reference, rulings = game.reference, game.reference.Rulings()
    counts = [0] * len(stock.counts)

    def walk(position, depth):
        for action in reference.legal(position, rulings):
            counts[depth] += 1
            if depth + 1 < len(counts):
                walk(reference.apply(position, action, rulings)[0], depth + 1)

    walk(game.load(stock.start.position), 0)
    assert counts == stock.counts


WALK = """
const [file, start, depths] = JSON.parse(process.argv[1]);
const game = require(file);
const rulings = Object.fromEntries(Object.entries(game.RULINGS).map(([n, all]) => [n, all[0]]));
const counts = Array(depths).fill(0);
(function walk(position, depth) {
  const legal = game.legal(position, rulings);
  counts[depth] += legal.length;
  for (const action of depth + 1 < depths ? legal : []) {
    const next = JSON.parse(JSON.stringify(position));
    game.apply(next, action.split(" "), rulings);
    walk(next, depth + 1);
  }
})(start, 0);
console.log(JSON.stringify(counts));
"""


@pytest.mark.extended
@pytest.mark.parametrize("stock", STOCK.values(), ids=STOCK)
def test_the_example_engines_rules_confirm_them(stock):
    order = [str(JS_FOLDER / f"{stock.start.game}.js"), stock.start.position, len(stock.counts)]
    counts = subprocess.check_output(["node", "-e", WALK, json.dumps(order)])
    assert json.loads(counts) == stock.counts


@pytest.mark.extended
def test_every_position_is_counted_within_the_limit_of_requests():
    result = invoke("perft", "--engine", JS_ENGINE, "--depth", 2)
    assert result.exit_code == 0
    assert_names(result.stdout.splitlines()[-1], len(STOCK))
    made = re.findall(r"([\d,]+) requests", result.stdout)
    due = sum(stock._replace(counts=stock.counts[:2]).requests for stock in STOCK.values())
    assert sum(int(each.replace(",", "")) for each in made) == due
    assert sum(stock.requests for stock in STOCK.values()) <= 50_000


@pytest.mark.extended
def test_a_wrong_count_is_traced_to_the_first_position_whose_actions_differ():
    result = invoke("perft", "--engine", planted("flanga/king-cannot-hit-faces"), "-k", "kings")
    assert result.exit_code == 1
    assert lines_naming(result.stdout, 2, 48, 56)
    assert_names(result.stdout, "play KS left", "legal", "play KH center JD", "flanga/king")


def test_a_wrong_position_on_the_way_is_named_as_the_cause():
    result = invoke("perft", "--engine", planted("flanga/queen-spares-jacks"), "-k", "queens")
    assert result.exit_code == 1
    assert lines_naming(result.stdout, 1, "play QH center")
    assert_names(result.stdout, "flanga/queen")


def test_the_right_count_of_the_wrong_actions_is_wrong():
    def misspell(report):
        report["legal"] = [action.replace("stash", "Stash") for action in report["legal"]]

    verdict = counted(altered(misspell, players=[2]), "batang/opening", depth=2)
    assert verdict.status == "failed"
    assert "as many as are due" in verdict.finding.notes[0]


def test_a_crash_is_wrong():
    queen = "function playQueen(position, zone) {"
    engine = edited("flanga", (queen, queen + "process.exit(3);"))
    result = invoke("perft", "--engine", engine, "-k", "queens")
    assert result.exit_code == 1
    assert lines_naming(result.stdout, "status", 3)


def test_a_house_reading_is_held_to_its_own_counts_and_told_so():
    result = invoke("perft", "--ruling", "lone_king=illegal", "-k", "kings", "--depth", 2)
    assert result.exit_code == 0
    assert lines_naming(result.stdout, "flanga/kings", "4 24")
    assert_names(result.stdout, "lone_king=illegal")


def test_an_engine_that_can_play_the_defaults_is_held_to_the_published_counts():
    engine = edited("flanga", lone_king="illegal")
    result = invoke("perft", "--engine", engine, "-k", "kings", "--depth", 3)
    assert result.exit_code == 0
    assert lines_naming(result.stdout, "flanga/kings", *STOCK["flanga/kings"].counts[:3])
    assert "lone_king" not in result.stdout


@pytest.mark.parametrize(
    ("engine", "name", "facts"),
    [
        (altered(omits=["legal"]), "flanga/kings", ["legal"]),
        (altered(players=[2]), "flanga/seven-seats", ["flanga", "7"]),
        (house_engine(match="one_round"), "batang/seat-out", ["one_round"]),
        (house_engine(lone_king="illegal"), "flanga/seven-seats", ["open", "--ruling"]),
    ],
)
def test_what_cannot_be_counted_is_skipped_with_the_reason(engine, name, facts):
    verdict = counted(engine, name, still_open=["lone_king"])
    assert verdict.status == "skipped"
    assert_names(verdict.message, *facts)


def test_counting_nothing_is_no_success():
    assert invoke("perft", "-k", "nothing").exit_code == 2
    assert invoke("perft", "--depth", 0).exit_code == 2
    result = invoke("perft", "--engine", edited("flanga"), "--game", "batang")
    assert result.exit_code == 2
    assert_names(result.stderr, "batang")


def test_counts_that_hang_on_an_open_ruling_are_a_gap():
    stocks = [STOCK["batang/most-actions"], STOCK["flanga/seven-seats"]]
    with Engine(house_engine(lone_king="illegal")) as engine:
        result = perft.count_lines(session_for(engine, ["lone_king"]), stocks, None)
    assert [each.status for each in result.verdicts] == ["passed", "skipped"]
    assert (result.outcome, [gap.place for gap in result.gaps]) == (
        "incomplete",
        ["flanga/seven-seats"],
    )


def test_a_line_that_hangs_on_an_open_ruling_hides_no_later_fault():
    def drop_an_action_after_the_last_bids(report):
        if report["position"]["up"]["center"] == [["7H"], ["7D"]]:
            report["legal"].pop()

    house = house_engine({"flanga": [2]}, lone_king="illegal")
    assert counted(house, "flanga/bids", ["lone_king"], depth=3).status == "skipped"

    def engine(request):
        reply = house(request)
        for report in reply.get("reports", ()):
            drop_an_action_after_the_last_bids(report)
        return reply

    verdict = counted(engine, "flanga/bids", ["lone_king"], depth=3)
    assert verdict.status == "failed"
    assert verdict.finding.line.actions == ("bid 7H", "bid 7D")


@pytest.mark.parametrize(
    ("engine", "name", "depth", "facts"),
    [
        (altered(players=[2]), "flanga/seven-seats", None, ["every line"]),
        (altered(), "batang/most-actions", 3, ["beyond 2", "published"]),
        (house_engine({"batang": [2]}, unloading="any_turn"), "batang/opening", None, ["too many"]),
    ],
)
def test_what_was_not_counted_is_listed(engine, name, depth, facts):
    with Engine(engine) as started:
        result = perft.count_lines(session_for(started), [STOCK[name]], depth)
    [phrase] = result.left_out
    assert_names(phrase, name, *facts)


def test_the_rules_not_run_are_those_that_no_count_met():
    with Engine(altered()) as engine:
        result = perft.count_lines(session_for(engine), [STOCK["flanga/kings"]], 3)
    assert (result.outcome, result.left_out) == ("passed", [])
    assert {"flanga/king", "flanga/turns"}.isdisjoint(result.rules_not_run)
    assert {"flanga/queen", "flanga/capture", "flanga/values"} <= set(result.rules_not_run)
