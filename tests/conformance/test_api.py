import subprocess
import sys
from pathlib import Path

import pytest

import cardlaw
from tests.conformance.facts import assert_names
from tests.conformance.runner import TRAP, own_file, wrong
from tests.support import house_engine


@pytest.fixture
def scenarios():
    return cardlaw.load_scenarios(own_file())


def test_the_public_names():
    assert sorted(cardlaw.__all__) == [
        "Audit",
        *("CardlawError", "Run", "Scenario", "Verdict", "__version__"),
        *("audit", "check", "load_scenarios", "reference_engine", "run"),
    ]
    assert all(getattr(cardlaw, name) for name in cardlaw.__all__)
    assert not hasattr(cardlaw, "Baseline")


def test_importing_the_package_loads_nothing_else():
    code = "import cardlaw, sys; print(*sorted(m for m in sys.modules if 'cardlaw.' in m))"
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"cardlaw.version"]


def test_a_run_gives_verdicts_reads_no_settings_and_prints_nothing(scenarios, capfd):
    Path("cardlaw.toml").write_text("not even TOML")
    run = cardlaw.run(wrong("miscount", "trap"), iter(scenarios), jobs=2, timeout=60)
    (failed,) = (verdict for verdict in run.verdicts if verdict.status == "failed")
    assert failed.id == TRAP
    assert_names(failed.message, "scores", [5, 0, 0], [6, 0, 0])
    assert isinstance(run, cardlaw.Run)
    assert isinstance(failed, cardlaw.Verdict)
    assert isinstance(failed.scenario, cardlaw.Scenario)
    assert (run.ok, run.summary["passed"]) == (False, 4)
    assert capfd.readouterr() == ("", "")


def test_a_function_is_an_engine_and_its_readings_are_learnt_or_pinned():
    engine = house_engine({"batang": [3, 4]}, tie="nobody")
    run = cardlaw.run(engine)
    assert (run.ok, run.rulings["tie"]) == (True, "nobody")
    assert not cardlaw.run(engine, defaults=True).ok
    assert cardlaw.run(engine, defaults=True, rulings={"tie": "nobody"}).ok


def test_a_function_that_exits_does_not_end_the_caller(scenarios):
    def engine(request):
        return cardlaw.reference_engine(request) if request["op"] == "hello" else sys.exit(0)

    assert cardlaw.run(engine, scenarios).summary["errored"] == 5


def test_an_interrupt_reaches_the_caller(scenarios):
    def engine(request):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cardlaw.run(engine, scenarios)


def test_a_baseline_excuses_and_leaves_alone_what_was_not_chosen(scenarios):
    Path("known.yaml").write_text(f"failed:\n  {TRAP}: miscounts\nanswers:\n  {TRAP}: any\n")
    engine = wrong("miscount", "trap")
    run = cardlaw.run(engine, scenarios, baseline="known.yaml")
    assert (run.ok, run.verdicts[2].status, run.verdicts[2].reason) == (True, "known", "miscounts")
    assert cardlaw.run(engine, scenarios[:1], baseline="known.yaml").ok
    assert list(cardlaw.run(cardlaw.reference_engine, scenarios, baseline="known.yaml").stale) == [
        TRAP
    ]


@pytest.mark.parametrize(
    ("arguments", "facts"),
    [
        ({"engine": "./missing"}, ["./missing"]),
        ({"engine": ["node", "engine.js"]}, ["engine", "list"]),
        ({"scenarios": []}, ["nothing"]),
        ({"scenarios": ["mine.yaml"]}, ["load_scenarios"]),
        ({"rulings": {"tie": "none"}}, ["tie", "none"]),
        ({"baseline": "missing.yaml"}, ["missing.yaml"]),
        ({"timeout": 0}, ["timeout"]),
        ({"jobs": 0}, ["jobs"]),
    ],
)
def test_a_check_that_cannot_be_made_raises(arguments, facts):
    with pytest.raises(cardlaw.CardlawError) as error:
        cardlaw.run(**arguments)
    assert_names(str(error.value), *facts)
