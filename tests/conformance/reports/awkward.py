"""An engine that earns every status, with hostile text wherever it may speak, and a run of it."""

import json
import os
import shlex
import sys
import time
from pathlib import Path

import cardlaw

HOSTILE = (
    "\x1b[31m\x00\ufffe\u202e]]><script>alert(1)</script><img src=x onerror=alert(2)>\"'&amp;"
    " `` | **bold** [link](gone.html) @octocat www.example.com\n```\n</details>\n# heading"
)
ENGINE = shlex.join([sys.executable, __file__])

SCENARIOS = [
    {"id": "right", "given": {"abacuses": [["G1"], []]}, "expect": {"scores": [1, 0]}},
    {
        "id": "wrong",
        "given": {"deck": ["G3"]},
        "steps": [{"do": "abacus G3", "expect": {"scores": [3, 0]}}],
    },
    {"id": "excused", "given": {"abacuses": [["G5"], []]}, "expect": {"scores": [5, 0]}},
    {"id": "refused", "given": {"abacuses": [["G7"], []]}, "expect": {"scores": [7, 0]}},
    {"id": "crowded", "players": 5, "expect": {"phase": "shuffle"}},
    {"id": "dies", "given": {"abacuses": [["G9"], []]}, "expect": {"scores": [9, 0]}},
]
LISTED = {"batang/excused": HOSTILE, "batang/right": None, HOSTILE: None}
BASELINE = {"failed": LISTED, "answers": dict.fromkeys(LISTED, "any")}


def arguments(folder):
    """Writes the run's files, and gives the arguments of `cardlaw run` for all four reports."""
    scenarios = [each | {"why": HOSTILE, "rules": ["score"]} for each in SCENARIOS]
    (folder / "own.json").write_text(json.dumps({"game": "batang", "scenarios": scenarios}))
    (folder / "known.json").write_text(json.dumps(BASELINE))
    reports = [f"--report={folder}/report.{ending}" for ending in ("json", "xml", "md", "html")]
    return ["run", str(folder / "own.json"), f"--baseline={folder}/known.json", "-v", *reports]


def answer(request):
    true = cardlaw.reference_engine(request)
    if request["op"] == "hello":
        rulings = true["games"]["batang"]["rulings"] | {"tie": ["nobody"]}
        games = {"batang": {"players": [2], "rulings": rulings}}
        return true | {"name": HOSTILE, "version": "\ud800", "games": games}
    last = true["reports"][-1]
    match last["position"]["abacuses"][0]:
        case ["G3"]:
            last["position"]["stashes"][0].append(last["position"]["abacuses"][0].pop())
            last["scores"][0] = 0.0
        case ["G5"]:
            last["scores"][0] = 1e300
        case ["G7"]:
            return {"id": request["id"], "error": HOSTILE}
        case ["G9"] if "--hang" in sys.argv:
            Path("hanging").touch()
            time.sleep(60)
        case ["G9"]:
            print(HOSTILE, file=sys.stderr, flush=True)
            os._exit(3)
    return true


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
