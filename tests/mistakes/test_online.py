"""Servers that leak a secret or let a wrong seat act, and honest ones with views of any shape.

They are in online/, and were model-written from the specification alone.
"""

import json
import shlex
import subprocess
from functools import partial

import pytest

import cardlaw
from tests.mistakes.planting import HERE
from tests.mistakes.sweeping import on_all_cores
from tests.support import invoke

SERVER = ["node", str(HERE / "online" / "server.js")]


def engine(name):
    return shlex.join([*SERVER, name])


def due(variant):
    return [] if variant["kind"] == "honest" else [f"{variant['game']}/{variant['kind']}"]


def by_the_scenarios(variant):
    suite = [s for s in cardlaw.load_scenarios() if s.needs and s.game == variant["game"]]
    run = cardlaw.run(engine(variant["name"]), suite, defaults=True)
    assert run.summary["skipped"] == 0
    return [cause.rule for cause in run.causes]


def by_fuzzing(folder, variant):
    out, words = folder / variant["name"], ["--engine", engine(variant["name"]), "--defaults"]
    status = invoke("fuzz", *words, "--steps", 10_000, "--out", out).exit_code
    if not status:
        return []
    assert (invoke("lint", out).exit_code, invoke("run", out, *words).exit_code) == (0, 1), variant
    return sorted({each.rule for each in cardlaw.load_scenarios(out)})


def wrongly_judged(judge):
    variants = json.loads(subprocess.check_output([*SERVER, "--list"]))
    assert len(variants) == 78
    pairs = zip(variants, on_all_cores(judge, variants), strict=True)
    return {each["name"]: found for each, found in pairs if found != due(each)}


@pytest.mark.strength
def test_the_scenarios_name_every_flaw_and_pass_every_honest_server():
    assert wrongly_judged(by_the_scenarios) == {}


@pytest.mark.slow
def test_fuzzing_finds_nearly_all_and_raises_no_alarm(tmp_path):
    wrong = wrongly_judged(partial(by_fuzzing, tmp_path))
    print(f"\n{wrong}")
    assert len(wrong) <= 5
    assert not any(wrong.values())
