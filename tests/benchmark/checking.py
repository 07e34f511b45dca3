"""`check` beside its parts, and `check` and `compare` at ten times the usual size."""

import shutil
from itertools import cycle

from tests.benchmark.commands import CARDLAW, ENGINE, fuzz_command, log_of
from tests.benchmark.measuring import cost, costs, kit_megabytes, row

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
    yield from ten_times("`check`", folder, check_command(folder, 10), words)


def compare(folder, trials):
    """The engines play four different readings between them."""
    pins = ["tie=all", "tie=first", "jack_target=any", "presence=any_card"]
    for pin in pins:
        cost([CARDLAW, "run", *ENGINE, "--ruling", pin, "--report", f"{pin}.json"], folder)
    names = [f"{number}.json" for number in range(10 * ENGINES)]
    for name, pin in zip(names, cycle(pins)):
        shutil.copy(folder / f"{pin}.json", folder / name)
    words = [CARDLAW, "compare", "--report", "class.html"]
    yield from ten_times("`compare`", folder, words + names, words + names[:ENGINES])


def ten_times(name, folder, *commands):
    large, usual = costs(folder, 1, *commands, warm_up=False)
    yield row(f"{name}, 10 times the size", large.seconds, "once", usual.seconds, "s", at_most=10)
    large, usual = (kit_megabytes(words, folder) for words in commands)
    yield row("its memory", large, "once", usual, "MB", at_most=10)
