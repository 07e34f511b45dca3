import json
import re
import shlex
from contextlib import chdir
from dataclasses import replace
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import cardlaw
from cardlaw.engines.link import EngineError
from cardlaw.files import schemas
from cardlaw.reports import html, junit, markdown
from cardlaw.results.verdict import Verdict
from cardlaw.version import VERSION
from tests.conformance.facts import assert_names, lines_naming
from tests.conformance.reports.awkward import HOSTILE
from tests.conformance.runner import own_file, wrong
from tests.support import house_engine, invoke

GITHUB_LIKE = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FORMATS = ["xml", "md", "html"]


def read(folder, ending):
    return (folder / f"report.{ending}").read_text(encoding="utf-8")


def markup_of(text):
    """Everything in some Markdown but the contents of its code spans and fences."""
    tokens = (each for token in GITHUB_LIKE.parse(text) for each in token.children or [token])
    return [(t.type, "" if t.type in ("code_inline", "fence") else t.content) for t in tokens]


@pytest.fixture(scope="module")
def refusing():
    """A small run of an engine that answers every scenario with an error."""

    def engine(request):
        refusal = {"id": request["id"], "error": "no"}
        return house_engine()(request) if request["op"] == "hello" else refusal

    return cardlaw.run(engine, cardlaw.load_scenarios()[:1], defaults=True)


def saying(run, text):
    """The run, had its engine and its baseline said this everywhere."""
    first, error = run.verdicts[0], EngineError("refused", text, text, topic=text)
    errored = replace(first, finding=replace(first.finding, message=text, error=error))
    known = replace(first, finding=replace(errored.finding, is_known=True, reason=text))
    skipped = replace(first, finding=None, skip="other", note=text)
    engine = run.engine._replace(hello=run.engine.hello._replace(name=text))
    verdicts = [errored, known, skipped]
    return replace(run, engine=engine, verdicts=verdicts, stale={text: text}, warnings=[text])


def test_real_json_reports_of_every_status_fit_the_schema(mixed, interrupted):
    validator = jsonschema.Draft202012Validator(schemas.bundled("run-report"))
    report = json.loads(read(mixed, "json"))
    assert report["summary"] == {"passed": 1, "failed": 1, "errored": 2, "skipped": 1, "known": 1}
    validator.validate(report)
    validator.validate(json.loads(read(interrupted, "json")))
    validator.validate(report | {"later": 1, "results": [report["results"][0] | {"later": 1}]})
    assert not validator.is_valid(report | {"results": [{"id": "a", "status": "fine"}]})
    assert not validator.is_valid({key: report[key] for key in report if key != "summary"})


def test_the_schema_describes_every_key_that_is_written(mixed):
    schema = json.loads((schemas.ROOT / "schemas" / "run-report.schema.json").read_text())
    report = json.loads(read(mixed, "json"))
    assert {*report, "checks", "logs"} == set(schema["properties"])  # Those two are of `check`.
    written = {key for result in report["results"] for key in result}
    assert written | {"change", "leaks", "saved"} == set(schema["$defs"]["result"]["properties"])


@pytest.mark.parametrize("ending", FORMATS)
def test_every_format_accounts_for_the_whole_run(mixed, ending):
    text, report = read(mixed, ending), json.loads(read(mixed, "json"))
    skipped = next(each for each in report["results"] if each["status"] == "skipped")
    for due in (
        "awkward.py",
        f"cardlaw {VERSION}",
        report["suite"]["hash"],
        *(f"{count} {status}" for status, count in report["summary"].items()),
        skipped["message"],
        *(flaw.partition(":")[0] for flaw in report["stale"].values()),
        *(cause["results"][0] for cause in report["causes"]),
    ):
        assert due in text
    for facts in (
        ("tie", "nobody", "declared", "all"),
        ("scores", [3, 0], [0.0, 0]),
    ):
        assert lines_naming(text, *facts), facts
    assert report["suspects"]
    suspects = {} if ending == "md" else report["simplest_failures"]  # Markdown is kept short.
    for subject, note in ("batang/excused", "@octocat"), *suspects.items():
        assert re.search(f"{subject}((?!batang/).)*{note}", text, re.S), subject
    assert "\\x1b[31m\\x00" in text
    assert not set(text) & set("\x1b\x00\ufffe\u202e")


@pytest.mark.parametrize("ending", FORMATS)
def test_every_format_owns_up_to_an_interruption(interrupted, ending):
    assert "interrupted" in read(interrupted, ending).lower()


def test_junit_has_a_case_for_each_scenario_and_each_stale_entry(mixed):
    root = ElementTree.fromstring(read(mixed, "xml"))
    cases = root.findall("testsuite/testcase")
    outcomes = [(case.get("name"), [result.tag for result in case]) for case in cases]
    assert outcomes == [
        ("batang/right", []),
        ("batang/wrong", ["failure"]),
        ("batang/excused", ["skipped"]),
        ("batang/refused", ["error"]),
        ("batang/crowded", ["skipped"]),
        ("batang/dies", ["error"]),
        ('baseline entry "batang/right"', ["failure"]),
        (f"baseline entry {json.dumps(HOSTILE)}", ["failure"]),
    ]
    for element, skipped in (root, None), (root[0], "2"):
        totals = [element.get(key) for key in ("tests", "failures", "errors", "skipped")]
        assert totals == ["8", "3", "2", skipped]
    for result in root.findall("testsuite/testcase/*"):
        assert result.get("message")
        assert result.text.startswith(result.get("message"))
    assert "]]><script>" in cases[3][0].get("message")


