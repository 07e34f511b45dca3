"""Measures the kit beside its peers, in one run: `python -m tests.benchmark [PART...]`.

Each figure is the median of several trials, in which the kit and its peer take turns so that both
meet the same machine. The peers are in the `benchmark` extra.
"""

import os
import platform
import tempfile
from pathlib import Path

import click

from cardlaw.suite.loader import compile_suite
from tests.benchmark import auditing, checking, commands, playing

PARTS = {
    "run": commands.whole_run,
    "rerun": commands.rerun,
    "help": commands.help_text,
    "reference": playing.reference,
    "audit": playing.audit,
    "own": auditing.own_answers,
    "source-only": auditing.source_only,
    "failing": auditing.failing,
    "yaml": auditing.yaml_log,
    "check": checking.check,
    "compare": checking.compare,
    "audit-memory": commands.audit_memory,
    "archive-memory": commands.archive_memory,
    "fuzz": commands.fuzz,
    "scale": commands.scale,
    "fuzz-memory": commands.fuzz_memory,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--trials", type=click.IntRange(min=1), default=5, show_default=True)
def main(parts, trials):
    compile_suite()  # As an install has it, even if the checkout has been edited since.
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| measure | cardlaw | beside | ratio | target | met |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        # Python's bytecode is compiled at install time for the kit and its peers alike.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(folder, "bytecode")
        for part in parts or PARTS:
            for row in PARTS[part](Path(folder), trials):
                print(row, flush=True)


main()
