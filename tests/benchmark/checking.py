"""`check` beside its parts, and `check` and `compare` at ten times the usual size."""

import shutil

from tests.benchmark.commands import CARDLAW, ENGINE, fuzz_command, log_of
from tests.benchmark.measuring import cost, costs, row

STEPS = 20_000
MOVES = 30_000
ENGINES = 40


def check_command(folder, times):
    log = log_of(folder, "flanga", 2, times * MOVES, "results")
    return [CARDLAW, "check", *ENGINE, "--steps", str(times * STEPS), "--logs", log]


def check(folder, trials):
    words = check_command(folder, 1)
    parts = [CARDLAW, "run", *ENGINE], fuzz_command(STEPS), [CARDLAW, "audit", words[-1]]
    whole, *apart = costs(folder, trials, words, *parts)
    in_turn = sum(each.seconds for each in apart)
    yield row("`check`", whole.seconds, "`run`, `fuzz` and `audit`", in_turn, "s", at_most=1)
    yield from ten_times("`check`", cost(check_command(folder, 10), folder), whole)


def compare(folder, trials):
    cost([CARDLAW, "run", *ENGINE, "--report", "0.json"], folder)
    names = [f"{number}.json" for number in range(10 * ENGINES)]
    for name in names[1:]:
        shutil.copy(folder / names[0], folder / name)
    commands = ([CARDLAW, "compare", *some, "--report", "c.html"] for some in (names, names[::10]))
    yield from ten_times("`compare`", *costs(folder, 1, *commands, warm_up=False))


def ten_times(name, large, usual):
    yield row(f"{name}, 10 times the size", large.seconds, "once", usual.seconds, "s", at_most=10)
    yield row("its memory", large.megabytes, "once", usual.megabytes, "MB", at_most=10)
