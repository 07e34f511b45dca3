"""`cardlaw export` writes the suite so that a harness which knows no game can check an engine."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.files import schemas
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters
from tests.conformance.facts import assert_names
from tests.mistakes.planting import MISTAKES, plant
from tests.support import JS_ENGINE, ROOT, invoke, program, run_with_report

HARNESS = ROOT / "docs" / "examples" / "check-export.js"
SAMPLE = MISTAKES[:: len(MISTAKES) // 5]
"""The planted mistakes that CI tries, each on the scenarios about its rules."""

OWN = """\
game: batang
scenarios:
  - id: example-full-stash
    why: A seat with three stashed cards must lay the card that it draws.
    rules: [stash-limit]
    given: {deck: [G9], stashes: [[G1, E3, N5], []]}
    steps:
      - illegal: stash G9
      - {do: abacus G9, expect: {scores: [9, 0]}}
"""

ENDING = """\
game: batang
scenarios:
  - id: ending
    why: Seat 0 goes out, which ends the game only if a match is one round.
    rules: [match]
    given: {penny: G7, deck: [N5], abacuses: [[G1, G3, E5], [G11, E3, G9, E1], [G13, G5, N3, G7]]}
    steps:
      - {do: abacus N5, expect: {out: [0], penny: null}}
