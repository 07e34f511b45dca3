"""A wrong engine never passes, however its surroundings are spoilt.

Each example serves a wrong engine over HTTP in a project of its own, and spoils one thing.
"""

import json
import tempfile
import threading
import uuid
from contextlib import chdir
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardlaw
from cardlaw import spec
from tests.conformance.runner import Outcome


def never_negative(report):
    report["scores"] = [abs(score) for score in report["scores"]]


def forgets_a_move(report):
    report["legal"] = report["legal"][:1]


def shows_everything(report):
    if "views" in report:
        report["views"] = [{"table": report["position"]} for _ in report["views"]]


MISTAKES = {
    never_negative: {"given": {"abacuses": [["E9"], []]}, "expect": {"scores": [-9, 0]}},
    forgets_a_move: {"given": {"deck": ["G5"]}, "expect": {"legal": ["stash G5", "abacus G5"]}},
    shows_everything: {"given": {"deck": ["G5", "E3", "N7"]}, "views": True},
}
"""For each mistake, a scenario of Batang that shows it."""
SHOWN = "batang/shown"
# A run that loses all of Batang still has this to pass.
FLANGA = {"given": {"up": {"center": [["9H"], []]}}, "expect": {"scores": {"center": [9, 0]}}}
DECLARED = {name: [ruling.default] for name, ruling in spec.rulings("flanga").items()}


@dataclass
class Project:
    """A wrong engine and all that surrounds it. As it is made, nothing is spoilt."""

    mistake: object
    hello: dict = field(
        default_factory=lambda: {
            "flanga": {"players": [2], "rulings": DECLARED},
            "batang": {"players": [2], "offers": ["seats", "views"]},
        }
    )
    view: object = None
    cut: object = None
    """Takes a reply's number and bytes, and gives those that are sent before hanging up."""
    settings_name: str = "cardlaw.toml"
    settings_text: str = 'engine = "{url}"\n'
    baseline: dict | None = None
    flags: list = field(default_factory=list)
    left_out: str = ""
    """If the check is narrowed on purpose: what the verdict must name."""

    def answer(self, request):
        answer = cardlaw.reference_engine(request)
        if request["op"] == "hello":
            return answer | {"games": self.hello}
        for report in answer["reports"] if request["game"] == "batang" else ():
            self.mistake(report)
            if self.view and "views" in report:
                report["views"] = list(map(self.view, report["views"]))
        return answer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        project = self.server.project
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps(project.answer(request)).encode()
        reply = b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        self.wfile.write(project.cut(next(self.server.numbers), reply) if project.cut else reply)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def check():
    """Runs the scenario of a project's mistake and one of Flanga, in a repository of its own."""

    def run(project):
        server.project, server.numbers = project, count(1)
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            Path(".git").mkdir()
            text = project.settings_text.format(url=f"http://127.0.0.1:{server.server_port}")
            Path(project.settings_name).write_text(text)
            if project.baseline is not None:
                Path("known.json").write_text(json.dumps(project.baseline))
            write("batang", "turn", MISTAKES[project.mistake])
            write("flanga", "values", FLANGA)
            return Outcome("batang.json", "flanga.json", *project.flags)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield run
        server.shutdown()


def write(game, rule, scenario):
    scenarios = [{"id": "shown", "why": "It shows the mistake.", "rules": [rule], **scenario}]
    Path(f"{game}.json").write_text(json.dumps({"game": game, "scenarios": scenarios}))


@st.composite
def misspelt(draw, word):
    at = draw(st.integers(0, len(word) - 2))
    before, one, other, after = word[:at], word[at], word[at + 1], word[at + 2 :]
    slips = {before + other + after, before + other + one + after, word + "s", f" {word}"}
    return draw(st.sampled_from(sorted((slips | {word.title(), word.upper()}) - {word})))


def spoil_settings(project, draw):
    names = "cardlaw.yaml", ".cardlaw.toml", "cardlaw.toml.txt", "elsewhere.toml", "pyproject.toml"
    match draw(st.sampled_from(["name", "key", "section", "baseline"])):
        case "name":
            project.settings_name = draw(st.sampled_from(names))
        case "key":
            project.settings_text = draw(misspelt("engine")) + ' = "{url}"'
        case "section":
            project.settings_name = "pyproject.toml"
            project.settings_text = f"[tool.{draw(misspelt('cardlaw'))}]\n" + project.settings_text
        case "baseline":
            project.settings_text += 'baseline = "missing.yaml"'


