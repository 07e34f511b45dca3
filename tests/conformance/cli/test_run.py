"""`cardlaw run`: what it shows, what it chooses, and what it writes."""

import errno
import json
import os
import re
import resource
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.files import schemas
from tests.conformance.facts import assert_names, lines_naming, names
from tests.conformance.runner import (
    OLD_REPORT,
    TIE,
    TRAP,
    Outcome,
    check,
    own_file,
    read_report,
    scenario,
    write_scenarios,
    wrong,
)
from tests.mistakes.planting import MISTAKES, plant
from tests.support import CARDLAW, invoke, spawn


def test_without_an_engine_the_reference_runs_and_is_named():
    run = Outcome(own_file())
    assert run.status == 0
    assert run.report["engine"]["name"] == "cardlaw-reference"
    assert_names(run.out, "cardlaw-reference")
    assert "batang/penny" in run.report["rules_not_run"]
    assert "batang/turn" not in run.report["rules_not_run"]


def test_a_failure_shows_what_is_needed_and_only_the_fields_that_differ():
    run = check(wrong("miscount", "trap"))
    assert (run.status, run.not_passed, run.results[TRAP]["step"]) == (1, {TRAP: "failed"}, 1)
    difference = {"field": "scores", "expected": [5, 0, 0], "actual": [6, 0, 0]}
    assert run.results[TRAP]["differences"] == [difference]
    assert list(schemas.violations("run-report", run.report)) == []

    assert_names(run.out, "batang/turn", "The N5 joins two cards")
    for facts in (
        (TRAP, "mine.yaml"),
        (1, "stash N5"),
        ("scores", [5, 0, 0], [6, 0, 0]),
        ("G5", "0 + 5", "score"),
    ):
        assert lines_naming(run.out, *facts), facts
    assert not names(run.out, "G1, E3, N5")
    assert '"actions"' not in run.out


def test_verbose_adds_the_request_and_the_answer_as_json():
    out = check(wrong("miscount", "trap"), "-v").out
    request, answer = map(json.loads, re.findall(r'{"id".*', out))
    assert request["actions"] == ["stash N5", "stash N5 N5 N5"]
    assert answer["reports"][1]["scores"] == [6, 0, 0]


def test_long_arithmetic_is_summed_so_that_its_outcome_shows():
    out = Outcome(write_scenarios(TIE.replace("out: [0, 1]", "out: [2]"))).out
    assert lines_naming(out, "seat 1", "-9", "-11", "+1", "+3", "-16", "score")
    assert_names(out, "[tie]", "cardlaw lint")


@pytest.mark.extended
def test_one_broken_rule_stays_within_two_screens():
    mistake = next(each for each in MISTAKES if each.id == "ace-worth-eleven")
    args = "--engine", plant(mistake, Path("engine")), "--game", mistake.game, "--players", 2
    run = Outcome(*args)
    assert run.report["summary"]["failed"] > 10
    assert len(run.out.splitlines()) <= 100
    assert len(lines_naming(run.out, "--id")) == 1
    assert len(lines_naming(Outcome(*args, "-k", "ace-", "--show", 1).out, "--id")) == 1


@pytest.mark.parametrize("start", [CARDLAW, [str(Path(sys.executable).with_name("cardlaw"))]])
def test_the_rerun_command_works_in_a_shell_without_the_kit_on_its_path(start):
    path = own_file().rename("it's $mine.yaml")
    args = path, "--engine", wrong("miscount", "trap"), "--ruling", "tie=nobody", "-k", "my"

    def run(words):
        environment = os.environ | {"PATH": ""}
        return subprocess.run(words, capture_output=True, text=True, env=environment)

    (rerun,) = re.findall(r"/.* --id .*", run([*start, "run", *args]).stdout)
    assert run(["/bin/sh", "-c", f"{rerun} --report again.json"]).returncode == 1
    again = read_report("again.json")
    assert [(each["id"], each["status"]) for each in again["results"]] == [(TRAP, "failed")]
    assert (again["rulings"]["tie"], again["ruling_bases"]["tie"]) == ("nobody", "pinned")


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
    # The report lists the scenarios that are skipped too, and this engine skips most.
    assert list(Outcome(*filters.split(), "--engine", wrong(offer={"players": [2]})).results) == due
    assert [line.split()[0] for line in invoke("list", *filters.split()).stdout.splitlines()] == due


