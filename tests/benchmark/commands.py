"""The benchmarks of whole commands. The kit keeps nothing from one run to the next."""

import gzip
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from threading import Thread
from time import perf_counter

from tests.benchmark.measuring import cost, costs, kit_megabytes, row
from tests.conformance.checks.audit.kit import interleaved, played, records, write

BIN = Path(sys.executable).parent
ROOT = Path(__file__).parents[2]
CARDLAW = str(BIN / "cardlaw")
ENGINE = ["--engine", shlex.join(["node", str(ROOT / "reference/javascript/engine.js")])]
# Plugins would slow pytest down, and flatter the kit.
PYTEST = [BIN / "pytest", "-q", "--disable-plugin-autoload", "-p", "no:cacheprovider"]
FUZZ_STEPS = 100_000
ECHO = """
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  process.stdout.write(JSON.stringify(JSON.parse(line)) + "\\n");
});
"""


def suite_size():
    return len(subprocess.check_output([CARDLAW, "list"]).splitlines())


def whole_run(folder, trials):
    size = suite_size()
    tests = f"import pytest\n\n@pytest.mark.parametrize('n', range({size}))\ndef test(n): pass\n"
    (folder / "test_empty.py").write_text(tests)
    case = {"description": "", "schema": {}, "tests": [{"description": "", "instance": 1}]}
    (folder / "cases.jsonl").write_text((json.dumps(case) + "\n") * size)
    bowtie = [BIN / "bowtie", "run", "-i", "direct:python-jsonschema", "cases.jsonl"]
    ours, theirs, bowties = costs(
        folder, trials, [CARDLAW, "run", *ENGINE], [*PYTEST, "test_empty.py"], bowtie
    )
    name = f"`run`, {size} scenarios"
    yield row(name, ours.seconds, "pytest, as many empty tests", theirs.seconds, "s", at_most=0.75)
    yield row(name, ours.seconds, "Bowtie, as many trivial cases", bowties.seconds, "s")
    yield row("`run`, memory", ours.megabytes, "limit", 100, "MB", at_most=1)


def rerun(folder, trials):
    (folder / "test_one.py").write_text("def test(): pass\n")
    one = [CARDLAW, "run", *ENGINE, "--id", "flanga/ten-is-the-highest-of-its-suit"]
    ours, theirs = costs(folder, 4 * trials, one, [*PYTEST, "test_one.py"])
    yield row("`run --id`", ours.seconds, "pytest, one empty test", theirs.seconds, "s", at_most=1)


def help_text(folder, trials):
    ours, bare = costs(folder, 4 * trials, [CARDLAW, "--help"], [sys.executable, "-c", "pass"])
    yield row("`--help`", ours.seconds * 1000, "bare Python", bare.seconds * 1000, "ms", at_most=10)


def fuzz_command(steps):
    return [CARDLAW, "fuzz", *ENGINE, "--steps", str(steps), "--seed", "1", "--out", "found"]


def fuzz(folder, trials):
    cost(fuzz_command(100), folder)
    rates = [
        (FUZZ_STEPS / cost(fuzz_command(FUZZ_STEPS), folder).seconds, echo_rate())
        for _ in range(trials)
    ]
    ours, echo = map(median, zip(*rates, strict=True))
    yield row(
        "`fuzz`, compared steps", ours, "lines echoed by Node", echo, "a second", at_least=0.24
    )


def echo_rate():
    """JSON lines of 600 bytes, each written, echoed and parsed, with no waiting for answers."""
    message = {"id": 0, "cards": ["10H"] * 83}

    def write():
        with node.stdin:
            for number in range(FUZZ_STEPS):
                node.stdin.write(json.dumps(message | {"id": number}).encode() + b"\n")

    started = perf_counter()
    with subprocess.Popen(
        ["node", "-e", ECHO], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as node:
        Thread(target=write).start()
        echoed = sum(json.loads(line)["id"] == number for number, line in enumerate(node.stdout))
    assert echoed == FUZZ_STEPS
    return FUZZ_STEPS / (perf_counter() - started)


def copied_suite(folder, times):
    """The shipped files so many times over, with new ids."""
    target = folder / f"times-{times}"
    target.mkdir()
    for index, path in enumerate(sorted(ROOT.glob("spec/*/*/scenarios/**/*.yaml"))):
        text = path.read_text(encoding="utf-8")
        for copy in range(times):
            renamed = re.sub(r"(?m)^(\s*- \{?id: )", rf"\1copy-{copy}-", text)
            (target / f"{copy}-{index}.yaml").write_text(renamed, encoding="utf-8")
    return [CARDLAW, "run", target, *ENGINE]


def scale(folder, trials):
    size, trials = suite_size(), min(trials, 3)
    multiples = [1, 10, 100]
    runs = costs(folder, trials, *(copied_suite(folder, n) for n in multiples), warm_up=False)
    for times, each in zip(multiples[1:], runs[1:], strict=True):
        name = f"`run`, {times} times the suite"
        yield row(name, each.seconds, "the suite once", runs[0].seconds, "s", at_most=times)
    times = -(-30_000 // size)
    large = kit_megabytes(copied_suite(folder, times), folder)
    yield row(f"`run`, {times * size:,} scenarios", large, "limit", 500, "MB", at_most=1)

    steps = FUZZ_STEPS // 5
    usual, long = costs(
        folder, trials, fuzz_command(steps), fuzz_command(10 * steps), warm_up=False
    )
    name, peer = f"`fuzz`, {10 * steps:,} steps", f"{steps:,} steps"
    yield row(name, long.seconds, peer, usual.seconds, "s", at_most=10)


def fuzz_memory(folder, trials):
    steps = FUZZ_STEPS // 5
    usual, long = (kit_megabytes(fuzz_command(n), folder) for n in (steps, 10 * steps))
    yield row(
        f"`fuzz`, {10 * steps:,} steps, memory", long, f"{steps:,} steps", usual, "MB", at_most=1.1
    )


def log_of(folder, name, seats, moves, detail):
    """A log of random play with just so many moves."""

    def first(records):
        left = moves
        while left:
            yield (record := next(records))
            left -= "do" in record

    return write(first(played(name, seats, moves, detail=detail)), folder / f"{moves}.jsonl")


def server_log(folder, moves):
    """A compressed log of about so many moves of Batang, in which 1,000 games are open at once."""
    random = Random(1)

    def games():
        left = moves
        while left > 0:
            yield (game := list(records("batang", 3, random, detail="results")))
            left -= sum("do" in record for record in game)

    with gzip.open(path := folder / f"{moves}.log.gz", "wt") as file:
        file.writelines(f"INFO {json.dumps(each)}\n" for each in interleaved(games(), 1000, random))
    return path


def archive_memory(folder, trials):
    logs = [server_log(folder, moves) for moves in (100_000, 1_000_000)]
    commands = ([CARDLAW, "audit", log, "--group-by", "room"] for log in logs)
    small, large = (kit_megabytes(words, folder) for words in commands)
    measure = "`audit --group-by`, gzip, 1,000 games open, 1,000,000 moves, memory"
    yield row(measure, large, "100,000 moves", small, "MB", at_most=1.1)


def audit_memory(folder, trials):
    for name, seats in (("flanga", 2), ("batang", 3)):
        logs = [log_of(folder, name, seats, moves, "results") for moves in (100_000, 1_000_000)]
        small, large = (kit_megabytes([CARDLAW, "audit", log], folder) for log in logs)
        measure = f"`audit`, {name.title()}, 1,000,000 moves, memory"
        yield row(measure, large, "100,000 moves", small, "MB", at_most=1.1)
