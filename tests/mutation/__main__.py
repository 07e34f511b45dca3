"""Runs the shipped scenarios against mutants of the reference: `python -m tests.mutation`.

It fails unless the survivors are just those in survivors.yaml, and fuzzing tells none of them from
the reference. The mutants that the scenarios catch are fuzzed too, to show what that is worth.

FILE is a file or folder within the reference, such as flanga/bidding.py; the default is all of it.
The command needs Linux and the `mutation` extra.
"""

import os
from collections import Counter
from time import monotonic

import click

from cardlaw.suite import loader
from cardlaw.text import counted
from tests.mutation import mutants, questions, survivors, trials


@click.command(help=__doc__)
@click.argument("files", nargs=-1, metavar="[FILE...]")
@click.option("--steps", type=click.IntRange(min=1), default=20_000, help="To fuzz, of each game.")
@click.option("--seed", default=0, help="For fuzzing.")
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count())
def main(files, steps, seed, jobs):
    started, tree, chosen = monotonic(), mutants.sources(), files or ("",)
    made = [m for f in tree if f.startswith(chosen) for m in mutants.mutants_of(f, tree[f])]
    for file in chosen:
        if not any(mutant.file.startswith(file) for mutant in made):
            raise click.UsageError(f"no mutants in {mutants.PACKAGE / file}")
    reasons = {n: why for n, why in survivors.listed().items() if n.place.startswith(chosen)}

    scenarios = loader.shipped()
    caught = trials.catches(questions.scenario_exam(tree, scenarios), made, jobs)
    print(f"{len(made):,} mutants against {len(scenarios):,} scenarios, {_time_since(started)}")
    print(f"Fuzzing each mutant for {steps:,} steps of its game, with seed {seed}\n", flush=True)
    exposed = trials.catches(questions.fuzzing_exam(tree, steps, seed), made, jobs)

    names = [mutant.name for mutant in made]
    fates = {name: caught[name].failure if name in caught else "survived" for name in names}
    counts, found = Counter(fates.values()), Counter(fates[name] for name in exposed)
    print("| under the scenarios | mutants | found by fuzzing |\n|---|---|---|")
    for fate in (*trials.FAILURES, "survived"):
        print(f"| {fate} | {counts[fate]:,} | {found[fate]:,} |")
    problems = list(survivors.problems(names, reasons, caught, exposed))
    print("", *problems, f"{counted(len(problems), 'problem')}, {_time_since(started)}", sep="\n")
    raise SystemExit(1 if problems else 0)


def _time_since(started):
    return f"{monotonic() - started:.0f} s ({sum(os.times()[:4]):.0f} s of processor time)"


main()