@pytest.mark.parametrize(
    ("args", "facts"),
    [
        ("mine.yaml -k nothing", ["-k nothing", "no scenario"]),
        ("mine.yaml --game flanga", ["--game flanga"]),
        ("mine.yaml --players 9", ["--players 9"]),
        ("mine.yaml --shard 6/6", ["6/6", "5"]),
        ("mine.yaml --id batang/my-trip", ["batang/my-trip", "batang/my-trap"]),
        ("--rule flanga/kign", ["flanga/kign", "flanga/king"]),
        ("empty", ["empty"]),
        ("missing.yaml", ["missing.yaml"]),
        ("--shard 0/2", ["--shard", "K/N"]),
        ("--shard 3/2", ["--shard", "K/N"]),
        ("--timeout 0", ["--timeout"]),
        ("--timeout nan", ["--timeout"]),
        ("--jobs 0", ["--jobs"]),
        ("--game chess", ["chess", "flanga"]),
    ],
)
def test_nothing_to_run_or_a_wrong_option_exits_2_and_says_why(args, facts):
    own_file()
    Path("empty").mkdir()
    result = invoke("run", *args.split())
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)


def test_a_run_with_every_scenario_skipped_exits_2():
    run = check(wrong(offer={"players": [2]}))
    assert (run.status, run.report["ok"]) == (2, False)
    assert set(run.not_passed.values()) == {"skipped"}
    assert_names(run.err, "batang", 3)


@pytest.mark.extended
def test_jobs_and_shards_give_the_verdicts_of_a_plain_run():
    engine = wrong("accept", "play", offer={"rulings": {}}, plays={"tie": "nobody"})
    args = "--engine", engine, "--game", "batang", "--players", 3
    plain = Outcome(*args)
    assert {status for _, status in plain.verdicts} == {"passed", "failed", "skipped"}
    assert Outcome(*args, "--jobs", 3).report == plain.report

    shards = [Outcome(*args, "--shard", f"{number}/3") for number in (1, 2, 3)]
    assert sorted(pair for shard in shards for pair in shard.verdicts) == sorted(plain.verdicts)
    for shard in shards:
        assert shard.verdicts == [pair for pair in plain.verdicts if pair[0] in shard.results]
        # A reading is doubted, and so null, only by a run that meets the fault that could fake it.
        for name, option in shard.report["rulings"].items():
            assert option in (None, {**spec.defaults("batang"), "tie": "nobody"}[name])


@pytest.mark.parametrize(
    ("args", "facts"),
    [
        ("--report folder.json", ["folder.json"]),
        ("--report mine.yaml/r.json", ["mine.yaml/r.json", os.strerror(errno.ENOTDIR)]),
        ("--report r.txt", ["r.txt", ".json", ".html"]),
        ("--report own.json own.json", ["own.json", "overwrite"]),
        (
            "--report known.json --baseline known.json --update-baseline",
            ["known.json", "overwrite"],
        ),
        ("--baseline missing/known.yaml --update-baseline", ["missing/known.yaml", "folder"]),
    ],
)
def test_a_file_that_cannot_be_written_is_named_before_the_engine_starts(args, facts):
    Path("folder.json").mkdir()
    Path("own.json").touch()
    run = check(wrong(), *shlex.split(args))
    assert (run.status, Path("pids").exists()) == (2, False)
    assert_names(run.err, *facts)


@pytest.mark.parametrize("option", ["--report", "--update-baseline --baseline"])
def test_a_write_that_fails_half_way_leaves_the_old_file(option):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    old = "{}" if "baseline" in option else OLD_REPORT
    Path("old.json").write_text(old)
    path = write_scenarios(scenario("wrong", score=6))
    no_cache = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    result = spawn("run", path, *option.split(), "old.json", preexec_fn=fill_the_disk, env=no_cache)
    assert result.returncode == 2
    assert_names(result.stderr, "old.json", os.strerror(errno.EFBIG))
    assert (Path("old.json").read_text(), sorted(os.listdir())) == (old, ["mine.yaml", "old.json"])
    assert lines_naming(result.stdout, "1 failed"), "the verdict is lost"


def test_a_report_is_written_through_a_link_and_keeps_its_mode():
    Path("real.json").touch(0o600)
    Path("link.json").symlink_to("real.json")
    invoke("run", own_file(), "--report", "link.json")
    assert json.loads(Path("real.json").read_text())["ok"]
    assert (Path("link.json").is_symlink(), Path("real.json").stat().st_mode & 0o777) == (
        True,
        0o600,
    )