def test_junit_has_what_strict_readers_require_and_nothing_that_they_refuse(mixed):
    """By Jenkins xUnit's schema, and by Maven's need for a time on each case."""
    totals = {"name", "tests", "failures", "errors", "time"}
    allowed = {
        "testsuites": totals,
        "testsuite": {*totals, "skipped", "timestamp"},
        "testcase": {"name", "classname", "time"},
        "property": {"name", "value"},
        **{tag: {"type", "message"} for tag in ("failure", "error", "skipped")},
    }
    for element in ElementTree.fromstring(read(mixed, "xml")).iter():
        assert element.attrib.keys() == allowed.get(element.tag, set()), element.tag
        assert re.fullmatch(r"\d+(\.\d{3})?", element.get("time", "0"))


@pytest.mark.parametrize("ending", FORMATS)
def test_every_format_has_the_date_and_a_command_that_reruns_each_failure(mixed, ending):
    text, report = unescape(read(mixed, ending)), json.loads(read(mixed, "json"))
    assert report["date"][:19].replace("T", " ") in text
    commands = {line.split()[-1]: line for line in re.findall(r"rerun: ([^<\n]*)", text)}
    assert commands.keys() >= {"batang/wrong", "batang/refused", "batang/dies"}
    words = shlex.split(commands["batang/wrong"])
    again = Path("again.json").absolute()
    with chdir(mixed):
        assert invoke(*words[words.index("run") :], "--report", again).exit_code == 1
    [result] = json.loads(again.read_text())["results"]
    assert (result["id"], result["status"]) == ("batang/wrong", "failed")


@pytest.mark.parametrize("ending", [*FORMATS, "terminal"])
def test_a_crash_is_reported_with_the_actions_that_were_sent(ending):
    report = [] if ending == "terminal" else ["--report", f"report.{ending}"]
    out = invoke("run", own_file(), "--engine", wrong("crash", "trap"), *report).stdout
    assert lines_naming(read(Path(), ending) if report else out, "stash N5;", "stash N5 N5 N5")


def test_pages_for_people_draw_a_bounded_number_of_failures(refusing):
    def sizes(count):
        first = refusing.verdicts[0]
        copies = (replace(first.scenario, name=f"copy-{number}") for number in range(count))
        verdicts = [
            Verdict(each, replace(first.finding, place=each.id, scenario=each)) for each in copies
        ]
        run = replace(refusing, verdicts=verdicts)
        return [len(each.render(run)) for each in (html, markdown)]

    for some, many in zip(sizes(300), sizes(3000), strict=True):
        assert many < some + 100


def test_junit_is_red_when_a_run_fails_without_a_failing_scenario():
    some = [each for each in cardlaw.load_scenarios() if each.game == "flanga"][:2]
    passed = cardlaw.run(cardlaw.reference_engine, some, defaults=True)
    all_skipped = cardlaw.run(house_engine({"batang": [2]}), some, defaults=True)
    runs = passed, replace(passed, interrupted=True), all_skipped
    errors = [ElementTree.fromstring(junit.render(run)).get("errors") for run in runs]
    assert errors == ["0", "1", "1"]


def structure_of(run):
    """The markup of the run's three reports, without their text."""
    tags = [each.tag for each in ElementTree.fromstring(junit.render(run).encode()).iter()]
    return tags, markup_of(markdown.render(run)), html.render(run).count("<")


@pytest.fixture(scope="module")
def tame(refusing):
    return structure_of(saying(refusing, "tame"))


@settings(max_examples=40)
@given(st.text(st.characters() | st.sampled_from("`|\n\r<>&*@#\\ "), min_size=1, max_size=30))
@example(HOSTILE)
@example("`" * 2000)
@example("\ud800")
def test_no_text_changes_the_structure_of_a_report(refusing, tame, text):
    assert structure_of(saying(refusing, f"{text}.")) == tame


def test_markdown_stays_within_its_limit_and_says_what_it_left_out(refusing):
    texts = [f"{number} " + "\N{PLAYING CARD BACK}" * 3000 for number in range(100)]
    verdicts = [each for text in texts for each in saying(refusing, text).verdicts]
    stale = dict(zip(texts, texts, strict=True))
    report = markdown.render(replace(refusing, verdicts=verdicts, stale=stale, warnings=texts))
    assert markdown.MAX_BYTES / 2 < len(report.encode()) <= markdown.MAX_BYTES
    lists = [
        part
        for part in report.split("\n\n")
        if part.startswith("- ") and part.count("\N{PLAYING CARD BACK}")
    ]
    assert len(lists) == 3
    for *shown, last in map(str.splitlines, lists):
        assert_names(last, len(texts) - len(shown))
    assert f"{report.count('### Fault')} of {len(texts)} causes shown" in report


def test_html_draws_only_so_much_of_an_absurd_pile():
    def engine(request):
        answer = house_engine()(request)
        if request["op"] == "play":
            answer["reports"][-1]["position"]["stashes"][0] = ["G1"] * 5000
        return answer

    first = next(each for each in cardlaw.load_scenarios() if each.rule == "batang/turn")
    page = html.render(cardlaw.run(engine, [first], defaults=True))
    assert_names(page, 4940)
    assert page.count('role="img"') < 150