"""


def export(*args, out="suite.json"):
    """Run `cardlaw export`, and return the parsed file."""
    result = invoke("export", "--out", out, *args)
    assert result.exit_code == 0, result.output
    return json.loads(Path(out).read_text(encoding="ascii"))


def harness(path, engine):
    """Run the example harness on an export, and return the process and the ids that failed."""
    words = [program("node"), HARNESS, path, *shlex.split(engine)]
    done = subprocess.run(words, capture_output=True, text=True, timeout=120)
    return done, set(re.findall(r"(?m)^FAIL (\S+):", done.stdout))


def tally(done):
    """List how many scenarios the harness passed, failed and skipped."""
    return list(map(int, re.findall(r"\d+", done.stdout.splitlines()[-1])))


def pins(options):
    """List the `--ruling` arguments that pin these options."""
    return [f"--ruling={name}={option}" for name, option in options.items()]


def test_it_has_the_chosen_scenarios_and_fits_its_schema(tmp_path):
    suite = export("--shard", "1/30")
    assert not list(schemas.violations("export", suite))
    due = [each.id for each in loader.shipped()[::30] if not each.needs]
    assert [each["id"] for each in suite["scenarios"]] == due
    _, report = run_with_report(tmp_path, "--shard", "1/100")
    assert (suite["suite"], suite["kit"]) == (report["suite"], report["kit"])


@pytest.mark.extended
def test_the_harness_passes_the_javascript_engine_on_every_scenario():
    assert not list(schemas.violations("export", export()))
    done, _ = harness("suite.json", JS_ENGINE)
    assert tally(done) == [len([each for each in loader.shipped() if not each.needs]), 0, 0]
    assert done.returncode == 0


def assert_fails_the_same_as_run(mistake, rules=()):
    """Hold the harness to `run`, on the scenarios about these rules or else on the whole game."""
    engine = plant(mistake, Path("engine"))
    export("--game", mistake.game, *(f"--rule={rule}" for rule in rules), *pins(mistake.rulings))
    chosen = Filters(games=[mistake.game], rules=rules).choose(loader.shipped())
    run = cardlaw.run(engine, chosen, rulings=mistake.rulings)
    # A harness learns nothing, so a mistake that looks like a reading is held to the default.
    defaults = spec.defaults(mistake.game)
    learnt = {n: o for n, o in defaults.items() if run.rulings.get(n) not in (o, None)}
    if learnt.keys() - mistake.rulings.keys():
        run = cardlaw.run(engine, chosen, rulings=learnt | mistake.rulings)
    wrong = {each.id for each in run.verdicts if each.status in ("failed", "errored")}
    done, failed = harness("suite.json", engine)
    assert failed == wrong
    assert done.returncode == 1


@pytest.mark.extended
@pytest.mark.parametrize("mistake", SAMPLE, ids=lambda each: f"{each.game}/{each.id}")
def test_the_harness_fails_the_same_scenarios_of_a_rule_as_run(mistake):
    assert_fails_the_same_as_run(mistake, mistake.rules[:1])


@pytest.mark.slow
@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda each: f"{each.game}/{each.id}")
def test_the_harness_fails_the_same_scenarios_of_a_game_as_run(mistake):
    assert_fails_the_same_as_run(mistake)


@pytest.mark.extended
def test_an_engine_with_a_fixed_reading_that_omits_legal(tmp_path):
    engine = shlex.join([sys.executable, "-B", str(HARNESS.parent / "existing" / "adapter.py")])
    chosen = ["--game=batang", "--defaults", "--ruling=tie=nobody", "--shard=1/2"]
    export(*chosen)
    _, report = run_with_report(tmp_path, "--engine", engine, *chosen)
    done, failed = harness("suite.json", engine)
    assert failed == {each["id"] for each in report["results"] if each["status"] == "failed"}
    assert tally(done)[0] == report["summary"]["passed"]


@pytest.mark.extended
def test_the_harness_fails_when_it_checks_nothing():
    Path("own.yaml").write_text(OWN)
    export("own.yaml")
    hello = "console.log(JSON.stringify({id: 0, games: {batang: {players: [%d]}}}))"
    mute, none = (harness("suite.json", shlex.join(["node", "-e", hello % n]))[0] for n in (2, 9))
    assert (mute.returncode, none.returncode) == (1, 2)
    assert tally(mute)[0] == 0


def test_pins_leave_out_other_options_and_go_into_the_requests():
    suite = export("--rule", "batang/tie", "--rule", "batang/match", "--ruling", "tie=nobody")
    assert suite["pinned"] == {"tie": "nobody"}
    assert {each["request"]["rulings"]["tie"] for each in suite["scenarios"]} == {"nobody"}
    assert {each["rulings"].get("tie") for each in suite["scenarios"]} == {None, "nobody"}
    unpinned = {each["request"]["rulings"]["match"] for each in suite["scenarios"]}
    assert unpinned == set(spec.rulings("batang")["match"].options)


def test_it_follows_the_settings_as_run_does():
    Path("own.yaml").write_text(OWN)
    Path("known.yaml").write_text("rulings: {tie: nobody}")
    Path("cardlaw.toml").write_text('defaults=true\nbaseline="known.yaml"\nscenarios=["own.yaml"]')
    assert export("-k", "example-full")["pinned"].keys() == spec.all_rulings().keys()
    Path("cardlaw.toml").write_text('baseline = "known.yaml"')
    assert export("own.yaml")["pinned"] == {"tie": "nobody"}
    assert export("own.yaml", "--no-config")["pinned"] == {}


@pytest.mark.parametrize(
    ("options", "compared"),
    [
        ({"match": "last_standing"}, {"/position/out", "/position/penny"}),
        ({"match": "one_round"}, {"/position/out", "/position/phase"}),
        ({}, {"/position/out"}),
    ],
)
def test_what_an_ended_game_leaves_free_is_not_checked(options, compared):
    Path("own.yaml").write_text(ENDING)
    (scenario,) = export("own.yaml", *pins(options))["scenarios"]
    assert {check["at"] for check in scenario["expect"][1]["checks"]} == compared


def test_order_is_checked_only_where_the_rules_give_one():
    wanted = {"phase": "play", "out": [1]}.items()
    flanga = (each for each in loader.shipped() if each.game == "flanga" and not each.needs)
    chosen = next(each for each in flanga if wanted <= each.position.items())
    (scenario,) = export("--id", chosen.id)["scenarios"]
    free = {check["at"]: check["any_order"] for check in scenario["expect"][0]["checks"]}
    places = ("reserves/0", "reserves/1", "hands", "bids", "out", "up/left")
    assert [free[f"/position/{at}"] for at in places] == [False, True, True, False, True, True]


def test_the_example_in_the_specification_is_true():
    page = (spec.ROOT / "export.md").read_text(encoding="utf-8")
    printed = json.loads(re.search(r"```json\n(.*?)```", page, re.S)[1])
    Path("own.yaml").write_text(OWN)
    (scenario,) = export("own.yaml")["scenarios"]
    for shown, whole in zip(printed["expect"], scenario["expect"], strict=True):
        whole["checks"] = [check for check in whole["checks"] if check in shown["checks"]]
    assert printed == scenario


@pytest.mark.parametrize(
    ("args", "facts"),
    [
        ("own.yaml --out own.yaml", ["own.yaml", "overwrite"]),
        ("--out nowhere/suite.json", ["nowhere"]),
        ("--out suite.json -k no-such-scenario", ["-k no-such-scenario"]),
        ("--out suite.json --ruling tie=none", ["tie", "none"]),
        ("--out suite.json tie.yaml --defaults", ["nothing"]),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(args, facts):
    Path("own.yaml").write_text(OWN)
    Path("tie.yaml").write_text(OWN + "    rulings: {tie: nobody}\n")
    result = invoke("export", *args.split())
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)
    assert not Path("suite.json").exists()
    assert Path("own.yaml").read_text() == OWN
