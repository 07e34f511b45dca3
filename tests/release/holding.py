"""What the tests of every release share."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import yaml

import cardlaw
from tests.support import invoke, run_with_report

POSITIONS = json.loads(Path(__file__).with_name("names.json").read_text())["positions"]
REFERENCE = ["--engine", "python:cardlaw:reference_engine"]
"""The changelog's step for a check that named no engine."""


def only(*ids):
    """Filters that keep out the scenarios added since, which an old engine may fail."""
    return [word for each in ids for word in ("--id", each)]


def reported(*args):
    result, report = run_with_report(Path(), *args)
    return result.exit_code, report


def statuses(report):
    return {result["id"]: result["status"] for result in report["results"]}


def printed(*args, stdin=None):
    result = invoke(*args, stdin=stdin)
    assert result.exit_code == 0, result.output
    return result.stdout


def read_baseline(name):
    return yaml.safe_load(Path(name).read_bytes())


def listed(name):
    baseline = read_baseline(name)
    return baseline["failed"] | baseline["errored"]


def python(*args):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    words = [sys.executable, *args]
    return subprocess.run(words, capture_output=True, text=True, timeout=120, env=env)


# ---- Names


def read_digests(folder):
    return dict(map(str.split, (folder / "scenarios.txt").read_text().splitlines()))


def read_commands(folder):
    return [line for line in (folder / "commands.txt").read_text().splitlines() if line[0] != "#"]


def digest(scenario):
    position = [scenario.position[key] for key in POSITIONS[scenario.game]]
    asked = json.dumps([position, list(scenario.actions)], sort_keys=True)
    return hashlib.sha256(asked.encode()).hexdigest()[:8]


def assert_none(found):
    """pytest shows the values of an assertion only in a test's own file."""
    assert not found, found


def assert_scenarios_ask_what_they_did(digests, *paths):
    now = {each.id: each for each in cardlaw.load_scenarios() + cardlaw.load_scenarios(*paths)}
    assert_none([name for name in digests if name not in now])
    assert_none([name for name in digests if digest(now[name]) != digests[name]])


def assert_rules_remain(rules):
    assert_none(set(rules) - {rule for each in cardlaw.load_scenarios() for rule in each.rule_ids})


def assert_rulings_remain(rulings):
    now = {each["name"]: each for each in json.loads(printed("rulings", "--json"))["rulings"]}
    for name, then in rulings.items():
        assert (now[name]["game"], now[name]["default"]) == (then["game"], then["default"]), name
        assert set(then["options"]) <= set(now[name]["options"]), name


def assert_offers(command, options):
    assert_none(set(options) - set(re.findall(r"[\w-]+", printed(command, "--help"))))


def assert_exit_status(line):
    status, *words = shlex.split(line)
    if words[0] in ("run", "fuzz", "perft") and "--no-config" in words and "--engine" not in words:
        words += REFERENCE
    result = invoke(*words, stdin="")
    assert result.exit_code == int(status), result.output
    for option, path in pairwise(words):
        if option in ("--out", "--report", "--save", "--log", "--baseline") and words[0] != "fuzz":
            assert Path(path).exists(), path


# ---- JSON outputs

# The keys of these are data, and the values of those have the type of whatever was compared.
MAPS = {"stale", "simplest_failures"}
ANY = {"expected", "actual", "value", "now", "would_be", "by_option"}
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean"}


def key_paths(document):
    """The types found at each path, null aside."""
    found = defaultdict(set)

    def visit(value, path, key):
        types = found[path]
        if value is None or key in ANY:
            return
        types.add(TYPES.get(type(value), "number"))
        if isinstance(value, list):
            for item in value:
                visit(item, f"{path}[]", None)
        elif isinstance(value, dict):
            for name, item in value.items():
                visit(item, f"{path}.{'*' if key in MAPS else name}", name)

    visit(document, "$", None)
    return {path: " ".join(sorted(types)) for path, types in sorted(found.items())}


def assert_has_keys(document, keys):
    now = key_paths(document)
    assert_none([path for path in keys if path not in now])
    # As the changelog says, a ruling that the evidence leaves open is null.
    keys = {path: types for path, types in keys.items() if now[path] or "$.rulings." not in path}
    assert_none({path: now[path] for path, types in keys.items() if types not in ("", now[path])})
    assert document.get("format", 1) == 1
