"""What a baseline's known fault hides from the fuzzer. Run this file with `pytest -m slow -s`."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from multiprocessing import get_context
from pathlib import Path
from random import Random

import pytest

from tests.conformance.checks.fuzz.kit import MISTAKES, planted
from tests.support import invoke, run_with_report

pytestmark = pytest.mark.slow

PAIRS = 100
# Every fourth mistake served to design the telling of known from new, and so is left out.
NAMES = [name for number, name in enumerate(MISTAKES) if number % 4]
STEPS = {"flanga": 12_000, "batang": 8_000}


def pairs():
    rng, found = Random(2), []
    while len(found) < PAIRS:
        old, new = (MISTAKES[name] for name in (rng.choice(NAMES), rng.choice(NAMES)))
        is_apart = old.game == new.game and not {*old.rules} & {*new.rules}
        # Of two edits that each export `accepts`, only one would take effect.
        is_apart &= not all("accepts:" in str(each.edits) for each in (old, new))
        if is_apart and not old.rulings and not new.rulings:
            pair = f"{old.game}/{old.id}", f"{new.game}/{new.id}"
            try:
                planted(*pair, folder="tried")
            except ValueError:  # The two edit the same text.
                continue
            found.append(pair)
    return found


def measured(number, pair):
    Path(str(number)).mkdir()
    with chdir(str(number)):
        old, both = planted(pair[0], folder="old"), planted(*pair, folder="both")

        def fuzz(engine, seed, *args):
            common = "--baseline=known.yaml", "--steps", STEPS[MISTAKES[pair[0]].game]
            words = "--engine", engine, "--seed", seed, "--out", f"seed-{seed}"
            return invoke("fuzz", *words, *common, *args).exit_code

        facts = {"recorded": fuzz(old, 1, "--update-baseline") == 0}
        facts["the old passes on another seed"] = fuzz(old, 2) == 0
        facts["the new fails the run"] = fuzz(both, 3) == 1
        facts["play saves a case of the new"] = False
        if Path("seed-3").exists():
            # A case shows the new mistake if the two engines answer it differently.
            answers = [
                [
                    (each["status"], each.get("message"), each.get("differences"))
                    for each in run_with_report(Path(), "seed-3", "--engine", engine)[1]["results"]
                ]
                for engine in (old, both)
            ]
            facts["play saves a case of the new"] = answers[0] != answers[1]
    return facts


def test_a_known_fault_passes_on_any_seed_and_hides_no_new_one():
    chosen = pairs()
    with ProcessPoolExecutor(mp_context=get_context("fork")) as pool:
        results = list(pool.map(measured, range(PAIRS), chosen))
    counts = Counter(fact for facts in results for fact in facts if facts[fact])
    for fact in results[0]:
        missed = [pair for pair, facts in zip(chosen, results, strict=True) if not facts[fact]]
        print(f"\n{fact}: {counts[fact]} of {PAIRS}; not for {missed}")
    assert min(counts[fact] for fact in results[0]) >= 0.95 * PAIRS
