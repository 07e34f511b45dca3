"""`cardlaw run`: what it shows, what it chooses, and what it writes."""

import json
import os
import re
import resource
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cardlaw
from cardlaw.files import schemas
from tests.conformance.runner import (
    TIE,
    TRAP,
    Outcome,
    check,
    own_file,
    scenario,
    write_scenarios,
    wrong,
)
from tests.support import CARDLAW, JS_FOLDER, invoke, program, spawn


def test_without_an_engine_the_reference_runs_and_is_named():
    run = Outcome(own_file())
    assert run.status == 0
    assert "the built-in reference" in run.out
    assert re.search(r"No scenario ran for: .*batang/penny", run.out, re.S)
    assert "batang/turn" not in run.report["rules_not_run"]


def test_a_failure_shows_what_is_needed_and_only_the_fields_that_differ():
    run = check(wrong("miscount", "trap"))
    assert run.status == 1
    assert "batang/turn: 1 failed" in run.out
    assert (
        "    step 1, `stash N5`:\n"
        "      scores: expected [5, 0, 0], got [6, 0, 0]\n"
        "    by the rules:\n"
    ) in run.out
    for part in f"{TRAP} (mine.yaml)", "The N5 joins two cards", "G5: 0 + 5 = 5 [score]":
        assert part in run.out
    assert "request:" not in run.out
    assert list(schemas.violations("run-report", run.report)) == []


def test_verbose_adds_the_request_and_the_answer_as_json():
    out = check(wrong("miscount", "trap"), "-v").out
    request, answer = map(json.loads, re.findall(r"^    (?:request|answer): (.*)", out, re.M))
    assert request["actions"] == ["stash N5", "stash N5 N5 N5"]
    assert answer["reports"][1]["scores"] == [6, 0, 0]


def test_long_arithmetic_is_summed_so_that_its_outcome_shows():
    out = Outcome(write_scenarios(TIE.replace("out: [0, 1]", "out: [2]"))).out
    assert "seat 1: -9 -11 +1 +3 = -16 [score]" in out
    assert "[tie]" in out
    assert "check the scenario with `cardlaw lint`" in out


def test_one_broken_rule_stays_within_two_screens():
    shutil.copytree(JS_FOLDER, "js")
    with open("js/flanga.js", "a") as source:
        source.write("""
module.exports.scores = (...given) => {
  const right = scores(...given);
  return { ...right, center: right.center.map((total) => Math.min(total, 9)) };
};
""")
    run = Outcome("--engine", f"{program('node')} js/engine.js")
    assert run.report["summary"]["failed"] > 10
    assert len(run.out.splitlines()) <= 100
    assert run.out.count("rerun:") == 3
    assert Outcome("--engine", "node js/engine.js", "--show", 1).out.count("rerun:") == 1


@pytest.mark.parametrize("start", [CARDLAW, [str(Path(sys.executable).with_name("cardlaw"))]])
def test_the_rerun_command_works_in_a_shell_without_the_kit_on_its_path(start):
    path = own_file().rename("it's $mine.yaml")
    args = path, "--engine", wrong("miscount", "trap"), "--ruling", "tie=nobody", "-k", "my"

    def run(words):
        environment = os.environ | {"PATH": ""}
        return subprocess.run(words, capture_output=True, text=True, env=environment)

    rerun = re.search("rerun: (.*)", run([*start, "run", *args]).stdout)[1]
    again = run(["/bin/sh", "-c", rerun])
    assert again.returncode == 1
    assert "0 passed, 1 failed" in again.stdout
    assert "tie = nobody (pinned" in again.stdout


