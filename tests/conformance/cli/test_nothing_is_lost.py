"""No request is dropped in silence, no user's file is replaced, and no report is left stale."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.conformance.checks.fuzz.kit import edited
from tests.conformance.facts import assert_names, lines_naming
from tests.conformance.runner import own_file, scenario, write_scenarios, wrong
from tests.support import CARDLAW, invoke

SHORT = {"run": ["--shard", "1/40"], "fuzz": ["--steps", 200], "perft": ["--depth", 1]}
CHECKS = pytest.mark.parametrize("command", SHORT)
ENDINGS = ["json", "xml", "md", "html"]


def short(command, *args):
    return invoke(command, *SHORT[command], *args)


@CHECKS
@pytest.mark.parametrize(
    ("args", "named"),
    [("--game batang --game flanga", "flanga"), ("--players 2 --players 4", "4")],
)
def test_what_is_named_but_not_offered_is_no_pass(command, args, named):
    engine = "--engine", wrong(offer={"players": [2, 3]})
    assert short(command, *engine, *args.split()[:2]).exit_code == 0
    result = short(command, *engine, *args.split())
    assert result.exit_code == 2
    assert_names(result.stderr, named)


def test_a_named_scenario_that_is_skipped_is_no_pass():
    ids = "--id", "batang/tied-seats-all-go-out", "--id", "batang/tied-seats-all-stay"
    result = invoke("run", *ids, "--defaults", "--report", "r.json")
    assert (result.exit_code, json.loads(Path("r.json").read_text())["ok"]) == (2, False)
    assert_names(result.stderr, "batang/tied-seats-all-stay")


@CHECKS
def test_a_ruling_of_a_game_that_is_not_checked_is_pointed_out(command):
    result = short(command, "--game", "flanga", "--ruling", "tie=nobody")
    assert lines_naming(result.stderr, "tie", "batang")


@CHECKS
def test_without_an_engine_there_is_no_verdict(command):
    result = short(command, "--no-config", "--report", "r.json")
    assert (result.exit_code, json.loads(Path("r.json").read_text())["outcome"]) == (
        2,
        "incomplete",
    )
    assert_names(result.stderr, "--engine", "cardlaw.toml")


def test_an_update_without_an_engine_leaves_the_baseline_alone():
    Path("known.yaml").write_text(text := "failed:\n  batang/start-rotates: next week\n")
    result = short("run", "--no-config", "--baseline", "known.yaml", "--update-baseline")
    assert (result.exit_code, Path("known.yaml").read_text()) == (2, text)


def test_a_misspelt_flag_replaces_the_report_of_a_pass_in_a_folder_that_was_made():
    assert short("run", "--report", "reports/r.json").exit_code == 0
    assert short("run", "--report", "reports/r.json", "--jbos", 2).exit_code == 2
    report = json.loads(Path("reports/r.json").read_text())
    assert (report["ok"], "--jbos" in report["gaps"][0]["cause"]) == (False, True)


@pytest.mark.extended
@pytest.mark.parametrize("command", ["fuzz", "perft"])
@pytest.mark.parametrize("mishap", ["throw new Error('cold')", "process.exit(3)"])
def test_a_fault_on_the_very_first_request_is_a_fault(command, mishap):
    start = "function legal(position, rulings) {"
    once = 'const fs = require("fs"); if (!fs.existsSync("warm")) { fs.writeFileSync("warm", "");'
    engine = edited("batang", (start, f"{start} {once} {mishap}; }}"))
    assert short(command, "--engine", engine).exit_code == 1
    assert short(command, "--engine", engine).exit_code == 0


@pytest.mark.extended
def test_a_slow_engines_time_is_shared_among_the_games():
    Path("slow.py").write_text(
        "import time, cardlaw\n"
        "def answer(request):\n"
        "    reply = cardlaw.reference_engine(request)\n"
        "    time.sleep(0.05 * (request.get('game') == 'flanga'))\n"
        "    for report in reply['reports'] if request.get('game') == 'batang' else ():\n"
        "        report['scores'][0] += 1\n"
        "    return reply\n"
    )
    result = invoke("fuzz", "--engine", "python:slow:answer", "--seconds", 0.5)
    assert result.exit_code == 1
    assert_names(result.stdout, "batang/score")


def test_a_game_with_no_step_is_no_pass():
    result = invoke("fuzz", "--steps", 1)
    assert result.exit_code == 2
    assert_names(result.stderr, "batang")


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    ("args", "cause"),
    [("--engine ./gone", "./gone"), ("--ruling tie=few", "few"), ("gone.yaml", "gone.yaml")],
)
def test_a_run_that_cannot_be_made_replaces_the_last_report(ending, args, cause):
    path, usual = Path(f"r.{ending}"), ["run", own_file(), "--report", f"r.{ending}"]
    assert invoke(*usual).exit_code == 0
    assert invoke(*usual, *args.split()).exit_code == 2
    assert cause in path.read_text()
    assert not any(sign in path.read_text() for sign in ("Passed", '"ok": true'))
    assert invoke(*usual).exit_code == 0


@pytest.mark.parametrize(
    "args",
    [
        *(f"run -k tied-seats-all --report mine.{ending}" for ending in ENDINGS),
        "run --engine ./gone --report mine.md",
        "export -k tied-seats-all --out mine.toml",
        "play batang --save mine.yaml",
    ],
)
def test_a_file_that_the_kit_did_not_write_is_never_replaced(args):
    path = Path(args.split()[-1])
    path.write_text(text := "# cardlaw\nA game against the bot\n")
    assert (invoke(*args.split(), stdin="").exit_code, path.read_text()) == (2, text)
    path.write_text("")
    assert invoke(*args.split(), stdin="").exit_code == invoke(*args.split(), stdin="").exit_code
    assert (path.stat().st_size > 0) or "./gone" in args


def test_a_report_and_an_export_do_not_replace_each_other():
    assert invoke("export", "-k", "tied-seats-all", "--out", "a.json").exit_code == 0
    assert invoke("run", "-k", "tied-seats-all", "--report", "b.json").exit_code == 0
    assert invoke("run", "-k", "tied-seats-all", "--report", "a.json").exit_code == 2
    assert invoke("export", "-k", "tied-seats-all", "--out", "b.json").exit_code == 2


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + scenario("added"),
        lambda text: text + "# The best so far.\n",
        lambda text: text.replace("phase: play", "phase: over"),
    ],
    ids=["scenario", "comment", "expectation"],
)
def test_a_saved_game_is_replaced_only_as_long_as_it_is_unedited(edit):
    play, path = ["play", "batang", "--seed", 1, "--save", "game.yaml"], Path("game.yaml")
    assert invoke(*play, stdin="").exit_code == invoke(*play, stdin="").exit_code == 0
    path.write_text(text := edit(path.read_text()))
    assert (invoke(*play, stdin="").exit_code, path.read_text()) == (2, text)


def test_a_signal_while_reports_are_written_leaves_the_baseline_and_finishes_them():
    Path("known.yaml").write_text(before := "failed:\n")
    os.mkfifo("gate.md")
    reports = [f"--report={name}" for name in ("first.xml", "gate.md", "last.json")]
    words = ["run", write_scenarios(scenario("a", score=6)), "--baseline", "known.yaml", *reports]
    with subprocess.Popen([*CARDLAW, *words, "--update-baseline"], stdout=subprocess.PIPE) as run:
        while not Path("first.xml").exists():
            assert run.poll() is None
        run.send_signal(signal.SIGTERM)
        # Held open for writing too, the pipe takes each version of the report.
        with open(os.open("gate.md", os.O_RDWR)):
            assert run.wait(60) == 130
    assert Path("known.yaml").read_text() == before
    assert json.loads(Path("last.json").read_text())["interrupted"]
    assert "interrupted" in Path("first.xml").read_text()


def test_a_finding_that_cannot_be_saved_is_printed():
    edit = "  return score;", '  require("fs").writeFileSync("found", ""); return score + 1;'
    result = invoke("fuzz", "--engine", edited("batang", edit), "--steps", 200, "--out", "found")
    assert result.exit_code == 2
    assert_names(result.stdout, "batang/score", "expect:", "Failed")
    assert_names(result.stderr, "found")


@pytest.mark.parametrize(
    "args",
    [
        "run -k tied-seats-all",
        "fuzz --steps 200",
        "list",
        "export -k tied-seats-all --out x",
        "explain tie",
    ],
)
def test_a_settings_file_that_is_not_read_is_pointed_out(args):
    Path("cardlaw.yaml").write_text("engine: node mine.js")
    assert lines_naming(invoke(*args.split()).stderr, "cardlaw.yaml", "cardlaw.toml")


@pytest.mark.parametrize("flag", ["--engine", "--baseline", "--against"])
def test_a_second_engine_or_baseline_does_not_push_the_first_aside(flag):
    result = short("fuzz", flag, "one", flag, "other")
    assert result.exit_code == 2
    assert_names(result.stderr, flag, "twice")


def test_a_second_shard_does_not_push_the_first_aside():
    result = invoke("list", "--shard", "1/2", "--shard", "2/2")
    assert result.exit_code == 2
    assert_names(result.stderr, "--shard", "twice")


@pytest.mark.parametrize("broken", ["cardlaw.cli.run.run_suite", "cardlaw.reports.html.render"])
def test_a_bug_in_the_kit_is_no_verdict_and_leaves_no_old_pass(broken, monkeypatch):
    assert short("run", "--report=r.json").exit_code == 0
    monkeypatch.setattr(broken, lambda *arguments: 1 / 0)
    result = short("run", "--report=r.html", "--report=r.json")
    assert (result.exit_code, json.loads(Path("r.json").read_text())["ok"]) == (2, False)
    assert_names(result.stderr, "ZeroDivisionError", "a bug in cardlaw")


def test_fuzzing_claims_only_the_seat_counts_that_it_compared():
    words = ["fuzz", "--game=batang", "--steps=1", "--report=r.json"]
    assert invoke(*words).exit_code == 0
    assert len(json.loads(Path("r.json").read_text())["games"]["batang"]["players"]) == 1
    named = invoke(*words, "--players=2", "--players=5")
    assert named.exit_code == 2
    assert_names(named.stderr, "gap", "seats")
