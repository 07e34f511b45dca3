"""Putting an exam to mutants, each in a fork of this process with limits of its own."""

import gc
import os
import resource
import signal
import traceback
import warnings
from multiprocessing import RawArray
from typing import NamedTuple

import psutil

from tests.mutation.engine import engine_from
from tests.mutation.questions import Question

FAILURES = ("wrong answer", "crash", "hang")

# Processor time for one request, so that a busy machine makes no hang.
_SECONDS = 1.0
_EXTRA_MEMORY = 256 * 2**20
_OUTCOMES = (None, *FAILURES)
_BROKEN = 99


class Catch(NamedTuple):
    failure: str
    question: Question


def catches(exam, mutants, jobs):
    """The first failure of each mutant that has one, by the mutant's name."""
    caught, running = {}, {}
    last_asked = RawArray("i", len(mutants))

    def collect():
        pid, status = os.wait()
        index, code = running.pop(pid), os.waitstatus_to_exitcode(status)
        if code != -signal.SIGPROF and code not in range(len(_OUTCOMES)):
            raise SystemExit(f"the trial itself broke, with status {code}: {mutants[index].name}")
        if failure := "hang" if code < 0 else _OUTCOMES[code]:
            caught[mutants[index].name] = Catch(failure, exam.questions[last_asked[index]])

    for index, mutant in enumerate(mutants):
        if len(running) == jobs:
            collect()
        if pid := os.fork():
            running[pid] = index
            continue
        code = _BROKEN
        try:
            code = _OUTCOMES.index(_first_failure(exam, mutant, last_asked, index))
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(code)
    while running:
        collect()
    return caught


def _first_failure(exam, mutant, last_asked, index):
    # A collection would copy every page that is shared with the parent.
    gc.freeze()
    # Python warns of `is` beside a literal.
    warnings.simplefilter("ignore")
    memory = psutil.Process().memory_info().vms + _EXTRA_MEMORY
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    engine = engine_from(exam.tree | {mutant.file: mutant.source})
    for number in exam.reaching(mutant):
        last_asked[index], question = number, exam.questions[number]
        signal.setitimer(signal.ITIMER_PROF, _SECONDS)
        answer = engine(question.request)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if answer != question.true_answer and (failure := question.failure(answer)):
            return failure
    return None
