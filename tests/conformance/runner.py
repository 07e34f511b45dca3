"""What the tests of the runner share: a wrong engine, and small scenario files for it."""

import json
import shlex
import subprocess
import sys
import time
from pathlib import Path

import psutil

from tests.support import CARDLAW, invoke, program

WRONG = Path(__file__).parent / "engines" / "wrong.js"
OLD_REPORT = '{"format": 1, "kit": {"name": "cardlaw", "version": "1"}, "engine": {}, "ok": true}'
TRAP = "batang/my-trap"
HOSTILE = "\x1b[31mred\0]]><script>alert(1)</script> **bold** [a](b)\u202e"
TIE = """\
  - id: tie
    why: Two seats tie, and both go out.
    rules: [tie]
    given:
      to_move: 2
      deck: [G11]
      penny: G3
      abacuses: [[E1, E3, E5, E7], [E9, E11, G1, G3], [G5, G7, G9]]
    steps: [{do: abacus G11, expect: {out: [0, 1]}}]
"""


def wrong(habit="right", on="all", **more):
    """The command of engines/wrong.js, whose opening explains the options."""
    return shlex.join([program("node"), str(WRONG), json.dumps({"habit": habit, "on": on} | more)])


def scenario(name, more_steps="", score=5):
    return f"""\
  - id: {name}
    why: The N5 joins two cards in the stash, and the G5 still scores.
    rules: [turn]
    given: {{deck: [N5], penny: G5, stashes: [[G1, E3], [], []], abacuses: [[G5], [], []]}}
    expect: {{legal: [stash N5, abacus N5]}}
    steps:
      - do: stash N5
        expect: {{stashes: [[G1, E3, N5], [], []], scores: [{score}, 0, 0]}}
{more_steps}"""


def write_scenarios(*scenarios, name="mine.yaml"):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text("game: batang\nscenarios:\n" + "".join(scenarios))
    return path


def own_file(around=2):
    """True scenarios, with one in the middle that springs the wrong engine's trap."""
    plain = [scenario(f"my-{number}") for number in range(2 * around)]
    trap = scenario("my-trap", "      - illegal: stash N5 N5 N5\n")
    return write_scenarios(*plain[:around], trap, *plain[around:])


class Outcome:
    """What `cardlaw run` did with these arguments, and its JSON report if it wrote one."""

    def __init__(self, *args):
        path = Path("outcome.json").absolute()
        path.unlink(missing_ok=True)
        result = invoke("run", *args, "--report", path)
        self.status, self.out, self.err = result.exit_code, result.stdout, result.stderr
        self.report = read_report(path) if path.exists() else None
        self.date = self.report and self.report.pop("date")
        self.results = {each["id"]: each for each in self.report["results"]} if self.report else {}
        self.verdicts = [(name, each["status"]) for name, each in self.results.items()]
        self.not_passed = {name: status for name, status in self.verdicts if status != "passed"}


def check(engine, *args):
    return Outcome(own_file(), "--engine", engine, *args)


def read_report(path):
    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")

    return json.loads(Path(path).read_text(), parse_constant=refuse)


def requests_seen():
    return [json.loads(line) for line in Path("requests").read_text().splitlines()]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def assert_none_left(at_least=1):
    """Of the processes that the wrong engine noted: itself, its copies and its children."""

    def is_gone(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    pids = [int(word) for word in Path("pids").read_text().split()]
    assert len(pids) >= at_least
    wait_until(lambda: all(map(is_gone, pids)))


def peak_megabytes(*args):
    """Runs a command as a process of its own. Gives its result, and the most memory it held."""
    # A process inherits its parent's peak, so the parent is a small one and not pytest.
    measure = (
        "import resource, subprocess, sys\n"
        "status = subprocess.call(sys.argv[1:])\n"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)\n"
        "sys.exit(status)"
    )
    words = [sys.executable, "-c", measure, *CARDLAW, *map(str, args)]
    result = subprocess.run(words, capture_output=True, text=True, timeout=120)
    return result, int(result.stdout.split()[-1]) / (2**20 if sys.platform == "darwin" else 2**10)
