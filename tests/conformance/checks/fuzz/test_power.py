"""The fuzzer's two promises, measured in full. Run this file with `pytest -m slow -s`."""

import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

import pytest

from cardlaw import spec
from cardlaw.checks.saving import save
from cardlaw.engines.engine import Engine
from tests.conformance.checks.fuzz.kit import (
    MISTAKES,
    assert_sound,
    edited,
    first_finding,
    fuzzed,
    planted,
    targets_for,
)
from tests.support import JS_ENGINE

pytestmark = pytest.mark.slow

SEEDS = range(1, 6)
STEPS = 20_000
MISSED = {
    "flanga/inert-queen-is-saved": "It is rare, and takes longer on one seed.",
    "batang/last-mover-fills-first": "It is learnt as fill_order=drawer.",
    "batang/filling-starts-with-last-drawer": "It is learnt as fill_order=drawer.",
}


def measured(name):
    """For each seed, the steps to find the mistake and the size of its file; or None."""
    game, folder = MISTAKES[name].game, Path(name, "found")
    command, runs = planted(name, folder=Path(name, "engine")), []
    # A planted engine plays one game, so it gets the share that it would have beside the other.
    share = len(spec.rules(game)) / len(spec.all_rules())
    with Engine(command) as engine:
        [target] = targets_for(engine)
        for seed in SEEDS:
            if finding := first_finding([target], seed, int(STEPS * share)):
                save(folder, finding)
                step = int(re.sub(r"\D", "", finding.notes[0]))
                cards = len(target.game.layout.cards(finding.entry.get("given", {})))
                runs.append((round(step / share), cards, len(finding.line.actions)))
            else:
                runs.append(None)
    if any(runs):
        assert_sound(command, folder=folder)
    return runs


def test_planted_mistakes_are_found_on_every_seed():
    with ProcessPoolExecutor(mp_context=get_context("fork")) as pool:
        by_name = dict(zip(MISTAKES, pool.map(measured, MISTAKES), strict=True))
    missed = [name for name, runs in by_name.items() if None in runs]
    found = sorted((run, name) for name, runs in by_name.items() for run in runs if run)
    steps, cards, actions = zip(*(run for run, _ in found), strict=True)

    print(f"\n{len(MISTAKES)} mistakes on {len(SEEDS)} seeds; missed on some seed: {missed}")
    print(f"steps to find: median {median(steps):,.0f}, worst {max(steps):,}")
    print("hardest:", ", ".join(f"{name} {run[0]:,}" for run, name in found[:-9:-1]))
    under_ten = sum(count < 10 for count in cards) / len(cards)
    print(f"named cards: median {median(cards)}, most {max(cards)}, under ten {under_ten:.0%}")
    print(f"actions: most {max(actions)}, none {actions.count(0) / len(actions):.0%}")
    assert {*missed} <= MISSED.keys()


def test_no_alarm_in_a_million_steps():
    """Half on an engine that plays every option, half on 20 that each keep a reading unsaid."""
    runs = [(JS_ENGINE, 500_000)]
    for number, game in enumerate(spec.game_names() * 10):
        rng = Random(number)
        reading = {name: rng.choice([*each.options]) for name, each in spec.rulings(game).items()}
        runs.append((edited(game, folder=str(number), declares=False, **reading), 25_000))
    for seed, (engine, steps) in enumerate(runs):
        result = fuzzed(engine, steps, seed)
        assert (result.findings, result.summary["steps"]) == ([], steps)
    print(f"\nno alarm in {sum(steps for _, steps in runs):,} steps on {len(runs)} engines")