@pytest.mark.parametrize(
    ("filters", "is_chosen"),
    [
        ("--game Batang", lambda each: each.game == "batang"),
        ("--players 4 --players 5", lambda each: each.players in (4, 5)),
        ("--rule flanga/king", lambda each: "flanga/king" in each.rule_ids),
        ("--rule tie", lambda each: "tie" in each.rules),
        ("-k JACK --players 2", lambda each: "jack" in each.id and each.players == 2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_run_and_list_choose_by_the_same_filters(filters, is_chosen):
    due = [each.id for each in cardlaw.load_scenarios() if is_chosen(each)]
    assert list(Outcome(*filters.split()).results) == due
    assert [line.split()[0] for line in invoke("list", *filters.split()).stdout.splitlines()] == due


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("mine.yaml -k nothing", "none of 5 scenarios matches -k nothing"),
        ("mine.yaml --game flanga", "matches --game flanga"),
        ("mine.yaml --players 9", "matches --players 9"),
        ("mine.yaml --shard 6/6", "shard 6/6 of 5 scenarios is empty"),
        ("mine.yaml --id batang/my-trip", "did you mean batang/my-trap?"),
        ("--rule flanga/kign", "did you mean flanga/king?"),
        ("empty", "empty: no scenario files"),
        ("missing.yaml", "missing.yaml: no such file or folder"),
        ("--shard 0/2", "K from 1 to N"),
        ("--shard 3/2", "K from 1 to N"),
        ("--timeout 0", "above 0"),
        ("--timeout nan", "above 0"),
        ("--jobs 0", "--jobs"),
        ("--game chess", "flanga"),
    ],
)
def test_nothing_to_run_or_a_wrong_option_exits_2_and_says_why(args, message):
    own_file()
    Path("empty").mkdir()
    result = invoke("run", *args.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_run_with_every_scenario_skipped_exits_2():
    run = check(wrong(offer={"players": [2]}))
    assert (run.status, run.report["ok"]) == (2, False)
    assert "every scenario was skipped (the engine does not play batang with 3 seats)" in run.err


def test_jobs_and_shards_give_the_verdicts_of_a_plain_run():
    engine = wrong("accept", "play", offer={"rulings": {}}, plays={"tie": "nobody"})
    args = "--engine", engine, "--game", "batang"
    plain = Outcome(*args)
    assert {status for _, status in plain.verdicts} == {"passed", "failed", "skipped"}
    assert Outcome(*args, "--jobs", 3).report == plain.report

    shards = [Outcome(*args, "--shard", f"{number}/3") for number in (1, 2, 3)]
    assert sorted(pair for shard in shards for pair in shard.verdicts) == sorted(plain.verdicts)
    for shard in shards:
        assert shard.verdicts == [pair for pair in plain.verdicts if pair[0] in shard.results]
        assert shard.report["rulings"] == plain.report["rulings"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--report missing/r.json", "there is no folder missing"),
        ("--report folder.json", "it is a folder"),
        ("--report mine.yaml/r.json", "Not a directory"),
        ("--report r.txt", "must end in one of .json, .xml, .md, .html"),
        ("--report own.json own.json", "would overwrite a file that this run reads"),
        ("--report known.json --baseline known.json --update-baseline", "would overwrite"),
        ("--baseline missing/known.yaml --update-baseline", "there is no folder missing"),
    ],
)
def test_a_file_that_cannot_be_written_is_named_before_the_engine_starts(args, message):
    Path("folder.json").mkdir()
    Path("own.json").touch()
    run = check(wrong(), *shlex.split(args))
    assert (run.status, Path("pids").exists()) == (2, False)
    assert message in run.err


@pytest.mark.parametrize("option", ["--report", "--update-baseline --baseline"])
def test_a_write_that_fails_half_way_leaves_the_old_file(option):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    Path("old.json").write_text("{}")
    path = write_scenarios(scenario("wrong", score=6))
    no_cache = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    result = spawn("run", path, *option.split(), "old.json", preexec_fn=fill_the_disk, env=no_cache)
    assert result.returncode == 2
    assert "old.json cannot be written: File too large" in result.stderr
    assert (Path("old.json").read_text(), sorted(os.listdir())) == ("{}", ["mine.yaml", "old.json"])


def test_a_report_is_written_through_a_link_and_keeps_its_mode():
    Path("real.json").touch(0o600)
    Path("link.json").symlink_to("real.json")
    invoke("run", own_file(), "--report", "link.json")
    assert json.loads(Path("real.json").read_text())["ok"]
    assert (Path("link.json").is_symlink(), Path("real.json").stat().st_mode & 0o777) == (
        True,
        0o600,
    )