def spoil_hello(project, draw):
    entry = project.hello["batang"]
    match draw(st.sampled_from(["game", "key", "offer", "extra", "seats"])):
        case "game":
            project.hello[draw(misspelt("batang"))] = project.hello.pop("batang")
        case "key":
            key = draw(st.sampled_from(sorted(entry)))
            entry[draw(misspelt(key))] = entry.pop(key)
        case "offer":
            entry["offers"] = ["seats", draw(misspelt("views"))]
        case "extra":
            entry["colour"] = "green"
        case "seats":
            entry["players"] = draw(st.sampled_from([["2"], [], [1], "2", None, [2.5]]))


def narrow_hello(project, draw):
    match draw(st.sampled_from(["game", "offers", "legal"])):
        case "game":
            del project.hello["batang"]
            project.left_out = "batang"
        case "offers":
            del project.hello["batang"]["offers"]
            project.left_out = "`views`"
        case "legal":
            project.hello["batang"]["omits"] = ["legal"]
            project.left_out = "`legal`"


def spoil_baseline(project, draw):
    listed = {draw(st.sampled_from(["failed", "errored"])): {SHOWN: "a reason"}}
    other_answer = {"answers": {SHOWN: "step 0 scores [1, 0]"}}
    other_scenario = {"failed": {"flanga/shown": None}, "answers": {"flanga/shown": "any"}}
    baselines = [{}, {"format": 1} | listed, {"format": 2} | listed, {"format": 2} | other_scenario]
    baselines += [{"format": 2} | listed | other_answer, {"format": 2, "own": {SHOWN: "any"}}]
    project.baseline = draw(st.sampled_from(baselines))
    project.flags += ["--baseline", "known.json"]


def add_noise(project, draw):
    clock = count(1_790_000_000)
    views = [
        lambda view: {"at": next(clock), "view": view},
        lambda view: {str(uuid.uuid4()): view},
        lambda view: f"{next(clock)} {json.dumps(view)}",
        lambda view: [{"id": str(uuid.uuid4()), "text": json.dumps(view)}],
        lambda view: {"view": view, "motto": uuid.uuid4().hex[:5] + " wins"},
        lambda view: sorted(
            ({"id": uuid.uuid4().hex, "part": each} for each in json.dumps(view).split(",")),
            key=lambda each: each["id"],
        ),
    ]
    project.view = draw(st.sampled_from(views))


def drop_connections(project, draw):
    period, length = draw(st.integers(1, 7)), draw(st.sampled_from([0, 5, 25, 60, -1]))
    project.cut = lambda number, reply: reply if number % period else reply[:length]


def leave_rulings_to_the_engine(project, draw):
    rulings = draw(st.sets(st.sampled_from(list(spec.rulings("batang").values())).map(own_flag)))
    project.flags += [f"--ruling={each}" for each in sorted(rulings)] or ["--source-only"]


def own_flag(ruling):
    return f"{ruling.name}={ruling.own}"


SPOILERS = [
    spoil_settings,
    spoil_hello,
    narrow_hello,
    spoil_baseline,
    add_noise,
    drop_connections,
    leave_rulings_to_the_engine,
]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_unspoilt_the_mistake_fails_and_the_rest_passes(check, mistake):
    outcome = check(Project(mistake))
    assert (outcome.status, outcome.not_passed) == (1, {SHOWN: "failed"})


@pytest.mark.parametrize("spoil", SPOILERS)
@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(mistake=st.sampled_from(list(MISTAKES)), data=st.data())
def test_no_way_to_a_false_pass(check, spoil, mistake, data):
    project = Project(mistake)
    spoil(project, data.draw)
    outcome = check(project)
    assert outcome.status == {"passed": 0, "failed": 1, "incomplete": 2}[outcome.report["outcome"]]
    if outcome.status == 0:
        assert project.left_out
        assert project.left_out in outcome.out
