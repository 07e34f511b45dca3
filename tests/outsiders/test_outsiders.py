"""Engines that were model-written from the two sources alone, with their decisions written first.

Their rules are not to be edited: they stand for what users bring. Each folder's cardlaw.toml has
the `own` lines that a run advises.
"""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import cardlaw
from tests.mistakes.sweeping import remembering_answers, remembering_passes
from tests.support import invoke, program, run_with_report

READINGS = {
    "python": {},
    "javascript": {
        "face_bids": "rank_first",
        "flank_return": "unopposed",
        "unloading": "any_turn",
        "tie": "nobody",
    },
    # Its `flank_entry=cannot_win` cannot arise under that `presence`, and so is not asked about.
    "perl": {"bid_effects": "inert", "presence": "any_card"},
}
"""The decisions of each that are a listed option other than the default."""

BUGS = [
    ("python/batang.py", "score *= card.value", "score += card.value", "batang/score"),
    ("python/flanga.py", "doubled += values[:-1]", "doubled += values[1:]", "flanga/suit-doubling"),
    ("python/flanga.py", "sorted(plain)[:jacks]", "sorted(plain)[::-1][:jacks]", "flanga/jack"),
    ("javascript/flanga.js", "&& e.owner !== f.owner", "", "flanga/jack-block"),
    ("javascript/flanga.js", "bySuit || jacks-- > 0", "jacks-- > 0 || bySuit", "flanga/jack"),
    ("javascript/batang.js", "stash.length < STASH ?", "stash.length < 2 ?", "batang/stash-limit"),
    ("perl/Batang.pm", "=~ /^G/ ? min", "=~ /^E/ ? min", "batang/elimination"),
    ("perl/Flanga.pm", "$seen{suit($c)}++", "$seen{suit($c)}++ == 1", "flanga/suit-doubling"),
    ("perl/Flanga.pm", "unshift @plain", "push @plain", "flanga/jack"),
]


def copy_here(engine):
    shutil.copytree(Path(__file__).parent / engine, ".", dirs_exist_ok=True)
    settings = tomllib.loads(Path("cardlaw.toml").read_text())
    program(settings["engine"].split()[0])
    return settings


def assert_passes(command):
    result = invoke(*command.split())
    assert result.exit_code == 0, f"{command}\n{result.output}"


@pytest.mark.extended
@pytest.mark.parametrize("engine", READINGS)
def test_a_first_run_calls_no_decision_a_fault_and_with_the_advised_lines_it_passes(engine):
    settings = copy_here(engine)
    with remembering_answers(), remembering_passes():
        run = cardlaw.run(settings["engine"])
        assert {(each.kind, each.ruling) for each in run.causes} == {
            ("unlisted", name) for name in settings.get("rulings", ())
        }
        assert run.readings.house == READINGS[engine]
        assert run.gaps == []
        for command in "run", "run --source-only", "fuzz --steps 2000 --seed 1":
            assert_passes(command)


@pytest.mark.slow
@pytest.mark.parametrize("engine", READINGS)
def test_it_passes_long_fuzzing_with_the_advised_lines(engine):
    copy_here(engine)
    assert_passes("fuzz --steps 50000 --seed 1")


@pytest.mark.strength
@pytest.mark.parametrize(("file", "right", "wrong", "rule"), BUGS)
def test_a_bug_among_its_readings_is_a_fault(file, right, wrong, rule):
    engine, name = file.split("/")
    copy_here(engine)
    source = Path(name).read_text()
    assert source.count(right) == 1
    Path(name).write_text(source.replace(right, wrong))
    _, report = run_with_report(Path(), "--game", rule.partition("/")[0])
    assert report["causes"][0]["kind"] == "fault"
    assert rule in report["suspects"][:3]


@pytest.mark.extended
@pytest.mark.parametrize(
    ("logger", "unlisted", "house"),
    [
        ("log_flanga.py 4", [], {"bid_effects": "inert"}),
        ("log_batang.py 60 4", ["empty_deck"], {}),
    ],
)
def test_a_console_game_is_audited_by_a_short_listener(logger, unlisted, house):
    """These two have a blocking loop, and no adapter."""
    shutil.copytree(Path(__file__).parent / "console", ".", dirs_exist_ok=True)
    assert sum(map(bool, Path(logger.split()[0]).read_text().splitlines())) < 50
    Path("log").write_bytes(subprocess.check_output([sys.executable, *logger.split()]))
    assert [(each.kind, each.ruling) for each in cardlaw.audit("log").causes] == [
        ("unlisted", name) for name in unlisted
    ]
    audit = cardlaw.audit("log", rulings=dict.fromkeys(unlisted, "own"))
    assert audit.ok
    assert house.items() <= audit.rulings.items()
