"""Timing whole processes, and setting a figure beside its peer."""

import os
import subprocess
import sys
from contextlib import suppress
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak resident memory of the largest process, which may be the benchmark's own."""


class Failing(list):
    """A command that is meant to find a fault."""


def cost(words, folder):
    """What a command costs. One with the wrong exit status has done no work worth timing."""
    started = perf_counter()
    with subprocess.Popen(
        words, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != (1 if isinstance(words, Failing) else 0):
        raise SystemExit(f"exit status {process.returncode} from {words}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(perf_counter() - started, usage.ru_maxrss * unit / 1e6)


def costs(folder, trials, *commands, warm_up=True):
    """The median cost of each command. The warm-up only compiles bytecode and reads the disk."""
    for words in commands if warm_up else ():
        cost(words, folder)
    rounds = [[cost(words, folder) for words in commands] for _ in range(trials)]
    return [Cost(*map(median, zip(*each, strict=True))) for each in zip(*rounds, strict=True)]


def kit_megabytes(words, folder):
    """The peak memory of a command's Python processes together. Node's heap is not the kit's."""
    peak = 0
    with psutil.Popen(words, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children()]
                peak = max(peak, sum(p.memory_info().rss for p in family if p.name() != "node"))
            sleep(0.05)
    if process.returncode:
        raise SystemExit(f"exit status {process.returncode} from {words}")
    return peak / 1e6


def row(measure, ours, peer, theirs, unit, *, at_most=None, at_least=None):
    ratio = ours / theirs
    if at_most is not None:
        target, met = f"at most {at_most:g}", "yes" if ratio <= at_most else "NO"
    elif at_least is not None:
        target, met = f"at least {at_least:g}", "yes" if ratio >= at_least else "NO"
    else:
        target, met = "none", ""
    cells = [measure, _amount(ours, unit), f"{peer}: {_amount(theirs, unit)}", f"{ratio:.2f}"]
    return f"| {' | '.join([*cells, target, met])} |"


def _amount(value, unit):
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"
